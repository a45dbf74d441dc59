/* A position at dusk is a smaller game. The living keep their order, and so their ties. */
#pragma once

#include "solvers/bits.h"
#include "solvers/mafia/mafia.h"

static inline Bits mafia_living(const MafiaGame *game, const MafiaReplay *replay) {
    Bits alive = bits_below(game->player_count);
    for (int32_t step = 0; step < replay->step_count; step++) {
        alive &= ~bits_only(replay->steps[step].victim);
    }
    return alive;
}

/* `seats` gets each player's number in `game`. */
static inline void mafia_subgame(const MafiaGame *game, const int32_t *guilt, Bits kept,
                                 int32_t *seats, MafiaGame *smaller) {
    *smaller = (MafiaGame){.player_count = bits_list(kept, seats)};
    for (int32_t row = 0; row < smaller->player_count; row++) {
        smaller->mafia = seats[row] == game->mafia ? row : smaller->mafia;
        smaller->guilt[row] = guilt[seats[row]];
        for (int32_t column = 0; column < smaller->player_count; column++) {
            smaller->reactions[row][column] = game->reactions[seats[row]][seats[column]];
        }
    }
}
