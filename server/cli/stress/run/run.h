/* What one run of a program may take, and how it went. These are plain values. */
#pragma once

#include "server/api/formats/text.h"
#include "server/clock.h"

enum {
    MOST_OUTPUT_BYTES = 1 << 20
};

typedef struct {
    Micros time;
    int64_t megabytes;
} RunLimits;

typedef enum {
    RUN_EXITED,    /* `code` is its status */
    RUN_KILLED,    /* `code` is the signal */
    RUN_TOO_SLOW,  /* both its CPU time and its wall time passed the limit */
    RUN_WAITED,    /* it was mostly idle, until waiting_limit */
    RUN_TOO_LARGE, /* it passed the memory limit */
    RUN_FLOODED,   /* its output reached MOST_OUTPUT_BYTES */
    RUN_CANCELLED,
    RUN_NOT_STARTED, /* `code` is an errno */
} RunEnd;

typedef struct {
    RunEnd end;
    int code;
    const char *failed_step; /* if it did not start through no fault of its own: what we lacked */
    RunLimits limits;
    Micros time;       /* the lesser of its CPU time and its wall time */
    int64_t megabytes; /* the most that was resident */
    bool ignored_input;
    Span output; /* its answers */
    Span prints; /* all else: at least the first MOST_OUTPUT_BYTES, and the end */
} Run;

static inline bool run_succeeded(const Run *run) {
    return run->end == RUN_EXITED && run->code == 0;
}

/* A run can also pass a limit between two samples, and then end by itself. */
static inline bool run_passed_a_limit(const Run *run) {
    return run->end == RUN_WAITED || run->end == RUN_TOO_SLOW || run->time > run->limits.time ||
           run->megabytes > run->limits.megabytes;
}

static inline Micros waiting_limit(Micros limit) {
    return 3 * limit + SECOND;
}
