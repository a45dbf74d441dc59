/* Runs lists of cases on every core, and records each run's verdict. */
#pragma once

#include "server/cli/stress/case.h"
#include "server/cli/stress/languages/solution.h"

enum {
    MOST_IN_A_BATCH = 24,
    ANY_NUMBER = INT32_MAX,
};

/* How to run a list, and when to leave the rest of it. */
typedef struct {
    RunLimits limits;
    bool is_checked;   /* it runs the checked build */
    bool keeps_prints; /* also of the runs that finish, so each case has a run of its own */
    unsigned ends_at;  /* a set of verdicts */
    int32_t overruns;  /* it ends after so many runs that pass a limit, and counts this down */
} Round;

/* The cases of one run. Starting an interpreter costs far more than a light case does. */
typedef struct {
    Round *round;
    int32_t count;
    Case *cases[MOST_IN_A_BATCH];
} Batch;

typedef struct {
    Call *call;
    Solution *solution;
    bool as_json;
    bool cannot_start; /* and that has been said */
    Micros quickest;   /* of the runs that finished one case; 0 before the first */
    RunLimits peak;    /* the most time and memory that a finished run took */
    Batch batches[MOST_SLOTS];
} Tester;

/* After an interruption, a problem of the call or a program that did not start. */
bool tester_is_halted(const Tester *tester);

/* The limits that decide. */
RunLimits tester_full_limits(const Tester *tester);

/* For a first look at a case: the time that the program takes to start and a little more, and as
 * much memory as every core can have at once. */
RunLimits tester_short_limits(const Tester *tester);

/* The checked build is slower and larger. */
RunLimits tester_checked_limits(const Tester *tester);

static inline Result *round_result(const Round *round, Case *test) {
    return round->is_checked ? &test->checked : &test->plain;
}

/* Starts the first of the cases, with those after it that may share its run. False if there is no
 * room now. The run goes on beside later lists, so the round must last. */
bool tester_start(Tester *tester, Case *const *cases, int32_t count, Round *round);

/* Runs the pending cases as if one after another, so that the number of cores changes nothing.
 * Returns the first with a verdict that ends the round, or NONE. */
int32_t tester_run(Tester *tester, Case *const *cases, int32_t count, Round *round);

/* Cancels the runs that are going on. Their cases are pending again. */
void tester_stop(Tester *tester);

/* Runs the case anew, with no other run beside it. JUDGE_PENDING if the tester is halted. */
JudgeVerdict tester_run_alone(Tester *tester, Case *test, RunLimits limits, bool is_checked);

/* Rewrites one line if standard error is a terminal. "" clears it. */
PRINTF_LIKE(1) void show_progress(const char *format, ...);
