#include "solvers/sheep/search/prices.h"

/* The best price and its neighbours, in 64ths. The neighbours cut off the parts that pay for far
 * too many or too few wolves, which the best price alone cannot tell apart. The price 0 bounds
 * a part by its sheep alone, whatever the slots. */
static const int64_t SPREAD[PRICE_COUNT] = {0, 16, 48, 61, 64, 67, 85, 256};
enum {
    SPREAD_UNIT = 64
};

/* Keeps price * payments within 64 bits. A lower price is still a true bound. */
static const int64_t HIGHEST_PRICE = (int64_t)1 << 28;

/* Sets each wolf's best value given that it is entered; entered[0] is that of the whole plan. */
static void value_wolves(const Pack *pack, int64_t price, int64_t *entered) {
    entered[0] = price * (pack->slack - LOWEST_SLOT + 1);
    for (int32_t index = 1; index < pack->count; index++) {
        entered[index] = wolf_can_be_free(&pack->wolves[index]) ? ONE_SHEEP : -price;
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        entered[pack->wolves[index].parent] += max64(0, entered[index]);
    }
}

/* The bound is convex in the price, so its slope says on which side the least one lies. */
static SolveStatus find_best_price(const Pack *pack, const Budget *budget, int64_t *entered,
                                   int64_t *price) {
    int64_t low = 0;
    int64_t high = min64((int64_t)pack->count * ONE_SHEEP, HIGHEST_PRICE);
    while (low < high) {
        if (budget_should_stop(budget)) {
            return SOLVE_STOPPED;
        }
        int64_t middle = low + (high - low) / 2;
        value_wolves(pack, middle, entered);
        int64_t bound = entered[0];
        value_wolves(pack, middle + 1, entered);
        if (entered[0] < bound) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *price = low;
    return SOLVE_DONE;
}

static void record_price(const Pack *pack, const int64_t *entered, int i, Prices *prices) {
    prices->whole[0].at[i] = entered[0];
    for (int32_t index = 1; index < pack->count; index++) {
        prices->subtree[index].at[i] = max64(0, entered[index]);
        prices->whole[index].at[i] =
            prices->whole[pack->wolves[index].parent].at[i] + min64(0, entered[index]);
    }
}

SolveStatus prices_find(const Pack *pack, Arena *arena, Prices *prices) {
    int64_t *entered = ARENA_NEW(arena, int64_t, pack->count);
    prices->subtree = ARENA_NEW(arena, ByPrice, pack->count);
    prices->whole = ARENA_NEW(arena, ByPrice, pack->count);
    if (entered == NULL || prices->subtree == NULL || prices->whole == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int64_t best = 0;
    SolveStatus status = find_best_price(pack, arena->budget, entered, &best);
    for (int i = 0; i < PRICE_COUNT && status == SOLVE_DONE; i++) {
        prices->price.at[i] = best * SPREAD[i] / SPREAD_UNIT;
        value_wolves(pack, prices->price.at[i], entered);
        record_price(pack, entered, i, prices);
    }
    return status;
}
