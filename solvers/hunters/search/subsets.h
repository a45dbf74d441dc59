/* Sets of nodes, each with a cost, that can be asked for a subset of a given set. They are stored
 * as a bit matrix with a row for each node, so that one operation rules out 64 of them. */
#pragma once

#include "solvers/hunters/hunters.h"
#include "solvers/vector.h"

typedef struct {
    Vector blocks;
    int32_t count;
    Bits members; /* of any of the sets */
} Subsets;

/* Release its blocks in the end. */
Subsets subsets_create(const Budget *budget);

/* False when out of memory. */
MUST_USE bool subsets_add(Subsets *subsets, Bits set, int32_t cost);

/* Whether some set lies within `set` and costs at most `cost`. */
bool subsets_hold(const Subsets *subsets, Bits set, int32_t cost);
