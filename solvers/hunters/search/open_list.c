#include "solvers/hunters/search/open_list.h"

#include "solvers/heap.h"

enum {
    WORK_PER_POLL = 256,
    SETS_PER_WORK = 1024, /* so many that were taken cost a look-up as much as one offer does */
};

OpenList open_list_create(const Symmetry *symmetry, const Budget *budget) {
    return (OpenList){.symmetry = symmetry,
                      .meter = {.budget = budget, .work_per_poll = WORK_PER_POLL},
                      .search_nodes = VECTOR_OF(SearchNode, budget),
                      .queue = VECTOR_OF(HeapEntry, budget),
                      .least_cost = {.budget = budget},
                      .taken = subsets_create(budget)};
}

void open_list_release(OpenList *open_list) {
    vector_release(&open_list->search_nodes);
    vector_release(&open_list->queue);
    set_map_release(&open_list->least_cost);
    subsets_release(&open_list->taken);
}

void open_list_offer(OpenList *open_list, SearchNode search_node, int32_t rank) {
    Bits form = symmetry_canonical(open_list->symmetry, search_node.positions);
    const int32_t *known = set_map_find(&open_list->least_cost, form);
    if (!meter_spend(&open_list->meter, 1) || (known != NULL && *known <= search_node.cost) ||
        !meter_got_memory(&open_list->meter,
                          set_map_put(&open_list->least_cost, form, search_node.cost) &&
                              vector_reserve(&open_list->search_nodes, 1) &&
                              vector_reserve(&open_list->queue, 1))) {
        return;
    }
    Heap queue = {open_list->queue.items, open_list->queue.count++};
    heap_push(&queue, rank, (int32_t)open_list->search_nodes.count);
    ((SearchNode *)open_list->search_nodes.items)[open_list->search_nodes.count++] = search_node;
}

int32_t open_list_take(OpenList *open_list) {
    while (open_list->queue.count > 0 &&
           meter_spend(&open_list->meter, 2 + open_list->taken.count / SETS_PER_WORK)) {
        Heap queue = {open_list->queue.items, open_list->queue.count--};
        open_list->last_rank = heap_least_rank(&queue);
        int32_t index = heap_pop(&queue);
        SearchNode search_node = open_list_node(open_list, index);
        Bits form = symmetry_canonical(open_list->symmetry, search_node.positions);
        /* The empty set is within every other, yet ends only the hunts of its own strand. */
        if (form == 0 || (!subsets_hold(&open_list->taken, form, search_node.cost) &&
                          meter_got_memory(&open_list->meter, subsets_add(&open_list->taken, form,
                                                                          search_node.cost)))) {
            return index;
        }
    }
    return NONE;
}

bool open_list_trace(const OpenList *open_list, int32_t index, Vector *volleys) {
    size_t count = 0;
    for (SearchNode search_node = open_list_node(open_list, index); search_node.before != NONE;
         count++) {
        search_node = open_list_node(open_list, search_node.before);
    }
    if (!vector_reserve(volleys, count)) {
        return false;
    }
    volleys->count += count;
    size_t at = volleys->count;
    for (SearchNode search_node = open_list_node(open_list, index); search_node.before != NONE;) {
        ((Bits *)volleys->items)[--at] = search_node.volley;
        search_node = open_list_node(open_list, search_node.before);
    }
    return true;
}
