/* Chooses the wolves to pay for, by combining sets of options from the leaves up. Its sheep are
 * those of the pack, beyond the ones that were free from the start. */
#pragma once

#include "solvers/heap.h"
#include "solvers/sheep/search/profits.h"

/* Each rule that drops options can be turned off, and so be tested against its absence. */
typedef struct {
    int32_t target; /* plans with fewer sheep are of no use; 0 keeps the bounds from dropping any */
    int32_t width;  /* a set keeps this many options, those with the best bounds */
    bool uses_floor;
    Profits *profits; /* swept both ways; NULL leaves the slots without prices of their own */
} Pass;

typedef struct {
    bool found;      /* a plan reaches the target */
    int32_t sheep;   /* of that plan */
    int32_t at_most; /* no plan has more; INT32_MAX if the width left that open */
} KnapsackResult;

/* If it finds a plan, `payments`, which has room for every wolf and every slot, yields the nodes in
 * the order to pay for them. The result is true even if the meter fails. */
MUST_USE KnapsackResult knapsack_solve(const Pack *pack, const Prices *prices, Pass pass,
                                       Meter *meter, Heap *payments);
