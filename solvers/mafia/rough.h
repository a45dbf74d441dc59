/* Sums of lifts in 16 bits. They are scaled and rounded up, so that where an exact sum is at least
 * 0, the rough one is too. */
#ifndef PUZZLED_SOLVERS_MAFIA_ROUGH_H
#define PUZZLED_SOLVERS_MAFIA_ROUGH_H

#include "solvers/bits.h"
#include "solvers/mafia/mafia.h"

/* All the lifts together move a rough number by at most ROUGH_REACH, from within that much of 0. */
enum {
    ROUGH_LIFT = 250,
    ROUGH_REACH = ROUGH_LIFT * MAFIA_MAX_PLAYERS
};
_Static_assert(2 * ROUGH_REACH <= INT16_MAX, "rough sums must fit in 16 bits");

/* A number at the first dusk, and by victim what a kill adds to it. */
typedef struct {
    int32_t start;
    int32_t lift[MAFIA_MAX_PLAYERS];
} Tally;

typedef struct {
    int16_t start;
    int16_t lift[MAFIA_MAX_PLAYERS];
} RoughTally;

/* Reads and writes only the lifts of `victims`. Each tally has a scale of its own, so one huge
 * reaction blurs few of them. A rare huge drop blurs none: raising a lift is always safe, so it is
 * cut off at -ROUGH_LIFT. */
void roughen(const Tally *exact, Bits victims, RoughTally *rough);

#endif
