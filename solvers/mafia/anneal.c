/* Simulated annealing on an order of victims: each night kills the first of them who is alive. A
 * game goes on past a day that it loses, and costs what its days fall short by together. */
#include "solvers/mafia/search.h"

#include "solvers/dice.h"

#include <string.h>

enum {
    STEPS_PER_POLL = 256,
    STEPS_PER_START = 1 << 15,
    /* The temperature falls between these, in 256ths of a typical lift. */
    HOT = 200,
    COLD = 24,
};

typedef struct {
    int32_t count;
    int32_t victims[MAFIA_MAX_PLAYERS];
} Order;

/* The greatest margin among the living, after adding a lift. Written for compilers to vectorise. */
static int32_t lift_and_lead(int32_t *restrict margins, const int32_t *restrict lift,
                             int32_t groups) {
    int32_t lead = INT32_MIN;
    for (int32_t group = 0; group < groups; group++, margins += LANES, lift += LANES) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            margins[lane] += lift[lane];
            lead = max32(lead, margins[lane]);
        }
    }
    return lead;
}

/* Stops once the cost passes `bearable`. */
static int64_t play(const Town *town, const int32_t *start, const Order *order, int32_t days,
                    int64_t bearable, int32_t *kills) {
    int32_t margins[MAFIA_MAX_PLAYERS];
    memcpy(margins, start, sizeof margins);
    const int32_t *next = order->victims;
    int64_t cost = 0;
    for (int32_t day = 0; day < days && cost <= bearable; day++) {
        while (margins[*next] < DEAD_MARGIN / 2) {
            next++;
        }
        margins[kills[day] = *next] = DEAD_MARGIN;
        int32_t lead = lift_and_lead(margins, town->lift[*next].exact, town->group_count);
        int32_t *lynched = margins;
        while (*lynched != lead) {
            lynched++;
        }
        *lynched = DEAD_MARGIN;
        cost += max32(0, -lead);
    }
    return cost;
}

static void disturb(Order *order, Dice *dice) {
    int32_t *victims = order->victims;
    int32_t from = dice_roll(dice, 0, order->count - 1);
    int32_t to = dice_roll(dice, 0, order->count - 1);
    int32_t moved = victims[from];
    if (dice_one_in(dice, 2)) {
        victims[from] = victims[to];
    } else if (from < to) {
        memmove(victims + from, victims + from + 1, (size_t)(to - from) * sizeof *victims);
    } else {
        memmove(victims + to + 1, victims + to, (size_t)(from - to) * sizeof *victims);
    }
    victims[to] = moved;
}

/* About -ln(u) for a uniform u, in 256ths: the leading zeros of random bits, and a fraction. */
static int64_t roll_exponential(Dice *dice) {
    uint64_t bits = dice_bits(dice);
    return (__builtin_clzll(bits | 1) * 256 + (int64_t)(bits % 256)) * 2 / 3;
}

SearchResult search_anneal(const Town *town, int32_t days, int64_t steps, const Budget *budget,
                           int32_t *kills) {
    Dice dice = {(uint64_t)steps};
    Order order;
    order.count = bits_list(town->first_dusk.alive, order.victims);
    int32_t start[MAFIA_MAX_PLAYERS];
    for (int32_t player = 0; player < MAFIA_MAX_PLAYERS; player++) {
        start[player] = bits_has(town->first_dusk.alive, player)
                            ? town->first_dusk.margins.exact[player]
                            : DEAD_MARGIN;
    }
    int64_t length = min64(steps, max64(STEPS_PER_START, steps / 4));
    int64_t cost = INT32_MAX;
    for (int64_t step = 0; step < steps && cost > 0; step++) {
        if (step % STEPS_PER_POLL == 0 && budget_should_stop(budget)) {
            return SEARCH_STOPPED;
        }
        int64_t heat = HOT - (HOT - COLD) * (step % length) / length;
        int64_t bearable = cost + town->typical_lift * heat * roll_exponential(&dice) / 256 / 256;
        Order trial = order;
        disturb(&trial, &dice);
        int64_t trial_cost =
            play(town, start, &trial, days, step == 0 ? INT64_MAX : bearable, kills);
        if (trial_cost <= bearable || step == 0) {
            order = trial;
            cost = trial_cost;
        }
    }
    return cost == 0 ? SEARCH_FOUND : SEARCH_GAVE_UP;
}
