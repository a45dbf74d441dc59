#include "solvers/sheep/search/back_pointers.h"

#include "solvers/numbers.h"

typedef struct {
    int32_t earlier;
    int32_t slot; /* 0 for a join */
    int32_t
        node_or_back_pointer; /* the wolf that is paid for, or the second back pointer of a join */
} Step;

BackPointers back_pointers_create(const Budget *budget) {
    return (BackPointers){VECTOR_OF(Step, budget)};
}

void back_pointers_release(BackPointers *back_pointers) {
    vector_release(&back_pointers->steps);
}

bool back_pointers_reserve(BackPointers *back_pointers, size_t count) {
    return vector_reserve(&back_pointers->steps, count);
}

static int32_t add_step(BackPointers *back_pointers, Step step) {
    Step *steps = back_pointers->steps.items;
    steps[back_pointers->steps.count] = step;
    return (int32_t)back_pointers->steps.count++;
}

int32_t back_pointers_join(BackPointers *back_pointers, int32_t a, int32_t b) {
    if (a == NONE || b == NONE) {
        return a == NONE ? b : a;
    }
    return add_step(back_pointers, (Step){.earlier = a, .node_or_back_pointer = b});
}

int32_t back_pointers_pay(BackPointers *back_pointers, int32_t back_pointer, int32_t node,
                          int32_t slot) {
    return add_step(back_pointers,
                    (Step){.earlier = back_pointer, .slot = slot, .node_or_back_pointer = node});
}

void back_pointers_unwind(BackPointers *back_pointers, int32_t back_pointer, Heap *payments) {
    Step *steps = back_pointers->steps.items;
    /* One back pointer meets each step once, so the joins that wait can be chained through
     * `earlier`. */
    int32_t waiting = NONE;
    while (back_pointer != NONE || waiting != NONE) {
        if (back_pointer == NONE) {
            back_pointer = steps[waiting].node_or_back_pointer;
            waiting = steps[waiting].earlier;
        }
        Step step = steps[back_pointer];
        if (step.slot > 0) {
            heap_push(payments, -step.slot, step.node_or_back_pointer);
        } else {
            steps[back_pointer].earlier = waiting;
            waiting = back_pointer;
        }
        back_pointer = step.earlier;
    }
}
