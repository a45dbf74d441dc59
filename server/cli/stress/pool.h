/* Runs programs side by side, one to a slot, and takes the signals of `stress` meanwhile. */
#ifndef PUZZLED_SERVER_CLI_STRESS_POOL_H
#define PUZZLED_SERVER_CLI_STRESS_POOL_H

#include "server/cli/stress/keeper.h"

enum {
    MOST_SLOTS = 256
};

typedef struct {
    int32_t width;             /* the slots in use: one for each core */
    pid_t keepers[MOST_SLOTS]; /* 0 in a free slot */
    Run *runs;
    sigset_t watched;
    int interruption; /* the signal that told us to stop, or 0 */
} Pool;

/* From here on, Ctrl-C and its like only set `interruption`. False, with errno, on failure. */
MUST_USE bool pool_open(Pool *pool);

/* Ends this process as an interruption would have. No run may be going on. */
void pool_close(Pool *pool);

/* NONE if all are busy. */
int32_t pool_free_slot(const Pool *pool);

/* False, with the reason in the slot's run, if no keeper could be made. */
MUST_USE bool pool_start(Pool *pool, int32_t slot, const Program *program, Span input,
                         Micros limit);

void pool_cancel(const Pool *pool, int32_t slot);

/* The slot of the next run to end, which is then free; NONE if no run is going on. An interruption
 * cancels them all. */
int32_t pool_wait(Pool *pool);

/* One run, while no other is going on. */
const Run *pool_run(Pool *pool, const Program *program, Micros limit);

#endif
