/* Simulated annealing on an order of victims: each night kills the first of them who is alive. A
 * game goes on past a day that it loses, and costs what its days fall short by together. */
#include "solvers/mafia/search/search.h"

#include "solvers/dice.h"

#include <string.h>

enum {
    /* The temperature falls between these, in 256ths of a typical lift. */
    HOT = 210,
    COLD = 32,
};

typedef struct {
    int32_t count;
    int32_t victims[MAFIA_MAX_PLAYERS];
} Order;

/* A game so far. */
typedef struct {
    int32_t margins[MAFIA_MAX_PLAYERS];
    int32_t next; /* the order is used up before this place */
    int64_t cost;
} Moment;

/* The greatest margin among the living, after adding a lift. Written for compilers to vectorise. */
static int32_t lift_and_lead(const int32_t *restrict before, const int32_t *restrict lift,
                             int32_t groups, int32_t *restrict after) {
    int32_t leads[4] = {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
    for (int32_t at = 0; at < groups * LANES; at += 4) {
        for (int32_t lane = 0; lane < 4; lane++) {
            after[at + lane] = before[at + lane] + lift[at + lane];
            leads[lane] = max32(leads[lane], after[at + lane]);
        }
    }
    return max32(max32(leads[0], leads[1]), max32(leads[2], leads[3]));
}

/* Fills `moments` after `day` from `now`. False once the cost passes `bearable`. */
static bool play(const Town *town, const Order *order, Moment now, int32_t day, int32_t days,
                 int64_t bearable, Moment *moments) {
    for (Moment *before = &now; day < days; before = &moments[++day]) {
        Moment *after = &moments[day + 1];
        int32_t next = before->next;
        while (before->margins[order->victims[next]] < DEAD_MARGIN / 2) {
            next++;
        }
        int32_t victim = order->victims[next];
        int32_t kept = before->margins[victim];
        before->margins[victim] = DEAD_MARGIN;
        int32_t lead = lift_and_lead(before->margins, town->lift[victim].exact, town->group_count,
                                     after->margins);
        before->margins[victim] = kept;
        after->next = next + 1;
        after->cost = before->cost + max32(0, -lead);
        if (after->cost > bearable) {
            return false;
        }
        int32_t *lynched = after->margins;
        while (*lynched != lead) {
            lynched++;
        }
        *lynched = DEAD_MARGIN;
    }
    return true;
}

/* Returns the first place that changed. */
static int32_t disturb(Order *order, Dice *dice) {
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
    return min32(from, to);
}

/* About -ln(u) for a uniform u, in 256ths: the leading zeros of random bits, and a fraction. */
static int64_t roll_exponential(Dice *dice) {
    uint64_t bits = dice_bits(dice);
    return (__builtin_clzll(bits | 1) * 256 + (int64_t)(bits % 256)) * 2 / 3;
}

SearchResult search_anneal(const Town *town, int32_t days, int64_t steps, Meter *meter,
                           int32_t *kills) {
    Dice dice = {(uint64_t)steps};
    Order order;
    order.count = bits_list(town->first_dusk.alive, order.victims);
    Moment game[MAFIA_MAX_NIGHTS + 1];
    Moment trial[MAFIA_MAX_NIGHTS + 1];
    game[0] = (Moment){0};
    for (int32_t player = 0; player < MAFIA_MAX_PLAYERS; player++) {
        game[0].margins[player] = bits_has(town->first_dusk.alive, player)
                                      ? town->first_dusk.margins.exact[player]
                                      : DEAD_MARGIN;
    }
    play(town, &order, game[0], 0, days, INT64_MAX, game);
    for (int64_t step = 0; step < steps && game[days].cost > 0; step++) {
        if (!meter_spend(meter, search_work_of_a_step(town, days))) {
            return SEARCH_GAVE_UP;
        }
        int64_t heat = HOT - (HOT - COLD) * step / steps;
        int64_t bearable =
            game[days].cost + town->typical_lift * heat * roll_exponential(&dice) / 256 / 256;
        Order changed = order;
        int32_t place = disturb(&changed, &dice);
        int32_t day = 0;
        while (day < days && game[day + 1].next <= place) {
            day++;
        }
        if (play(town, &changed, game[day], day, days, bearable, trial)) {
            order = changed;
            memcpy(game + day + 1, trial + day + 1, (size_t)(days - day) * sizeof *game);
        }
    }
    for (int32_t day = 0; day < days; day++) {
        kills[day] = order.victims[game[day + 1].next - 1];
    }
    return game[days].cost == 0 ? SEARCH_FOUND : SEARCH_GAVE_UP;
}
