/* Subgradient descent. Any rising prices give a true bound, so floating point can only cost time.
 * Each statement rounds once, so that no compiler fuses two and answers stay the same. */
#include "solvers/sheep/search/multipliers.h"

#include <string.h>

enum {
    FEWEST_STEPS = 24,
    MOST_STEPS = 6000,
    STEPS_PER_SET = 100,
    LOOKS_PER_POLL = 1 << 16,
    EFFORT = 1 << 22, /* options and slots looked at, in all steps */
    HALVINGS = 12,    /* of the stride, spread over the steps that bring no better bound */
};

/* Keeps the refund, and the price of any option, within 64 bits. */
static const double HIGHEST_PRICE = (double)((int64_t)1 << 32);

/* Slots from one at which a run of some option starts up to the next such. They share a price. */
typedef struct {
    int32_t first;
    int32_t length;
    double price;
    double demand; /* by slot: how many more payments want it than it can take, on average */
} Band;

typedef struct {
    OptionSet *const *sets;
    int32_t count;
    Band *bands;
    Band *pools; /* scratch */
    int32_t band_count;
    int32_t *change; /* by slot: the payments that want it, less those that want the one below */
    Multipliers trial;
} Descent;

int64_t multipliers_profit(const Multipliers *multipliers, const Option *option) {
    int64_t profit = (int64_t)option->sheep * ONE_SHEEP;
    for (int32_t i = 0; i < option->slots.run_count; i++) {
        SlotRun run = option->slots.runs[i];
        profit -= multipliers->below[run.first + run.length] - multipliers->below[run.first];
    }
    return profit;
}

static const Option *best_option(const Multipliers *multipliers, const OptionSet *set,
                                 int64_t *profit) {
    const Option *best = set->options;
    *profit = multipliers_profit(multipliers, best);
    for (const Option *option = best + 1; option < set->options + set->count; option++) {
        int64_t own = multipliers_profit(multipliers, option);
        best = own > *profit ? option : best;
        *profit = max64(*profit, own);
    }
    return best;
}

int64_t multipliers_best_profit(const Multipliers *multipliers, const OptionSet *set) {
    int64_t profit = 0;
    best_option(multipliers, set, &profit);
    return profit;
}

/* Returns how many options there are. `change` starts as zeros. */
static int64_t find_bands(Descent *descent) {
    int64_t options = 0;
    for (OptionSet *const *set = descent->sets; set < descent->sets + descent->count; set++) {
        for (const Option *option = (*set)->options; option < (*set)->options + (*set)->count;
             option++) {
            for (int32_t i = 0; i < option->slots.run_count; i++) {
                descent->change[option->slots.runs[i].first] = 1;
            }
            options++;
        }
    }
    for (int32_t slot = LOWEST_SLOT; slot <= descent->trial.most_slack; slot++) {
        if (slot == LOWEST_SLOT || descent->change[slot] != 0) {
            descent->bands[descent->band_count++] = (Band){.first = slot};
        }
        descent->bands[descent->band_count - 1].length++;
    }
    return options;
}

/* The bound at the bands' prices. Also sets their demand, which is its slope. */
static int64_t evaluate(Descent *descent) {
    int64_t *below = descent->trial.below;
    Band *end = descent->bands + descent->band_count;
    int64_t price = 0;
    for (const Band *band = descent->bands; band < end; band++) {
        price = max64(price, (int64_t)(band->price + 0.5));
        for (int32_t slot = band->first; slot < band->first + band->length; slot++) {
            below[slot + 1] = below[slot] + price;
        }
    }
    memset(descent->change, 0, ((size_t)descent->trial.most_slack + 2) * sizeof *descent->change);
    int64_t bound = multipliers_refund(&descent->trial);
    for (int32_t i = 0; i < descent->count; i++) {
        int64_t profit = 0;
        Slots wanted = best_option(&descent->trial, descent->sets[i], &profit)->slots;
        bound += profit;
        for (const SlotRun *run = wanted.runs; run < wanted.runs + wanted.run_count; run++) {
            descent->change[run->first]++;
            descent->change[run->first + run->length]--;
        }
    }
    int64_t wanting = 0;
    for (Band *band = descent->bands; band < end; band++) {
        int64_t excess = -band->length;
        for (int32_t slot = band->first; slot < band->first + band->length; slot++) {
            excess += wanting += descent->change[slot];
        }
        band->demand = (double)excess / band->length;
    }
    return bound;
}

/* The nearest prices that rise and are not negative: neighbours that fall share their average. */
static void make_rising(Descent *descent) {
    Band *top = descent->pools - 1;
    for (int32_t i = 0; i < descent->band_count; i++) {
        *++top = descent->bands[i];
        for (; top > descent->pools && top[-1].price > top->price; top--) {
            double lower = top[-1].price * top[-1].length;
            double upper = top->price * top->length;
            top[-1].length += top->length;
            top[-1].price = (lower + upper) / top[-1].length;
        }
    }
    for (Band *band = descent->bands + descent->band_count; band-- > descent->bands;) {
        top -= band->first < top->first;
        double price = top->price < HIGHEST_PRICE ? top->price : HIGHEST_PRICE;
        band->price = price > 0 ? price : 0;
    }
}

/* Polyak's step, which would lower the bound by `drop` if the slope held. False on level ground. */
static bool step(Descent *descent, double drop) {
    double steepness = 0;
    for (const Band *band = descent->bands; band < descent->bands + descent->band_count; band++) {
        double square = band->demand * band->demand * band->length;
        steepness += band->price > 0 || band->demand > 0 ? square : 0;
    }
    for (Band *band = descent->bands; band < descent->bands + descent->band_count && steepness > 0;
         band++) {
        double rise = band->demand * drop / steepness;
        band->price += rise;
    }
    make_rising(descent);
    return steepness > 0;
}

SolveStatus multipliers_find(OptionSet *const *sets, int32_t count, int32_t most_slack, int64_t aim,
                             Arena *arena, Multipliers *multipliers) {
    size_t slots = (size_t)most_slack + 2;
    Descent descent = {.sets = sets,
                       .count = count,
                       .bands = ARENA_NEW(arena, Band, slots),
                       .pools = ARENA_NEW(arena, Band, slots + 1),
                       .change = ARENA_ZEROED(arena, int32_t, slots),
                       .trial = {most_slack, ARENA_ZEROED(arena, int64_t, slots)}};
    *multipliers = (Multipliers){most_slack, ARENA_NEW(arena, int64_t, slots)};
    if (descent.bands == NULL || descent.pools++ == NULL || descent.change == NULL ||
        descent.trial.below == NULL || multipliers->below == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int64_t work = find_bands(&descent) + most_slack; /* of one step */
    int64_t steps = min64(EFFORT / work, min64((int64_t)STEPS_PER_SET * count, MOST_STEPS));
    steps = max64(steps, FEWEST_STEPS);
    int64_t least = INT64_MAX;
    double stride = 1;
    for (int64_t done = 0, in_vain = 0; done < steps; done++) {
        budget_spend(arena->budget, 16 * work);
        if (budget_is_spent(arena->budget) ||
            (done % (LOOKS_PER_POLL / work + 1) == 0 && budget_should_stop(arena->budget))) {
            return SOLVE_STOPPED;
        }
        int64_t bound = evaluate(&descent);
        if (bound < least) {
            least = bound;
            memcpy(multipliers->below, descent.trial.below, slots * sizeof *multipliers->below);
        } else if (++in_vain % (steps / HALVINGS) == 0) {
            stride /= 2;
        }
        if (least < aim + ONE_SHEEP || !step(&descent, stride * (double)(bound - aim))) {
            break;
        }
    }
    return SOLVE_DONE;
}
