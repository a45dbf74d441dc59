#include "solvers/sheep/search/prices.h"

/* The best price and its neighbours, in 64ths. The neighbours cut off the parts that pay for far
 * too many or too few wolves, which the best price alone cannot tell apart. The price 0 bounds
 * a part by its sheep alone, whatever the slots. */
static const int64_t SPREAD[PRICE_COUNT] = {0, 16, 48, 61, 64, 67, 85, 256};
enum {
    SPREAD_UNIT = 64,
    WORK_OF_A_WOLF = 8, /* in one step of the bisection */
};

/* Keeps price * payments within 64 bits. A lower price is still a true bound. */
static const int64_t HIGHEST_PRICE = (int64_t)1 << 28;

static int64_t added_by(const Wolf *wolf, int64_t if_entered) {
    return wolf->is_forced ? if_entered : max64(0, if_entered);
}

/* Sets each wolf's best value given that it is entered; entered[0] is that of the whole plan. */
static void value_wolves(const Pack *pack, int64_t price, int64_t *entered) {
    entered[0] = price * (pack->slack - pack->lowest_slot + 1);
    for (int32_t index = 1; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        entered[index] = (int64_t)wolf->sheep * ONE_SHEEP - price * wolf_least_loss(wolf);
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        entered[pack->wolves[index].parent] += added_by(&pack->wolves[index], entered[index]);
    }
}

/* The bound is convex in the price, so its slope says on which side the least one lies. */
static int64_t find_best_price(const Pack *pack, Meter *meter, int64_t *entered) {
    int64_t low = 0;
    int64_t high = min64((int64_t)pack->sheep * ONE_SHEEP, HIGHEST_PRICE);
    while (low < high && meter_spend(meter, (int64_t)WORK_OF_A_WOLF * pack->count)) {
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
    return low;
}

static void record_price(const Pack *pack, const int64_t *entered, int i, Prices *prices) {
    prices->whole[0].at[i] = entered[0];
    for (int32_t index = 1; index < pack->count; index++) {
        int64_t added = added_by(&pack->wolves[index], entered[index]);
        prices->subtree[index].at[i] = added;
        prices->whole[index].at[i] =
            prices->whole[pack->wolves[index].parent].at[i] + entered[index] - added;
    }
}

bool prices_find(const Pack *pack, Meter *meter, Arena *arena, Prices *prices) {
    int64_t *entered = ARENA_NEW(arena, int64_t, pack->count);
    prices->subtree = ARENA_NEW(arena, ByPrice, pack->count);
    prices->whole = ARENA_NEW(arena, ByPrice, pack->count);
    if (!meter_got_memory(meter,
                          entered != NULL && prices->subtree != NULL && prices->whole != NULL)) {
        return false;
    }
    prices->best = find_best_price(pack, meter, entered);
    for (int i = 0; i < PRICE_COUNT; i++) {
        prices->price.at[i] = prices->best * SPREAD[i] / SPREAD_UNIT;
        value_wolves(pack, prices->price.at[i], entered);
        record_price(pack, entered, i, prices);
    }
    return meter->status == SOLVE_DONE;
}

bool prices_force(const Prices *prices, int32_t target, Pack *pack) {
    bool has_forced = false;
    for (int32_t index = 1; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        if (wolf->is_forced || !pack->wolves[wolf->parent].is_forced) {
            continue;
        }
        ByPrice without = by_price_without(prices->whole[0], &prices->subtree[index]);
        if (prices_bound(prices, &without, 0, 0) < (int64_t)target * ONE_SHEEP) {
            pack_force(pack, index);
            has_forced = true;
        }
    }
    return has_forced;
}
