/* The bound for one cast, which is the set of all of a game's shields. A shield must be ahead of
 * every rival that is still alive on its day. See docs/mafia.md. */
#pragma once

#include "solvers/arena.h"
#include "solvers/mafia/search/hall.h"
#include "solvers/mafia/search/town.h"

/* The shields are numbered afresh by seat, so that they fill few lanes. The guiltiest is first. */
typedef Bits Seats;

/* By day, all the seats that can be lynched then. */
typedef struct {
    int32_t days;
    Seats on_day[MAFIA_MAX_NIGHTS];
} Domains;

/* A pool is the citizens among whom the domains' victims are. Duels holds one pool of each size. */
typedef struct Duels Duels;

/* For casts of `days` shields. NULL when out of memory. */
MUST_USE Duels *duels_new(const Town *town, int32_t days, Arena *arena);

/* Seats a cast. Its first pool is all the other citizens. Returns the players by seat. */
const int32_t *duels_seat(Duels *duels, Players cast);

/* Makes the next smaller pool from the one of `size`, by taking `citizen` out. */
void duels_spare(Duels *duels, int32_t size, int32_t citizen);

/* Each removes from the domains what no game does that kills from the pool of `size`, and returns
 * false only if no such game is left. The first has the mafia as its only rival, and is quick. */
MUST_USE bool duels_quick_check(Duels *duels, int32_t size, Domains *domains);
MUST_USE bool duels_narrow(Duels *duels, int32_t size, Domains *domains);
