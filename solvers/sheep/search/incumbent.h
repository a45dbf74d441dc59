/* The best walk so far, and the passes that look for a better one. Sheep here are those of the
 * pack. */
#pragma once

#include "solvers/sheep/search/knapsack.h"

typedef struct {
    Walk *walk;
    const Needs *needs;
    SheepAnswer *answer;
    int32_t free_sheep; /* those that are not the pack's */
    Heap payments;      /* for knapsack_solve */
    Meter meter;
} Incumbent;

/* A plan is of use only with so many sheep. */
static inline int32_t incumbent_target(const Incumbent *incumbent) {
    return incumbent->answer->sheep + 1 - incumbent->free_sheep;
}

static inline bool incumbent_is_open(const Incumbent *incumbent) {
    return incumbent->answer->sheep < incumbent->answer->upper_bound &&
           incumbent->meter.status == SOLVE_DONE;
}

/* Takes note that no better plan has more than so many sheep. */
void incumbent_bound(Incumbent *incumbent, int64_t at_most);

/* Adopts the plan that the pass finds, if any. Returns its KnapsackResult.at_most. */
int32_t incumbent_run_pass(Incumbent *incumbent, const Pack *pack, const Prices *prices,
                           Profits *profits, int32_t width);
