/* Runs programs side by side, one to a slot, and takes the signals of `stress` meanwhile. */
#pragma once

#include "server/cli/stress/run/supervisor.h"

enum {
    MOST_SLOTS = 256,
    SIDE_SLOT = MOST_SLOTS, /* for a tool that works beside all the runs */
};

typedef struct {
    int32_t width;                     /* the slots in use: one for each core */
    int64_t megabytes;                 /* for the runs in them together */
    pid_t supervisors[MOST_SLOTS + 1]; /* 0 in a free slot */
    Recording *recordings;
    sigset_t watched;
    int interruption; /* the signal that told us to stop, or 0 */
} RunPool;

/* From here on, Ctrl-C and its like only set `interruption`. False, with errno, on failure. */
MUST_USE bool pool_open(RunPool *pool);

/* Ends all runs, and waits for that. */
void pool_drain(RunPool *pool);

/* Ends this process as an interruption would have. No run may be going on. */
void pool_close(RunPool *pool);

/* The memory limit that lets every slot run at once. */
int64_t pool_share(const RunPool *pool);

/* NONE if all are busy, or if the present runs leave no room for one with these limits. */
int32_t pool_free_slot(const RunPool *pool, RunLimits limits);

/* False, with the reason in the slot's run, if no supervisor could be made. */
bool pool_start(RunPool *pool, int32_t slot, const Program *program, Span input, RunLimits limits);

/* The slot of the next run to end among the slots from `first` to `last`, which is then free. NONE
 * if no run is going on there. An interruption cancels them all. */
int32_t pool_wait(RunPool *pool, int32_t first, int32_t last);

/* Valid until the slot is used again. */
const Run *pool_run_of(const RunPool *pool, int32_t slot);
