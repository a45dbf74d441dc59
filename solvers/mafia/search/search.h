/* Three searches for kills that survive `days` days: one is quick to find them, two are complete.
 * On SEARCH_FOUND, kills[0..days) are such kills. `days` is at least 1. */
#pragma once

#include "solvers/mafia/search/town.h"
#include "solvers/mafia/search/transpositions.h"

typedef enum {
    SEARCH_FOUND,
    SEARCH_REFUTED, /* there are no such kills */
    SEARCH_GAVE_UP,
    SEARCH_STOPPED,
    SEARCH_OUT_OF_MEMORY,
} SearchResult;

/* Rearranges one game for so many steps, the same way each time. It never refutes. */
MUST_USE SearchResult search_anneal(const Town *town, int32_t days, int64_t steps,
                                    const Budget *budget, int32_t *kills);

/* What the complete searches have ruled out, which carries them on from one call to the next.
 * Start with `Refutations known = {.refuted = {.budget = budget}};`, and release that table. */
typedef struct {
    int32_t days;
    TranspositionTable refuted; /* dusks that no game which survives `days` passes through */
    Players sure;               /* the shields that search_backward had chosen when it gave up */
} Refutations;

/* What is ruled out for one number of days may be possible for another. */
static inline void refutations_aim(Refutations *known, int32_t days) {
    if (known->days != days) {
        known->days = days;
        transpositions_release(&known->refuted);
        known->sure = 0;
    }
}

/* Tries every game from its start, but gives up after `*effort` dusks, which it counts down. */
MUST_USE SearchResult search_forward(const Town *town, int32_t days, int64_t *effort,
                                     Refutations *known, int32_t *kills);

/* Tries every set of shields, and its games from their end. Its effort counts smaller steps, and
 * some are repeated after giving up, so later calls need more of it. */
MUST_USE SearchResult search_backward(const Town *town, int32_t days, int64_t *effort,
                                      Refutations *known, int32_t *kills);
