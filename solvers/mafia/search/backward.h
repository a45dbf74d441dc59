/* Searches the games of one cast, from their last day back to their first. */
#pragma once

#include "solvers/mafia/search/duels.h"
#include "solvers/mafia/search/search.h"
#include "solvers/mafia/search/shields.h"

typedef struct {
    const Town *town;
    Duels *duels;
    const int32_t *seated; /* the cast at hand, by seat */
    TranspositionTable *refuted;
    int64_t effort;
    int32_t kills[MAFIA_MAX_NIGHTS];
} Backward;

/* Counts `work` off the effort. SEARCH_REFUTED means "go on", as it does from any branch. */
MUST_USE SearchResult backward_spend(Backward *backward, int32_t work);

/* `cast` is all the candidates of `shields`, and they are as many as its days. */
MUST_USE SearchResult backward_cast(Backward *backward, Players cast, const Shields *shields);
