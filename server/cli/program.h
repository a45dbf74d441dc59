/* Runs a user's program once, with no shell, whatever it does, and leaves none of its processes. */
#ifndef PUZZLED_SERVER_CLI_PROGRAM_H
#define PUZZLED_SERVER_CLI_PROGRAM_H

#include "server/api/formats/text.h"
#include "server/clock.h"

enum {
    MOST_OUTPUT_BYTES = 1 << 18,
    KEPT_ERROR_BYTES = 1 << 11,
};

typedef enum {
    RUN_EXITED, /* `code` is its status */
    RUN_KILLED, /* `code` is the signal */
    RUN_TOO_SLOW,
    RUN_FLOODED,     /* it printed MOST_OUTPUT_BYTES */
    RUN_INTERRUPTED, /* we were told to stop; `code` is the signal */
    RUN_NOT_STARTED, /* `code` is an errno */
} RunEnd;

typedef struct {
    RunEnd end;
    int code;
    size_t output_length;
    size_t error_length;
    char output[MOST_OUTPUT_BYTES];
    char errors[KEPT_ERROR_BYTES]; /* the last of them */
} Run;

typedef struct {
    char *const *arguments; /* ends with NULL */
    Micros timeout;
    int signals;
} Program;

/* From here on, Ctrl-C and its like only end a run. False, with errno, on failure. */
MUST_USE bool program_open(Program *program);

void program_run(const Program *program, Span input, Run *run);

/* Ends this process as the signal would have, unless that is 0. */
void program_close(Program *program, int interruption);

#endif
