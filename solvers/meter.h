/* Counts a search's work, polls its budget now and then, and keeps its first failure. After one,
 * a search ignores what it is offered and seems empty, so callers need check only at the end. */
#pragma once

#include "solvers/budget.h"

enum {
    WORK_PER_POLL = 1 << 16
};

/* Start with `Meter meter = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    int64_t work;
    int64_t next_poll;
    SolveStatus status;
} Meter;

/* False once the search has failed. A loop that spends work must look at this, or at what
 * meter_spend returns. */
static inline bool meter_goes_on(const Meter *meter) {
    return meter->status == SOLVE_DONE;
}

static inline bool meter_spend(Meter *meter, int64_t work) {
    meter->work += work;
    bool polls = !budget_spend(meter->budget, work) || meter->work >= meter->next_poll;
    if (polls && meter->status == SOLVE_DONE) {
        meter->next_poll = meter->work + WORK_PER_POLL;
        meter->status = budget_should_stop(meter->budget) ? SOLVE_STOPPED : SOLVE_DONE;
    }
    return meter_goes_on(meter);
}

static inline bool meter_got_memory(Meter *meter, bool got) {
    meter->status = got ? meter->status : SOLVE_OUT_OF_MEMORY;
    return got;
}
