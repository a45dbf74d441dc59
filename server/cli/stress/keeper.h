/* One run of a user's program, with no shell. A process of its own, the keeper, starts it, reads
 * its output and holds its clock. The keeper has no other children, so it may end all that it has,
 * and it outlives `stress` long enough to do so. */
#ifndef PUZZLED_SERVER_CLI_STRESS_KEEPER_H
#define PUZZLED_SERVER_CLI_STRESS_KEEPER_H

#include "server/api/formats/text.h"
#include "server/clock.h"

#include <signal.h>

enum {
    MOST_OUTPUT_BYTES = 1 << 18,
    KEPT_ERROR_BYTES = 1 << 17,
    MOST_MEMORY_MB = 2048,
    KEEPER_CANCEL = SIGUSR1, /* makes a keeper end its run */
};

typedef struct {
    const char *const *arguments; /* ends with NULL */
    const char *folder;           /* private, to run in; NULL for the user's own command */
    /* It reads cases on descriptor 3 and answers on 4, so that a solution's prints do no harm. */
    bool is_harness;
} Program;

typedef enum {
    RUN_EXITED,    /* `code` is its status */
    RUN_KILLED,    /* `code` is the signal */
    RUN_TOO_SLOW,  /* both its CPU time and its wall time passed the limit */
    RUN_WAITED,    /* it was mostly idle, until waiting_limit */
    RUN_TOO_LARGE, /* it passed MOST_MEMORY_MB */
    RUN_FLOODED,   /* it printed MOST_OUTPUT_BYTES */
    RUN_CANCELLED,
    RUN_NOT_STARTED, /* `code` is an errno */
} RunEnd;

typedef struct {
    RunEnd end;
    int code;
    Micros time; /* the lesser of its CPU time and its wall time */
    bool ignored_input;
    size_t output_length;
    size_t error_length;
    char output[MOST_OUTPUT_BYTES];
    char errors[KEPT_ERROR_BYTES]; /* of too many, the first and the last */
} Run;

static inline Span run_output(const Run *run) {
    return (Span){run->output, run->output + run->output_length};
}

static inline Span run_errors(const Run *run) {
    return (Span){run->errors, run->errors + run->error_length};
}

static inline Micros waiting_limit(Micros limit) {
    return 3 * limit + SECOND;
}

/* Adds the signals that must be blocked before a keeper is forked. SIGTSTP and SIGCONT pause and
 * resume a run, with its clock. */
void keeper_add_signals(sigset_t *set);

/* The whole life of a child of `parent`. `run` is in memory that the two share. */
_Noreturn void keeper_main(pid_t parent, const Program *program, Span input, Micros limit,
                           Run *run);

#endif
