#include "solvers/mafia/specimen.h"

#include "solvers/bits.h"
#include "solvers/numbers.h"

#include <string.h>

enum {
    PLAIN_GUILT = 500,
    PLAIN_REACTION = 1,
    FEW_PLAYERS = 8, /* with more, single reactions are too many to try, and nobody reads them */
};

/* False if that removes the mafia, or leaves a guilt outside the contest's range. */
static bool remove_players(const MafiaGame *game, const int32_t *guilt, Bits gone,
                           MafiaGame *smaller) {
    int32_t seats[MAFIA_MAX_PLAYERS] = {0};
    *smaller =
        (MafiaGame){.player_count = bits_list(bits_below(game->player_count) & ~gone, seats)};
    bool in_range = true;
    for (int32_t row = 0; row < smaller->player_count; row++) {
        smaller->mafia = seats[row] == game->mafia ? row : smaller->mafia;
        smaller->guilt[row] = guilt[seats[row]];
        in_range &= guilt[seats[row]] >= MAFIA_CONTEST_LEAST_GUILT &&
                    guilt[seats[row]] <= MAFIA_CONTEST_MOST_GUILT;
        for (int32_t column = 0; column < smaller->player_count; column++) {
            smaller->reactions[row][column] = game->reactions[seats[row]][seats[column]];
        }
    }
    return in_range && !bits_has(gone, game->mafia);
}

/* The game that is left once `victim` has been killed on the first night, and the day has passed.
 */
static bool play_first_night(const MafiaGame *game, int32_t victim, MafiaGame *smaller) {
    MafiaReplay replay;
    if (mafia_replay(game, &victim, 1, &replay) != MAFIA_UNFINISHED) {
        return false;
    }
    Bits gone = 0;
    for (int32_t step = 0; step < replay.step_count; step++) {
        gone |= bits_only(replay.steps[step].victim);
    }
    return remove_players(game, replay.steps[replay.step_count - 1].guilt, gone, smaller);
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
        return shrinking_if(remove_players(game, guilt, 0, plainer));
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
                            remove_players(specimen, specimen->guilt,
                                           bits_only(first) | bits_only(second), smaller));
    }
    Shrinking result = simplify_values(specimen, attempt, smaller);
    return result == SHRINK_MADE ? shrinking_if(memcmp(smaller, specimen, sizeof *smaller) != 0)
                                 : result;
}
