/* Puts lists of trials to the program, on every core. */
#ifndef PUZZLED_SERVER_CLI_STRESS_TESTER_H
#define PUZZLED_SERVER_CLI_STRESS_TESTER_H

#include "server/cli/stress/solution.h"
#include "server/cli/stress/trial.h"

typedef struct {
    Call *call;
    Pool *pool;
    const Solution *solution;
    bool as_json;
    int start_error; /* an errno, once the program could not be started */
    Micros quickest; /* of the runs that passed; NEVER before the first */
    Micros slowest;
    Micros spent;    /* by all runs, for each core */
    int32_t stalled; /* the runs that were too slow; one that waited counts as several */
} Tester;

/* When a list is left unfinished. What is not named is 0, for never. */
typedef struct {
    Micros limit;
    unsigned ends_at;      /* the outcomes, of TAKES, that end it */
    int32_t most_in_a_row; /* of slow trials */
    int32_t most_stalled;  /* for Tester.stalled */
} Round;

enum {
    FAILURES = TAKES(TRIAL_WRONG_ANSWER) | TAKES(TRIAL_CRASH)
};

/* After an interruption, a problem of the call or a program that did not start. */
bool tester_is_halted(const Tester *tester);

/* The limit for a first look at a trial: what the program takes to start, and a little. */
Micros tester_patience(const Tester *tester);

/* Runs the waiting trials as if one after another, so that the number of cores changes nothing.
 * Returns the first with an outcome that ends the round, or NONE. A trial keeps its run unless it
 * passed among others. */
int32_t tester_run(Tester *tester, Trial *const *trials, int32_t count, Round round);

/* Runs it anew, alone, under the real limit. TRIAL_WAITING if the tester is halted. */
Outcome tester_run_alone(Tester *tester, Trial *trial);

/* Rewrites one line if standard error is a terminal. "" clears it. */
PRINTF_LIKE(1) void show_progress(const char *format, ...);

#endif
