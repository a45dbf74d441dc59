/* Four searches for kills that survive `days` days: two are quick to find them, two are complete.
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

/* What the complete searches have ruled out, which carries them on from one call to the next.
 * Start with `Progress progress = {.refuted = {.budget = budget}};`, and release that set. */
typedef struct {
    int32_t days;
    DuskSet refuted; /* dusks that no game which survives `days` passes through */
    Players sure;    /* the shields that search_backward had chosen when it gave up */
} Progress;

/* What is ruled out for one number of days may be possible for another. */
static inline void progress_aim(Progress *progress, int32_t days) {
    if (progress->days != days) {
        progress->days = days;
        dusk_set_release(&progress->refuted);
        progress->sure = 0;
    }
}

/* Tries every game from its start, but gives up after `*effort` dusks, which it counts down. */
MUST_USE SearchResult search_depth(const Town *town, int32_t days, int64_t *effort,
                                   Progress *progress, int32_t *kills);

/* Tries every set of shields, and its games from their end. Its effort counts smaller steps, and
 * some are repeated after giving up, so later calls need more of it. */
MUST_USE SearchResult search_backward(const Town *town, int32_t days, int64_t *effort,
                                      Progress *progress, int32_t *kills);

#endif
