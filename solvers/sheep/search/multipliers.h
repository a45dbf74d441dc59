/* Looks for the prices of the slots, the Lagrangian multipliers, that give the least bound. */
#pragma once

#include "solvers/sheep/search/profits.h"

typedef struct {
    int64_t bound;
    /* The wolf on which the relaxed plans disagree the most; NONE if they all enter the same. */
    int32_t disputed;
} Pricing;

/* Of the slots that have a price, which are those from the pack's lowest on. */
static inline int32_t multipliers_count(const Pack *pack) {
    return pack->slack + 1 - pack->lowest_slot;
}

int64_t multipliers_work_of_a_step(const Profits *profits);

/* Starts from `prices`, and leaves the best there. It ends early with a bound below `target` sheep.
 * The bound is always true. Unless the meter fails, the profits are swept both ways at those
 * prices. */
MUST_USE Pricing multipliers_descend(Profits *profits, double *prices, int32_t target,
                                     int64_t steps, Meter *meter);
