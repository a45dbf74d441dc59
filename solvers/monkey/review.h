/* Reviews shots. The score is the shots of the whole hunt, and fewer is better. */
#pragma once

#include "solvers/monkey/monkey.h"
#include "solvers/review.h"

enum {
    MONKEY_REVIEW_MAX_NODES = 64
};

/* As review_plan, for up to MONKEY_REVIEW_MAX_NODES nodes. Of the shortest continuations it gives
 * the lexicographically smallest. */
MUST_USE SolveStatus monkey_review(const Graph *graph, Plan shots, bool with_next, Arena *arena,
                                   Review *review);
