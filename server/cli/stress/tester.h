/* Runs cases on every core, and records each run as a trial of its case. */
#pragma once

#include "server/cli/stress/languages/solution.h"
#include "server/cli/stress/suite.h"

enum {
    ANY_NUMBER = INT32_MAX,
};

/* Which trial to give some cases, and when to leave the rest of them. */
typedef struct {
    TrialKind kind;
    RunLimits limits;
    bool keeps_prints; /* also of the runs that finish */
    unsigned ends_at;  /* a set of verdicts */
    int32_t overruns;  /* it ends after so many runs that pass a limit, and counts this down */
} Round;

typedef struct {
    Call *call;
    Solution *solution;
    bool as_json;
    bool cannot_start; /* and that has been said */
    Micros quickest;   /* of the runs that finished; 0 before the first */
    /* The cases of each slot's run. Starting an interpreter costs far more than a light case. */
    CaseRange batches[MOST_SLOTS];
} Tester;

/* After an interruption, a problem of the call or a program that did not start. */
bool tester_is_halted(const Tester *tester);

/* A round with the usual limits of that trial, which runs every case. */
Round tester_round(const Tester *tester, TrialKind kind);

/* Runs the cases that lack the round's trial, as if one after another, so that the number of cores
 * changes nothing. Returns the first with a verdict that ends the round, or NONE. No run outlasts
 * the call. */
int32_t tester_run(Tester *tester, CaseRange range, Round *round);

/* Gives the case that trial, if it lacks it, with no other run beside it. */
void tester_run_one(Tester *tester, Case *test, TrialKind kind);

/* Rewrites one line if standard error is a terminal. "" clears it. */
PRINTF_LIKE(1) void show_progress(const char *format, ...);
