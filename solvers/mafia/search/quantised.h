/* Sums of lifts, quantised to 16 bits. They are scaled and rounded up, so that where an exact sum
 * is at least 0, the quantised one is too. */
#pragma once

#include "solvers/bits.h"
#include "solvers/mafia/mafia.h"

/* A start, and all the lifts together, are each within QUANTISED_REACH of 0. */
enum {
    QUANTISED_LIFT = 250,
    QUANTISED_REACH = QUANTISED_LIFT * MAFIA_MAX_PLAYERS
};
_Static_assert(2 * QUANTISED_REACH <= INT16_MAX, "quantised sums must fit in 16 bits");

/* A number at the first dusk, and by victim what a kill adds to it. */
typedef struct {
    int32_t start;
    int32_t lift[MAFIA_MAX_PLAYERS];
} LinearSum;

typedef struct {
    int16_t start;
    int16_t lift[MAFIA_MAX_PLAYERS];
} QuantisedSum;

/* Reads and writes only the lifts of `victims`. Each sum has a scale of its own, so one huge
 * reaction blurs few of them. A rare huge drop blurs none: raising a lift is always safe, so it is
 * cut off at -QUANTISED_LIFT. */
void quantise(const LinearSum *exact, Bits victims, QuantisedSum *quantised);
