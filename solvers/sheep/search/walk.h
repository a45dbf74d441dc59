/* A walk from the root that takes whatever is free, and the wolves that it is told to pay for. */
#pragma once

#include "solvers/heap.h"
#include "solvers/sheep/sheep.h"

typedef struct {
    const SheepPuzzle *puzzle;
    int32_t *first_child;
    int32_t *next_sibling;
    Heap frontier; /* wolves next to the visited part, by need */
    bool *visited;
    int32_t *order;
    int32_t length;
    int32_t surveyed; /* the wolves below order[0..surveyed) have joined the frontier */
    int32_t sheep;
} Walk;

/* False when out of memory. Call walk_restart next. */
MUST_USE bool walk_create(const SheepPuzzle *puzzle, Arena *arena, Walk *walk);

/* Starts afresh, and takes the sheep that no wolf guards. */
void walk_restart(Walk *walk);

/* Takes all the memory that the functions below will need. False when out of memory. */
MUST_USE bool walk_prepare_for_wolves(Walk *walk, Arena *arena);

/* Visits wolves whose need is within the slack, and their sheep, until none is left. */
void walk_take_free(Walk *walk, const int32_t *need);

/* Visits a wolf next to the visited part, unless it came free earlier. The slack must allow it. */
void walk_pay(Walk *walk, int32_t wolf);

/* Makes the walk the answer's. It must be done again after the walk changes. */
static inline void walk_write(const Walk *walk, SheepAnswer *answer) {
    answer->sheep = walk->sheep;
    answer->order = walk->order;
    answer->order_length = walk->length;
}

static inline int32_t walk_slack(const Walk *walk) {
    return walk->sheep - (walk->length - walk->sheep) - 1;
}
