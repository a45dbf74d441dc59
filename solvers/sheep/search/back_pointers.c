#include "solvers/sheep/search/back_pointers.h"

#include "solvers/numbers.h"

int32_t back_pointers_add(Vector *steps, BackStep step) {
    if (step.slot == 0 && (step.earlier == NONE || step.other == NONE)) {
        return step.earlier == NONE ? step.other : step.earlier;
    }
    ((BackStep *)steps->items)[steps->count] = step;
    return (int32_t)steps->count++;
}

static void push_payments(const Pack *pack, BackStep step, Heap *payments) {
    const Wolf *wolf = &pack->wolves[step.other];
    int32_t node = wolf->node;
    for (int32_t slot = step.slot - wolf->payments + 1; slot <= step.slot; slot++) {
        heap_push(payments, -slot, node);
        node = pack->parent_nodes[node];
    }
}

void back_pointers_unwind(BackStep *steps, int32_t last, const Pack *pack, Heap *payments) {
    /* One option meets each step once, so the joins that wait can be chained through `earlier`. */
    int32_t waiting = NONE;
    for (int32_t at = last; at != NONE || waiting != NONE;) {
        if (at == NONE) {
            at = steps[waiting].other;
            waiting = steps[waiting].earlier;
        }
        BackStep step = steps[at];
        if (step.slot > 0) {
            push_payments(pack, step, payments);
        } else {
            steps[at].earlier = waiting;
            waiting = at;
        }
        at = step.earlier;
    }
}
