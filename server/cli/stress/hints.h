/* What the evidence of a failure suggests. This is pure. */
#pragma once

#include "server/cli/stress/verdict.h"

typedef struct {
    bool calls_solution;
    bool fails;
} TopLevel;

typedef struct {
    JudgeVerdict verdict;
    Span expected;
    int64_t work;
    const Run *run;
    const Run *checked; /* of the same input, or NULL */
    TopLevel top_level;
    bool names_a_known_file; /* the user's own command has a word that would do as a FILE */
    bool finished_others;    /* it answered some other case in time */
    bool passes_alone; /* the input has several cases, and it is right on the wrong one alone */
} Evidence;

/* Whether both builds ended well, with different answers. */
bool evidence_builds_differ(const Evidence *evidence);

/* Whether it was right on other cases, and was still at work when its time ran out on this one,
 * which a search can take long on. */
bool evidence_shows_a_slow_search(const Evidence *evidence);

/* Adds a line for each hint that the evidence supports. */
void hints_add(const Rules *rules, const Evidence *evidence, Text *hints);

#define HINT_ONE_FILE "The judge takes one file, so it finds no file beside it, and few packages."
