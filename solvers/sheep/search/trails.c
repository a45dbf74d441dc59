#include "solvers/sheep/search/trails.h"

#include "solvers/numbers.h"

typedef struct {
    int32_t earlier;
    int32_t slot;          /* 0 for a join */
    int32_t node_or_trail; /* the wolf that is paid for, or the second trail of a join */
} Step;

Trails trails_create(const Budget *budget) {
    return (Trails){VECTOR_OF(Step, budget)};
}

void trails_release(Trails *trails) {
    vector_release(&trails->steps);
}

bool trails_reserve(Trails *trails, size_t count) {
    return vector_reserve(&trails->steps, count);
}

static int32_t add_step(Trails *trails, Step step) {
    Step *steps = trails->steps.items;
    steps[trails->steps.count] = step;
    return (int32_t)trails->steps.count++;
}

int32_t trails_join(Trails *trails, int32_t a, int32_t b) {
    if (a == NONE || b == NONE) {
        return a == NONE ? b : a;
    }
    return add_step(trails, (Step){.earlier = a, .node_or_trail = b});
}

int32_t trails_pay(Trails *trails, int32_t trail, int32_t node, int32_t slot) {
    return add_step(trails, (Step){.earlier = trail, .slot = slot, .node_or_trail = node});
}

void trails_unwind(Trails *trails, int32_t trail, Heap *payments) {
    Step *steps = trails->steps.items;
    /* One trail meets each step once, so the joins that wait can be chained through `earlier`. */
    int32_t waiting = NONE;
    while (trail != NONE || waiting != NONE) {
        if (trail == NONE) {
            trail = steps[waiting].node_or_trail;
            waiting = steps[waiting].earlier;
        }
        Step step = steps[trail];
        if (step.slot > 0) {
            heap_push(payments, -step.slot, step.node_or_trail);
        } else {
            steps[trail].earlier = waiting;
            waiting = trail;
        }
        trail = step.earlier;
    }
}
