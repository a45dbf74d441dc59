/* A budget that runs out on cue, and knows what it has lent. */
#pragma once

#include "solvers/budget.h"

#include <stdint.h>

#define ENDLESS INT64_MAX

typedef struct {
    int64_t allocations_left;
    int64_t polls_left;
    bool refuses_once; /* later allocations succeed again */
    size_t most_bytes; /* 0 for no limit */

    bool ran_out;
    size_t bytes_lent;
    size_t peak_bytes;
} FaultInjector;

/* Every arena allocation is a block of its own. */
Budget injector_budget(FaultInjector *injector);
