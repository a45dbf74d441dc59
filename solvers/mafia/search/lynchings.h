/* A bound that is a small search of its own. It tries the lynchings of a relaxed game, in which
 * each pair of players gets the victims that suit it best. See docs/mafia.md. */
#pragma once

#include "solvers/mafia/search/leads.h"
#include "solvers/mafia/search/search.h"

enum {
    /* Enough for a choice about each citizen, and then about each victim for each night. */
    LYNCHINGS_MOST_DEPTH = MAFIA_MAX_PLAYERS + MAFIA_MAX_NIGHTS * MAFIA_MAX_NIGHTS / 2
};

/* By day, what the games in question keep to. */
typedef struct {
    Players shields[MAFIA_MAX_NIGHTS];
    Victims victims[MAFIA_MAX_NIGHTS]; /* of the nights up to that day */
} Constraints;

typedef struct Lynchings Lynchings;

/* NULL when out of memory. */
MUST_USE Lynchings *lynchings_new(Question *question, Leads *leads);

/* SEARCH_REFUTED only if no real game keeps to the constraints. Where they name every night's
 * victim, the relaxed game is the real one. On SEARCH_FOUND it sets `lynched`, by day.
 *
 * `depth` is that of the caller's own search. The constraints must be at least as tight as in the
 * last call at each lesser depth, since what failed there is not tried again. */
MUST_USE SearchResult lynchings_find(Lynchings *lynchings, const Constraints *constraints,
                                     int32_t depth, int32_t *lynched);

/* The players, with the mafia, whom the shield leads on its day with some victims but not with all.
 */
Players lynchings_doubtful(Lynchings *lynchings, int32_t shield, int32_t day);
