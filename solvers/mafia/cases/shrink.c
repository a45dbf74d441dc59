#include "solvers/mafia/specimen.h"

#include "solvers/mafia/subgame.h"
#include "solvers/numbers.h"

#include <string.h>

enum {
    PLAIN_GUILT = 500,
    PLAIN_REACTION = 1,
    FEW_PLAYERS = 8, /* with more, single reactions are too many to try, and nobody reads them */
};

/* False if that loses the mafia, or leaves a guilt outside the contest's range. */
static bool keep_players(const MafiaGame *game, const int32_t *guilt, Bits kept,
                         MafiaGame *smaller) {
    int32_t seats[MAFIA_MAX_PLAYERS] = {0};
    mafia_subgame(game, guilt, kept, seats, smaller);
    bool in_range = true;
    for (int32_t player = 0; player < smaller->player_count; player++) {
        in_range &= smaller->guilt[player] >= MAFIA_CONTEST_LEAST_GUILT &&
                    smaller->guilt[player] <= MAFIA_CONTEST_MOST_GUILT;
    }
    return in_range && bits_has(kept, game->mafia);
}

/* The game that is left after the first night, and its day. */
static bool play_first_night(const MafiaGame *game, int32_t victim, MafiaGame *smaller) {
    MafiaReplay replay;
    return mafia_replay(game, &victim, 1, &replay) == MAFIA_UNFINISHED &&
           keep_players(game, replay.steps[replay.step_count - 1].guilt,
                        mafia_living(game, &replay), smaller);
}

/* Moves all guilts alike, so that the mafia's is plain. */
static void centre_guilts(const MafiaGame *game, int32_t *guilt) {
    for (int32_t player = 0; player < game->player_count; player++) {
        guilt[player] = game->guilt[player] - game->guilt[game->mafia] + PLAIN_GUILT;
    }
}

static void flatten(MafiaGame *game, Bits rows, Bits columns) {
    while (rows != 0) {
        int32_t *row = game->reactions[bits_pop(&rows)];
        for (Bits left = columns; left != 0;) {
            row[bits_pop(&left)] = PLAIN_REACTION;
        }
    }
}

/* These keep the players, and may change nothing. */
static Shrinking simplify_values(const MafiaGame *game, int32_t attempt, MafiaGame *plainer) {
    int32_t count = game->player_count;
    Bits everyone = bits_below(count);
    *plainer = *game;
    if (attempt_within(&attempt, 1)) {
        int32_t guilt[MAFIA_MAX_PLAYERS] = {0};
        centre_guilts(game, guilt);
        return shrinking_if(keep_players(game, guilt, everyone, plainer));
    }
    if (attempt_within(&attempt, 1)) {
        flatten(plainer, everyone, everyone);
    } else if (attempt_within(&attempt, count)) {
        flatten(plainer, bits_only(attempt), everyone);
    } else if (attempt_within(&attempt, count)) {
        flatten(plainer, everyone, bits_only(attempt));
    } else if (attempt_within(&attempt, count)) {
        plainer->guilt[attempt] = game->guilt[game->mafia];
    } else if (attempt_within(&attempt, count <= FEW_PLAYERS ? count * count : 0)) {
        flatten(plainer, bits_only(attempt / count), bits_only(attempt % count));
    } else {
        return SHRINK_EXHAUSTED;
    }
    return SHRINK_MADE;
}

Shrinking mafia_shrink(const MafiaGame *specimen, int32_t attempt, MafiaGame *smaller) {
    int32_t count = specimen->player_count;
    if (attempt_within(&attempt, count)) {
        return shrinking_if(play_first_night(specimen, attempt, smaller));
    }
    /* One player, or two, which keeps the order of nights and days. */
    if (attempt_within(&attempt, count * count)) {
        int32_t first = attempt / count;
        int32_t second = attempt % count;
        return shrinking_if(first <= second &&
                            keep_players(specimen, specimen->guilt,
                                         bits_below(count) & ~bits_only(first) & ~bits_only(second),
                                         smaller));
    }
    Shrinking result = simplify_values(specimen, attempt, smaller);
    return result == SHRINK_MADE ? shrinking_if(memcmp(smaller, specimen, sizeof *smaller) != 0)
                                 : result;
}
