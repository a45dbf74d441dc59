/* Records which wolves an option pays for. Options share their history, so a back-pointer is one
 * index into a growing Vector of these steps. NONE is the one that pays for nothing. */
#pragma once

#include "solvers/heap.h"
#include "solvers/sheep/search/pack.h"
#include "solvers/vector.h"

typedef struct {
    int32_t earlier;
    int32_t slot;  /* the highest of a payment; 0 for a join */
    int32_t other; /* the index of the wolf that is paid for, or a join's second back-pointer */
} BackStep;

/* The back-pointer to a new step. The vector must have room for it. */
int32_t back_pointers_add(Vector *steps, BackStep step);

/* Pushes the nodes that are paid for, so that the highest slot comes first. It spoils the steps. */
void back_pointers_unwind(BackStep *steps, int32_t last, const Pack *pack, Heap *payments);
