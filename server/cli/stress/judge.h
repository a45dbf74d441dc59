/* The verdict on a run, and the hints for a verdict. These are pure: they start nothing, print
 * nothing and read no clock. */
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

/* Garbage must blame nobody. So a collector's heap is a little smaller than the memory limit, and
 * its process may be a little larger. */
int64_t rules_heap_megabytes(const Rules *rules);
RunLimits rules_run_limits(const Rules *rules);

/* JUDGE_PENDING if the run was cancelled or did not start. */
JudgeVerdict judge_run(const Rules *rules, Span expected, const Run *run);

/* The checked build decides only JUDGE_UNDEFINED_BEHAVIOUR and JUDGE_ACCEPTED. JUDGE_TIME_OUT
 * stands for any run that shows neither. */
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
    bool finished_others; /* it answered some other case in time */
    bool passes_alone;    /* the input has several cases, and it is right on the wrong one alone */
} Evidence;

/* Whether both builds ended well, with different answers. */
bool judge_builds_differ(const Evidence *evidence);

/* Adds a line for each hint that the evidence supports. */
void judge_add_hints(const Rules *rules, const Evidence *evidence, Text *hints);

#define HINT_ONE_FILE "The judge takes one file, so it finds no file beside it, and few packages."
