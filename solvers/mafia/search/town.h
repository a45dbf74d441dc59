/* The game as the search sees it: each citizen's margin of guilt over the mafia.
 *
 * A margin is twice the difference in guilt, less one if the citizen loses a tie with the mafia.
 * So the greatest margin is lynched, the lowest index on a tie, unless all are negative. */
#pragma once

#include "solvers/bits.h"
#include "solvers/mafia/mafia.h"
#include "solvers/mafia/search/lanes.h"
#include "solvers/numbers.h"

typedef Bits Players;

enum {
    MAX_GROUPS = MAFIA_MAX_PLAYERS / LANES,
    /* No margin of the living is below half of this, and no game's lifts bring it up to that. */
    DEAD_MARGIN = -(1 << 30),
};

/* A number per player, exact and as in quantised.h. The mafia's is 0. */
typedef struct {
    int32_t exact[MAFIA_MAX_PLAYERS];
    Lanes quantised[MAX_GROUPS];
} Margins;

/* The town at dusk. `alive` and `killed` determine the margins. */
typedef struct {
    Players alive; /* citizens only */
    Players killed;
    Margins margins;
} Dusk;

typedef struct {
    int32_t mafia;
    int32_t group_count;
    int32_t most_nights; /* the length of a won game; 0 if the game ends before any night */
    int32_t typical_lift;
    Dusk first_dusk;
    Margins lift[MAFIA_MAX_PLAYERS]; /* by victim: what its death adds to each margin */
} Town;

/* Plays the opening day, if there is one. False if the mafia is lynched on it. */
bool town_open(const MafiaGame *game, Town *town);

/* Who is lynched after `victim` is killed; NONE if it is the mafia. `suspects` are living citizens.
 * If they lack the one who is really lynched, the result is wrong; Shields.suspects never does. */
static inline int32_t town_lynches(const Town *town, const Dusk *dusk, int32_t victim,
                                   Players suspects) {
    int32_t lynched = NONE;
    int32_t greatest = -1;
    for (suspects &= ~bits_only(victim); suspects != 0;) {
        int32_t citizen = bits_pop(&suspects);
        int32_t margin = dusk->margins.exact[citizen] + town->lift[victim].exact[citizen];
        lynched = margin > greatest ? citizen : lynched;
        greatest = max32(greatest, margin);
    }
    return lynched;
}

/* One night and one day later. `next` must not be `dusk`. */
void town_advance(const Town *town, const Dusk *dusk, int32_t victim, int32_t lynched, Dusk *next);

/* The reverse. */
void town_take_back(const Town *town, const Dusk *dusk, int32_t victim, int32_t lynched,
                    Dusk *before);

/* A guess, greater is better, at how well killing `victim` serves to survive `days` more days
 * after `lynched` is gone. It orders moves and never prunes them. */
int32_t town_heuristic(const Town *town, const Dusk *dusk, int32_t victim, int32_t lynched,
                       int32_t days);
