#include "solvers/hunters/search/open_list.h"

#include "solvers/heap.h"

enum {
    SETS_PER_OFFER = 1024, /* so many that were taken cost a look-up as much as one offer does */
};

OpenList open_list_create(const Symmetry *symmetry, const Budget *budget) {
    return (OpenList){.symmetry = symmetry,
                      .meter = {.budget = budget},
                      .nodes = VECTOR_OF(SearchNode, budget),
                      .queue = VECTOR_OF(HeapEntry, budget),
                      .least_cost = {.budget = budget},
                      .taken = subsets_create(budget)};
}

void open_list_release(OpenList *open) {
    vector_release(&open->nodes);
    vector_release(&open->queue);
    set_map_release(&open->least_cost);
    vector_release(&open->taken.blocks);
}

void open_list_offer(OpenList *open, SearchNode node, int32_t rank) {
    Bits form = symmetry_canonical(open->symmetry, node.positions);
    const int32_t *known = set_map_find(&open->least_cost, form);
    if (!meter_spend(&open->meter, WORK_OF_AN_OFFER) || (known != NULL && *known <= node.cost) ||
        !meter_got_memory(&open->meter, set_map_put(&open->least_cost, form, node.cost) &&
                                            vector_reserve(&open->nodes, 1) &&
                                            vector_reserve(&open->queue, 1))) {
        return;
    }
    Heap queue = {open->queue.items, open->queue.count++};
    heap_push(&queue, rank, (int32_t)open->nodes.count);
    ((SearchNode *)open->nodes.items)[open->nodes.count++] = node;
}

int32_t open_list_take(OpenList *open) {
    while (open->queue.count > 0 &&
           meter_spend(&open->meter, WORK_OF_AN_OFFER * (2 + open->taken.count / SETS_PER_OFFER))) {
        Heap queue = {open->queue.items, open->queue.count--};
        open->last_rank = heap_least_rank(&queue);
        int32_t index = heap_pop(&queue);
        SearchNode node = open_list_node(open, index);
        Bits form = symmetry_canonical(open->symmetry, node.positions);
        /* The empty set is within every other, yet ends only the hunts of its own strand. */
        if (form == 0 ||
            (!subsets_hold(&open->taken, form, node.cost) &&
             meter_got_memory(&open->meter, subsets_add(&open->taken, form, node.cost)))) {
            return index;
        }
    }
    return NONE;
}

bool open_list_trace(const OpenList *open, int32_t index, Vector *volleys) {
    const SearchNode *nodes = open->nodes.items;
    size_t count = 0;
    for (int32_t at = index; nodes[at].before != NONE; at = nodes[at].before) {
        count++;
    }
    if (!vector_reserve(volleys, count)) {
        return false;
    }
    size_t end = volleys->count += count;
    for (int32_t at = index; nodes[at].before != NONE; at = nodes[at].before) {
        ((Bits *)volleys->items)[--end] = nodes[at].volley;
    }
    return true;
}
