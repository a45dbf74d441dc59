/* Three searches for kills that survive `days` days: two are quick to find them, one is complete.
 * On SEARCH_FOUND, kills[0..days) are such kills. `days` is at least 1. */
#ifndef PUZZLED_SOLVERS_MAFIA_SEARCH_H
#define PUZZLED_SOLVERS_MAFIA_SEARCH_H

#include "solvers/mafia/dusk_set.h"
#include "solvers/mafia/town.h"

typedef enum {
    SEARCH_FOUND,
    SEARCH_REFUTED, /* there are no such kills */
    SEARCH_GAVE_UP,
    SEARCH_STOPPED,
    SEARCH_OUT_OF_MEMORY,
} SearchResult;

/* Follows the `width` best rated games from day to day. It never refutes. */
MUST_USE SearchResult search_beam(const Town *town, int32_t days, int32_t width,
                                  const Budget *budget, int32_t *kills);

/* Rearranges one game for so many steps, the same way each time. It never refutes. */
MUST_USE SearchResult search_anneal(const Town *town, int32_t days, int64_t steps,
                                    const Budget *budget, int32_t *kills);

/* Tries every game, depth first, but gives up after `*effort` dusks, which it counts down.
 * `refuted` carries its progress to the next call with the same `days`. */
MUST_USE SearchResult search_depth(const Town *town, int32_t days, int64_t *effort,
                                   DuskSet *refuted, int32_t *kills);

#endif
