/* Comes to a verdict on a program. Nothing is held against it until it has happened twice. */
#ifndef PUZZLED_SERVER_CLI_STRESS_SEARCH_H
#define PUZZLED_SERVER_CLI_STRESS_SEARCH_H

#include "server/cli/stress/tester.h"

/* A later one outranks an earlier one. */
typedef enum {
    VERDICT_NO_FAILURE,
    VERDICT_TIME_OUT,
    VERDICT_UNSTEADY,
    VERDICT_FAILURE, /* a wrong answer or a crash */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    Trial *trial;  /* the input to show, with the run that went wrong */
    Trial *passed; /* if unsteady: the same input, with the run that passed */
    int32_t found_by;
    int32_t cases;
    int32_t answered; /* rightly and in time */
    bool is_fully_shrunk;
    bool runs_collided; /* it failed only beside another run of itself, so it was run alone */
} Finding;

/* If the tester is halted, only a failure stands. */
Finding search_run(Tester *tester, int32_t cases);

void finding_release(Finding *finding);

#endif
