/* Sensible but careless play, by which a game's difficulty is measured. */
#pragma once

#include "solvers/mafia/specimen.h"

enum {
    MAFIA_CARELESS_PLAYS = 12
};

/* How many of the plays last fewer than `nights`. Some follow one obvious rule each, and the rest
 * pick at random among the kills that survive the next day. */
int32_t mafia_careless_misses(const MafiaGame *specimen, int32_t nights, Dice dice);

/* The games that last `nights`, which is the optimum. It stops counting at `most`, and also returns
 * that if the search is too long. */
int32_t mafia_count_best_games(const MafiaGame *specimen, int32_t nights, int32_t most);

/* Whether a search goes wrong that remembers who is alive, but not who was killed and who lynched.
 * It says no for more than ten players. */
bool mafia_history_matters(const MafiaGame *specimen, int32_t nights);
