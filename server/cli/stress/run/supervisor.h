/* One run of a program, with no shell. A process of its own, the supervisor, starts it, reads its
 * output and measures it. The supervisor has no other children, so it may end all that it has, and
 * it outlives `stress` long enough to do so. */
#pragma once

#include "server/cli/stress/run/run.h"

#include <signal.h>

enum {
    CHUNK_BYTES = 1 << 15,
    SUPERVISOR_CANCEL = SIGUSR1, /* makes a supervisor end its run */
};

typedef struct {
    const char *const *arguments; /* ends with NULL */
    const char *const *variables; /* each NAME=VALUE, up to a NULL; only with a folder */
    const char *folder;           /* private, to run in; NULL for the user's own command */
    bool starts_afresh;           /* each run gets an empty folder of its own in there */
    /* It reads cases on descriptor 3 and answers on 4, so that a solution's prints do no harm. */
    bool is_harness;
} Program;

/* In memory that the supervisor shares with its parent. The run's spans point into it. */
typedef struct {
    Run run;
    char output[MOST_OUTPUT_BYTES];
    char prints[MOST_OUTPUT_BYTES + 3 * CHUNK_BYTES];
} Recording;

/* Adds the signals that must be blocked before a supervisor is forked. SIGTSTP and SIGCONT pause
 * and resume a run, with its clock. */
void supervisor_add_signals(sigset_t *set);

/* The whole life of a child of `parent`. The recording's run has its limits and empty spans. */
_Noreturn void supervisor_main(pid_t parent, const Program *program, Span input,
                               Recording *recording);
