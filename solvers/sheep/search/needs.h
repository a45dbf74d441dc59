/* Slack is sheep - wolves - 1 and must stay >= 0. A wolf's need is the least slack with which one
 * can enter it and win the lost point back inside its subtree. The sheep that wins it back is that
 * wolf's own: no two wolves share one. */
#pragma once

#include "solvers/sheep/sheep.h"

enum {
    NEVER_FREE = INT32_MAX
};

typedef struct {
    int32_t *need;  /* by node; 0 for a sheep */
    int32_t *owner; /* by node: the wolf that owns this sheep, or NONE */
} Needs;

/* Takes O(n log n) time. False when out of memory. */
MUST_USE bool needs_find(const SheepPuzzle *puzzle, Arena *arena, Needs *needs);
