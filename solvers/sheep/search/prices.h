/* A Lagrangian bound: in place of the limit on payments, each costs a price, and the allowed number
 * is refunded. Any price gives an upper bound, so several are kept and the least is used. */
#pragma once

#include "solvers/meter.h"
#include "solvers/sheep/search/pack.h"

/* Values are whole multiples of 1 / ONE_SHEEP, so that no rounding can cut off an optimum. */
enum {
    PRICE_COUNT = 8,
    ONE_SHEEP = 1 << 16
};

/* One value under each of the prices. */
typedef struct {
    int64_t at[PRICE_COUNT];
} ByPrice;

typedef struct {
    int64_t best; /* the price with the least bound */
    ByPrice price;
    ByPrice *subtree; /* by wolf: the most that its subtree adds */
    ByPrice *whole;   /* by wolf: the most that a whole plan brings if it enters this wolf */
} Prices;

/* False if the meter fails. */
MUST_USE bool prices_find(const Pack *pack, Meter *meter, Arena *arena, Prices *prices);

/* Forces the wolves without which no plan reaches the target. True if there were any; the prices
 * must then be found anew. */
bool prices_force(const Prices *prices, int32_t target, Pack *pack);

/* Bounds, in 1 / ONE_SHEEP, the plans that hold a part with these counts beside a rest that
 * adds at most `rest`. */
static inline int64_t prices_bound(const Prices *prices, const ByPrice *rest, int32_t sheep,
                                   int32_t paid) {
    int64_t least = INT64_MAX;
    for (int i = 0; i < PRICE_COUNT; i++) {
        least = min64(least, rest->at[i] - prices->price.at[i] * paid);
    }
    return least + (int64_t)sheep * ONE_SHEEP;
}

static inline ByPrice by_price_without(ByPrice whole, const ByPrice *part) {
    for (int i = 0; i < PRICE_COUNT; i++) {
        whole.at[i] -= part->at[i];
    }
    return whole;
}
