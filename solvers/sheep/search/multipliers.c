/* Subgradient descent. Any rising prices give a true bound, so floating point can only cost time.
 * Each statement rounds once, so that no compiler fuses two and answers stay the same. */
#include "solvers/sheep/search/multipliers.h"

#include <string.h>

enum {
    WORK_OF_A_SLOT = 16, /* in one step */
    PATIENCE = 8, /* the stride halves after one in so many of the steps, if none of them helped */
};

/* Keeps the refund, and the price of any option, within 64 bits. */
static const double HIGHEST_PRICE = (double)((int64_t)1 << 32);
static const double FIRST_STRIDE = 0.6;
/* A step so short that it shows in which directions the prices can move and still rise. */
static const double NUDGE = 1.0 / 1024;
static const double LEVEL_GROUND = 1e-9;

/* Neighbouring slots that share a price. */
typedef struct {
    double total;
    int32_t length;
} PricePool;

/* How a wolf fared in the relaxed plans. */
typedef struct {
    int64_t entries;
    int64_t sheep;
} Tally;

typedef struct {
    Profits *profits;
    int32_t slot_count;
    double *prices; /* these five are by slot */
    double *direction;
    double *slope;
    PricePool *pools;
    int32_t *change;
    Tally *tallies; /* by wolf; that of wolf 0 counts all plans */
} Descent;

int64_t multipliers_work_of_a_step(const Profits *profits) {
    return profits->sweep_work + (int64_t)WORK_OF_A_SLOT * profits->pack->slack;
}

static bool descent_open(Descent *descent, Profits *profits, Arena *arena) {
    int32_t count = multipliers_count(profits->pack);
    *descent = (Descent){.profits = profits,
                         .slot_count = count,
                         .prices = ARENA_NEW(arena, double, count),
                         .direction = ARENA_ZEROED(arena, double, count),
                         .slope = ARENA_NEW(arena, double, count),
                         .pools = ARENA_NEW(arena, PricePool, count),
                         .change = ARENA_NEW(arena, int32_t, profits->pack->slack + 2),
                         .tallies = ARENA_ZEROED(arena, Tally, profits->pack->count)};
    return descent->prices != NULL && descent->direction != NULL && descent->slope != NULL &&
           descent->pools != NULL && descent->change != NULL && descent->tallies != NULL;
}

static int64_t bound_at(const Descent *descent, const double *prices) {
    int64_t *below = descent->profits->prices_below + descent->profits->pack->lowest_slot;
    int64_t price = 0;
    for (int32_t i = 0; i < descent->slot_count; i++) {
        price = max64(price, (int64_t)(prices[i] + 0.5));
        below[i + 1] = below[i] + price;
    }
    return profits_sweep_up(descent->profits);
}

static bool is_dearer(PricePool a, PricePool b) {
    return a.total * b.length > b.total * a.length;
}

/* The nearest prices that rise and are not negative: neighbours that fall share their average. */
static void make_rising(const Descent *descent, double *prices) {
    PricePool *pools = descent->pools;
    int32_t count = 0;
    for (int32_t i = 0; i < descent->slot_count; i++) {
        PricePool pool = {prices[i], 1};
        for (; count > 0 && is_dearer(pools[count - 1], pool); count--) {
            pool.total += pools[count - 1].total;
            pool.length += pools[count - 1].length;
        }
        pools[count++] = pool;
    }
    for (const PricePool *pool = pools; pool < pools + count; pool++) {
        double price = pool->total > 0 ? pool->total / pool->length : 0;
        for (int32_t i = 0; i < pool->length; i++) {
            *prices++ = price < HIGHEST_PRICE ? price : HIGHEST_PRICE;
        }
    }
}

/* A price should rise by how many more payments than one want its slot, as far as the prices can
 * follow that and still rise. */
static void find_slope(const Descent *descent) {
    const Pack *pack = descent->profits->pack;
    double *slope = descent->slope;
    memset(descent->change, 0, ((size_t)pack->slack + 2) * sizeof *descent->change);
    profits_trace_plan(descent->profits, descent->change);
    int32_t demand = 0;
    for (int32_t i = 0; i < descent->slot_count; i++) {
        demand += descent->change[pack->lowest_slot + i];
        double rise = NUDGE * (demand - 1);
        slope[i] = descent->prices[i] + rise;
    }
    make_rising(descent, slope);
    for (int32_t i = 0; i < descent->slot_count; i++) {
        slope[i] = (slope[i] - descent->prices[i]) / NUDGE;
    }
}

static double dot_product(const Descent *descent, const double *a, const double *b) {
    double sum = 0;
    for (int32_t i = 0; i < descent->slot_count; i++) {
        double product = a[i] * b[i];
        sum += product;
    }
    return sum;
}

/* Polyak's step, which would lower the bound by `drop` if the slope held. Its direction is the
 * slope without the part that would undo the last step. False on level ground. */
static bool step(const Descent *descent, double drop) {
    double *direction = descent->direction;
    double agreement = dot_product(descent, descent->slope, direction);
    double share = agreement < 0 ? -agreement / dot_product(descent, direction, direction) : 0;
    for (int32_t i = 0; i < descent->slot_count; i++) {
        double kept = share * direction[i];
        direction[i] = descent->slope[i] + kept;
    }
    double steepness = dot_product(descent, direction, direction);
    if (steepness < LEVEL_GROUND) {
        return false;
    }
    for (int32_t i = 0; i < descent->slot_count; i++) {
        double rise = direction[i] * drop / steepness;
        descent->prices[i] += rise;
    }
    make_rising(descent, descent->prices);
    return true;
}

static void tally_plan(const Descent *descent) {
    const Pack *pack = descent->profits->pack;
    for (int32_t index = 0; index < pack->count; index++) {
        if (descent->profits->entry_slack[index] != NONE) {
            descent->tallies[index].entries++;
            descent->tallies[index].sheep += pack->wolves[index].sheep;
        }
    }
}

/* A wolf's stake grows with how evenly the plans are split on it, with the sheep that hang on it
 * and with the slack that it needs. It adds each tally's sheep to its parent's. */
static int32_t find_disputed(const Descent *descent) {
    const Pack *pack = descent->profits->pack;
    int32_t disputed = NONE;
    double most = 0;
    for (int32_t index = pack->count - 1; index > 0; index--) {
        const Wolf *wolf = &pack->wolves[index];
        Tally tally = descent->tallies[index];
        descent->tallies[wolf->parent].sheep += tally.sheep;
        int64_t skips = descent->tallies[0].entries - tally.entries;
        double stake = (double)(skips * tally.sheep) * wolf->least_slack;
        if (stake > 0 && stake >= most && !wolf->is_forced) {
            most = stake;
            disputed = index;
        }
    }
    return disputed;
}

static Pricing descend(Descent *descent, double *best, int32_t target, int64_t steps,
                       Meter *meter) {
    Pricing pricing = {.bound = INT64_MAX, .disputed = NONE};
    size_t bytes = (size_t)descent->slot_count * sizeof *best;
    int64_t work = multipliers_work_of_a_step(descent->profits);
    int64_t aim = (int64_t)(target - 1) * ONE_SHEEP;
    memcpy(descent->prices, best, bytes);
    double stride = FIRST_STRIDE;
    for (int64_t done = 0, in_vain = 0; done < steps && meter_spend(meter, work); done++) {
        int64_t bound = bound_at(descent, descent->prices);
        if (bound < pricing.bound) {
            pricing.bound = bound;
            in_vain = 0;
            memcpy(best, descent->prices, bytes);
        } else if (++in_vain % (steps / PATIENCE + 1) == 0) {
            stride /= 2;
        }
        find_slope(descent);
        if (done >= steps / 4) {
            tally_plan(descent);
        }
        if (pricing.bound < aim + ONE_SHEEP || !step(descent, stride * (double)(bound - aim))) {
            break;
        }
    }
    if (meter_spend(meter, 4 * work)) {
        pricing.disputed = find_disputed(descent);
        bound_at(descent, best);
        profits_sweep_down(descent->profits);
    }
    return pricing;
}

Pricing multipliers_descend(Profits *profits, double *prices, int32_t target, int64_t steps,
                            Meter *meter) {
    Pricing pricing = {.bound = INT64_MAX, .disputed = NONE};
    Arena arena = {.budget = meter->budget};
    Descent descent;
    if (meter_got_memory(meter, descent_open(&descent, profits, &arena))) {
        pricing = descend(&descent, prices, target, steps, meter);
    }
    arena_release(&arena);
    return pricing;
}
