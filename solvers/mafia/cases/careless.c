#include "solvers/mafia/cases/careless.h"

#include "solvers/bits.h"
#include "solvers/numbers.h"

enum {
    MOST_COUNTED_NIGHTS = 4000,
    MOST_RECALLED_PLAYERS = 10,
};

typedef enum {
    WIDEST_LEAD,  /* leaves the guiltiest citizen farthest above the mafia */
    LEAST_BLAME,  /* adds least to the mafia's own guilt */
    LEAST_GUILTY, /* spares those who could be lynched */
    ANY_SAFE_KILL,
} Habit;

typedef struct {
    Bits alive;
    int32_t guilt[MAFIA_CONTEST_PLAYERS];
} Evening;

static int32_t guiltiest(const Evening *town, Bits among) {
    int32_t found = bits_pop(&among);
    while (among != 0) {
        int32_t player = bits_pop(&among);
        found = town->guilt[player] > town->guilt[found] ? player : found;
    }
    return found;
}

static Evening after_day(Evening town) {
    if (bits_count(town.alive) % 2 == 1) {
        town.alive &= ~bits_only(guiltiest(&town, town.alive));
    }
    return town;
}

static Evening first_evening(const MafiaGame *game) {
    Evening town = {.alive = bits_below(game->player_count)};
    for (int32_t player = 0; player < game->player_count; player++) {
        town.guilt[player] = game->guilt[player];
    }
    return after_day(town);
}

/* A mafia that is left alone is taken off too, which ends the game just the same. */
static Evening next_evening(const MafiaGame *game, Evening town, int32_t victim) {
    town.alive &= ~bits_only(victim);
    for (int32_t player = 0; player < MAFIA_CONTEST_PLAYERS; player++) {
        town.guilt[player] += game->reactions[victim][player];
    }
    return after_day(town);
}

static Bits victims_of(const MafiaGame *game, const Evening *town) {
    return bits_has(town->alive, game->mafia) ? town->alive & ~bits_only(game->mafia) : 0;
}

static int32_t appeal(const MafiaGame *game, Habit habit, const Evening *next, int32_t victim,
                      Dice *dice) {
    Bits others = next->alive & ~bits_only(game->mafia);
    switch (habit) {
    case WIDEST_LEAD:
        return others == 0 ? 0 : next->guilt[guiltiest(next, others)] - next->guilt[game->mafia];
    case LEAST_BLAME:
        return -game->reactions[victim][game->mafia];
    case LEAST_GUILTY:
        return game->reactions[victim][victim] - next->guilt[victim];
    case ANY_SAFE_KILL:
        break;
    }
    return dice_roll(dice, 0, 999);
}

static int32_t play(const MafiaGame *game, Habit habit, Dice *dice) {
    enum {
        SURVIVAL = 1 << 16
    };
    int32_t nights = 0;
    for (Evening town = first_evening(game); victims_of(game, &town) != 0; nights++) {
        Evening best = town;
        int32_t most = INT32_MIN;
        for (Bits left = victims_of(game, &town); left != 0;) {
            int32_t victim = bits_pop(&left);
            Evening next = next_evening(game, town, victim);
            int32_t liking = SURVIVAL * bits_has(next.alive, game->mafia) +
                             appeal(game, habit, &next, victim, dice);
            if (liking > most) {
                most = liking;
                best = next;
            }
        }
        town = best;
    }
    return nights;
}

int32_t mafia_careless_misses(const MafiaGame *specimen, int32_t nights, Dice dice) {
    int32_t misses = 0;
    for (int32_t i = 0; i < MAFIA_CARELESS_PLAYS; i++) {
        /* Each obvious rule weighs as two plays. */
        misses += play(specimen, (Habit)min32(i / 2, ANY_SAFE_KILL), &dice) < nights;
    }
    return misses;
}

typedef struct {
    const MafiaGame *game;
    int32_t games_left;
    int32_t effort;
} Count;

// NOLINTNEXTLINE(misc-no-recursion)
static void count_games(Count *count, const Evening *town, int32_t nights) {
    Bits victims = victims_of(count->game, town);
    if (nights <= 1) {
        count->games_left -= victims != 0; /* the last victim makes no difference */
        return;
    }
    while (victims != 0 && count->games_left > 0) {
        Evening next = next_evening(count->game, *town, bits_pop(&victims));
        count->games_left = --count->effort > 0 ? count->games_left : 0;
        count_games(count, &next, nights - 1);
    }
}

int32_t mafia_count_best_games(const MafiaGame *specimen, int32_t nights, int32_t most) {
    Count count = {specimen, most, MOST_COUNTED_NIGHTS};
    Evening town = first_evening(specimen);
    count_games(&count, &town, nights);
    return most - max32(0, count.games_left);
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t recall(const MafiaGame *game, const Evening *town, int8_t *memo) {
    if (memo[town->alive] == 0) {
        for (Bits left = victims_of(game, town); left != 0;) {
            Evening next = next_evening(game, *town, bits_pop(&left));
            memo[town->alive] = (int8_t)max32(memo[town->alive], 1 + recall(game, &next, memo));
        }
    }
    return memo[town->alive];
}

bool mafia_history_matters(const MafiaGame *specimen, int32_t nights) {
    int8_t memo[1 << MOST_RECALLED_PLAYERS] = {0};
    Evening town = first_evening(specimen);
    return specimen->player_count <= MOST_RECALLED_PLAYERS &&
           recall(specimen, &town, memo) != nights;
}

/* Knuth's estimate: the widths along a random game, multiplied, count a level on average. */
int64_t mafia_work(const MafiaGame *specimen) {
    enum {
        PROBES = 32,
        EARLY_EXIT = 4, /* many searches stop at a win, so such a game is not the heaviest */
    };
    Dice dice = {0};
    int64_t total = 0;
    bool can_win = false;
    for (int32_t probe = 0; probe < PROBES; probe++) {
        int32_t nights = 0;
        int64_t level = 1;
        Evening town = first_evening(specimen);
        int32_t victims[MAFIA_CONTEST_PLAYERS];
        for (int32_t count = 0; (count = bits_list(victims_of(specimen, &town), victims)) > 0;
             nights++) {
            level *= count;
            total += level;
            town = next_evening(specimen, town, victims[dice_roll(&dice, 0, count - 1)]);
        }
        can_win |= nights == specimen->player_count / 2;
    }
    return total / PROBES / (can_win ? EARLY_EXIT : 1);
}
