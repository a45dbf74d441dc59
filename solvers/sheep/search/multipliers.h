/* A Lagrangian bound for one join. Each slot has a price of its own, its multiplier, which rises
 * with the slot and is refunded once. Unlike one price for all, this sees how much slack each
 * payment needs, and how much is left where the join is. Values are in 1 / ONE_SHEEP. */
#pragma once

#include "solvers/sheep/search/option.h"
#include "solvers/vector.h"

typedef struct {
    int32_t most_slack;
    int64_t *below; /* by slot, up to most_slack + 1: the prices of the slots below it, together */
} Multipliers;

/* Looks for the multipliers with the least bound on one option from each set. No set is empty. It
 * ends early with a bound of `aim`, which is low enough. The result lives in `arena`. */
MUST_USE SolveStatus multipliers_find(OptionSet *const *sets, int32_t count, int32_t most_slack,
                                      int64_t aim, Arena *arena, Multipliers *multipliers);

/* The option's sheep, less the price of its slots. Its top must be within most_slack. */
int64_t multipliers_profit(const Multipliers *multipliers, const Option *option);

/* The greatest profit in a set. */
int64_t multipliers_best_profit(const Multipliers *multipliers, const OptionSet *set);

static inline int64_t multipliers_refund(const Multipliers *multipliers) {
    return multipliers->below[multipliers->most_slack + 1];
}
