/* Some of the plans: those of a smaller pack, in which wolves may be forced. */
#pragma once

#include "solvers/sheep/search/incumbent.h"

typedef struct {
    Arena arena; /* holds the pack's wolves and the prices */
    Pack pack;
    double *prices;   /* of the slots */
    int64_t bound;    /* on those of its plans that beat the incumbent, in 1 / ONE_SHEEP */
    int32_t width;    /* of its next pass */
    int32_t disputed; /* see Pricing */
} Subproblem;

static inline bool subproblem_is_open(const Subproblem *subproblem, const Incumbent *incumbent) {
    return pack_round_down(&subproblem->pack, subproblem->bound / ONE_SHEEP) >=
           incumbent_target(incumbent);
}

/* Each of the next two sets up an arena that must be released, and is false when out of memory.
 * This one has all plans of the pack, which it borrows, and one price for all slots. */
MUST_USE bool subproblem_of_pack(const Pack *pack, int64_t price, const Budget *budget,
                                 Subproblem *whole);

/* Its plans that enter the disputed wolf, or those that do not. All of them if none is disputed. */
MUST_USE bool subproblem_part(const Subproblem *original, bool enters, Subproblem *part);

/* Prices the slots, with about `work` if that is more than the usual. Then it makes one pass, and
 * drops the wolves that no better plan enters. It stays true if the incumbent's meter fails. */
void subproblem_examine(Subproblem *subproblem, Incumbent *incumbent, int64_t work);
