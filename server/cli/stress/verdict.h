/* The verdict on one run. These are pure: they start nothing, print nothing and read no clock. */
#pragma once

#include "server/api/puzzle.h"
#include "server/cli/stress/languages/languages.h"

/* Steps of a search with no memo; see Measures. */
enum {
    TINY_WORK = 2000,   /* explains no time and no memory at all */
    LIGHT_WORK = 20000, /* is done at once, in any language */
};

/* A later one outranks an earlier one. */
typedef enum {
    JUDGE_PENDING,
    JUDGE_NOTHING_SHOWN, /* by a run of the checked build that did not come to an end */
    JUDGE_ACCEPTED,
    JUDGE_PRESENTATION_ERROR,
    JUDGE_TIME_OUT,
    JUDGE_MEMORY_LIMIT,
    JUDGE_UNSTEADY,
    JUDGE_UNDEFINED_BEHAVIOUR,
    JUDGE_CRASH,
    JUDGE_WRONG_ANSWER,
} JudgeVerdict;

/* Sets of verdicts. */
enum {
    FAILED = TAKES(JUDGE_WRONG_ANSWER) | TAKES(JUDGE_CRASH),
    PAST_A_LIMIT = TAKES(JUDGE_TIME_OUT) | TAKES(JUDGE_MEMORY_LIMIT),
    FINISHED = TAKES(JUDGE_ACCEPTED) | TAKES(JUDGE_PRESENTATION_ERROR),
};

static inline bool verdict_in(JudgeVerdict verdict, unsigned set) {
    return (TAKES(verdict) & set) != 0;
}

/* What a program is judged by. */
typedef struct {
    const JudgeText *judge;
    const Language *language; /* NULL for the user's own command */
    RunLimits limits;
    int64_t most_megabytes; /* that this machine can spare */
} Rules;

RunLimits judge_limits(const JudgeText *judge, const Language *language);

/* Garbage must not count. So a collector's heap is a little smaller than the memory limit, and
 * its process may be a little larger. */
int64_t rules_heap_megabytes(const Rules *rules);
RunLimits rules_run_limits(const Rules *rules);

/* JUDGE_PENDING if the run was cancelled or did not start. */
JudgeVerdict judge_run(const Rules *rules, Span expected, const Run *run);

/* JUDGE_UNDEFINED_BEHAVIOUR, JUDGE_ACCEPTED or JUDGE_NOTHING_SHOWN, unless it was cancelled. */
JudgeVerdict judge_checked_run(const Rules *rules, Span expected, const Run *run);

/* A message that names a line of the user's file. `line` is 0 if there is none. */
typedef struct {
    int32_t line;
    Span what;
} Fault;

/* What the checked build found in a run. */
Fault judge_find_fault(const Rules *rules, const Run *checked);

/* The compiler's first warning of a variable that may never be set. */
Fault judge_find_unset(const Rules *rules, Span warnings);
