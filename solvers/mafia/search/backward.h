/* Searches the games of one cast, from their last day back to their first. */
#pragma once

#include "solvers/mafia/search/duels.h"
#include "solvers/mafia/search/search.h"
#include "solvers/mafia/search/shields.h"

typedef struct {
    Question *question;
    const Town *town;
    Duels *duels;
    const int32_t *seated; /* the cast at hand, by seat */
    int32_t *kills;
} Backward;

/* Spends the work of so many quick checks. SEARCH_REFUTED means "go on", as it does from any
 * branch. */
MUST_USE SearchResult backward_spend(Backward *backward, int32_t checks);

/* `cast` is all the candidates of `shields`, and they are as many as its days. */
MUST_USE SearchResult backward_cast(Backward *backward, Players cast, const Shields *shields);
