#include "solvers/hunters/search/agenda.h"

#include "solvers/heap.h"

enum {
    WORK_PER_POLL = 256,
    SETS_PER_WORK = 1024, /* so many that were taken cost a look-up as much as one offer does */
};

Agenda agenda_create(const Symmetry *symmetry, const Budget *budget) {
    return (Agenda){.symmetry = symmetry,
                    .meter = {.budget = budget, .work_per_poll = WORK_PER_POLL},
                    .stages = VECTOR_OF(Stage, budget),
                    .queue = VECTOR_OF(HeapEntry, budget),
                    .least_cost = {.budget = budget},
                    .taken = subsets_create(budget)};
}

void agenda_release(Agenda *agenda) {
    vector_release(&agenda->stages);
    vector_release(&agenda->queue);
    set_map_release(&agenda->least_cost);
    subsets_release(&agenda->taken);
}

void agenda_offer(Agenda *agenda, Stage stage, int32_t rank) {
    Bits form = symmetry_canonical(agenda->symmetry, stage.positions);
    const int32_t *known = set_map_find(&agenda->least_cost, form);
    if (!meter_spend(&agenda->meter, 1) || (known != NULL && *known <= stage.cost) ||
        !meter_got_memory(&agenda->meter, set_map_put(&agenda->least_cost, form, stage.cost) &&
                                              vector_reserve(&agenda->stages, 1) &&
                                              vector_reserve(&agenda->queue, 1))) {
        return;
    }
    Heap queue = {agenda->queue.items, agenda->queue.count++};
    heap_push(&queue, rank, (int32_t)agenda->stages.count);
    ((Stage *)agenda->stages.items)[agenda->stages.count++] = stage;
}

int32_t agenda_take(Agenda *agenda) {
    while (agenda->queue.count > 0 &&
           meter_spend(&agenda->meter, 2 + agenda->taken.count / SETS_PER_WORK)) {
        Heap queue = {agenda->queue.items, agenda->queue.count--};
        agenda->last_rank = heap_least_rank(&queue);
        int32_t index = heap_pop(&queue);
        Stage stage = agenda_stage(agenda, index);
        Bits form = symmetry_canonical(agenda->symmetry, stage.positions);
        /* The empty set is within every other, yet ends only the hunts of its own strand. */
        if (form == 0 ||
            (!subsets_hold(&agenda->taken, form, stage.cost) &&
             meter_got_memory(&agenda->meter, subsets_add(&agenda->taken, form, stage.cost)))) {
            return index;
        }
    }
    return NONE;
}

bool agenda_trace(const Agenda *agenda, int32_t index, Vector *volleys) {
    size_t count = 0;
    for (Stage stage = agenda_stage(agenda, index); stage.before != NONE; count++) {
        stage = agenda_stage(agenda, stage.before);
    }
    if (!vector_reserve(volleys, count)) {
        return false;
    }
    volleys->count += count;
    size_t at = volleys->count;
    for (Stage stage = agenda_stage(agenda, index); stage.before != NONE;) {
        ((Bits *)volleys->items)[--at] = stage.volley;
        stage = agenda_stage(agenda, stage.before);
    }
    return true;
}
