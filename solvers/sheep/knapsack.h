/* Chooses the wolves to pay for, by combining sets of options from the leaves up. */
#ifndef PUZZLED_SOLVERS_SHEEP_KNAPSACK_H
#define PUZZLED_SOLVERS_SHEEP_KNAPSACK_H

#include "solvers/heap.h"
#include "solvers/sheep/prices.h"

typedef struct {
    bool found;    /* a plan reaches the target */
    bool complete; /* the width dropped nothing: the plan is the best, or none reaches the target */
} KnapsackResult;

/* Looks for at least `target` more sheep, with at most `width` options a set. If it finds them,
 * `payments`, which has room for every wolf, yields the nodes in the order to pay for them. */
MUST_USE SolveStatus knapsack_solve(const Pack *pack, const Prices *prices, int32_t target,
                                    int32_t width, const Budget *budget, Heap *payments,
                                    KnapsackResult *result);

#endif
