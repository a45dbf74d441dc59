/* Searches the games of one cast, from their last day back to their first. */
#ifndef PUZZLED_SOLVERS_MAFIA_REWIND_H
#define PUZZLED_SOLVERS_MAFIA_REWIND_H

#include "solvers/mafia/duels.h"
#include "solvers/mafia/search.h"
#include "solvers/mafia/shields.h"

typedef struct {
    const Town *town;
    Duels *duels;
    const int32_t *seated; /* the cast at hand, by seat */
    DuskSet *refuted;
    int64_t effort;
    int32_t kills[MAFIA_MAX_NIGHTS];
} Rewind;

/* Counts `work` off the effort. SEARCH_REFUTED means "go on", as it does from any branch. */
MUST_USE SearchResult rewind_spend(Rewind *rewind, int32_t work);

/* `cast` is all the candidates of `shields`, and they are as many as its days. */
MUST_USE SearchResult rewind_cast(Rewind *rewind, Players cast, const Shields *shields);

#endif
