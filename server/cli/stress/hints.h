/* What the evidence of a failure suggests. This is pure. A learner looks first where a hint points,
 * so each must be true of every program that gives its evidence. */
#pragma once

#include "server/cli/stress/verdict.h"

typedef struct {
    bool calls_solution;
    bool fails;
} TopLevel;

typedef struct {
    JudgeVerdict verdict;
    Span expected;
    int32_t puzzles; /* in the input */
    int32_t size;    /* of the largest */
    const Run *run;
    const Run *checked; /* of the same input, or NULL */
    TopLevel top_level;
    bool passes_without_calls; /* it is right on the input if its top level calls no solution */
    bool passes_alone;     /* the input has several cases, and it is right on the wrong one alone */
    bool finished_smaller; /* it answered a smaller case in time */
    bool finished_heavier; /* likewise a larger one that is no less work */
    bool got_json;
    bool names_a_solution; /* the user's own command names a file that would do as a FILE */
} Evidence;

/* Whether both builds ended well, with different answers. */
bool evidence_builds_differ(const Evidence *evidence);

/* Whether it was still at work when its time ran out, and the input's size explains that. */
bool evidence_shows_a_slow_search(const Evidence *evidence);

/* Adds a line for each hint that the evidence supports, but only one for a time-out. */
void hints_add(const Rules *rules, const Evidence *evidence, Text *hints);

#define HINT_MISSING_IMPORT                                                                        \
    "If it asks for a package, this machine lacks that package: install it, if the judge has it. " \
    "If it asks for a file of yours, copy that code in, as the judge takes one file."
