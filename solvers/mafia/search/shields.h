/* The bound: each day survived uses up a different citizen, its shield. See docs/mafia.md. */
#pragma once

#include "solvers/mafia/search/town.h"

/* What is known of the games that survive `days` more days from some dusk. A new pruning rule may
 * narrow `victims` and `on_day` as far as that stays true of the games that survive.
 *
 * Play rests on `suspects` alone, which promises more: whatever the victim among `victims`, it
 * holds whoever is lynched tomorrow, even in a game that goes on to lose. */
typedef struct {
    int32_t days;
    int64_t work;                     /* that it took to find or to narrow them the last time */
    Players victims;                  /* holds all who can be killed on any night of such a game */
    Players suspects;                 /* for town_lynches */
    Players on_day[MAFIA_MAX_NIGHTS]; /* holds all who can be lynched on that day; 0 is tomorrow */
} Shields;

/* Each of these returns false only if no such game exists. */
MUST_USE bool shields_find(const Town *town, const Dusk *dusk, int32_t days, Shields *shields);

/* For the dusk one day after that of `before`. */
MUST_USE bool shields_follow(const Town *town, const Dusk *dusk, const Shields *before,
                             Shields *shields);

/* Narrows `shields` to the games in which all of `sure` are shields, and so none is a victim. */
MUST_USE bool shields_assume(const Town *town, const Dusk *dusk, Players sure, Shields *shields);
