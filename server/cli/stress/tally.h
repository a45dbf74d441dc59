/* What the trials of many cases show together, and which trial is due next. These are pure. */
#pragma once

#include "server/cli/stress/suite.h"

/* The case that shows the verdict, or NULL if none failed. Of equals, it is the first. A wrong
 * answer and a crash are equals, so the choice does not depend on which later cases have run. */
Case *tally_worst(CaseRange all);

/* A failure counts only when it has happened twice, and one time-out that has stands for all. True,
 * with the trial, if the failure of `test` still needs one. */
bool tally_needs_repeat(CaseRange all, const Case *test, TrialKind *kind);

/* Whether a case of `some` still lacks the full limit, and no case of `all` has shown enough. */
bool tally_wants_full_limit(CaseRange all, CaseRange some);

/* Of a sorted range, the first case that is tiny and yet passed a short limit, or NULL. */
const Case *tally_first_slow_tiny_case(CaseRange all);

/* Whether the optimised build was quick enough on the case for the checked build to finish it. */
bool tally_suits_checks(const Case *test, Micros checked_limit);

/* The most that one case took. A run of several cases gives only a bound. */
typedef struct {
    int64_t value;
    bool is_a_bound;
} Peak;

typedef struct {
    int32_t finished; /* puzzles, rightly and within the limits */
    int32_t forgiven; /* cases that passed a limit in one run, and not in the next */
    Peak time;        /* of the cases that finished */
    Peak megabytes;
    bool finished_smaller; /* than the worst case; these two are as in Evidence */
    bool finished_heavier;
    bool checks_showed_nothing; /* though the checked build ran */
} Tally;

Tally tally_of(CaseRange all);
