/* The cases of a seed. They are made in portions, so that an early failure waits for few. */
#pragma once

#include "server/api/series.h"
#include "server/cli/stress/suite.h"

typedef struct {
    Series series;
    int32_t wanted;       /* puzzles in all */
    int32_t most_puzzles; /* in one case */
    int32_t made;
} Supply;

/* Adds the next portion to the suite, and returns it, by rising work. The first holds every puzzle
 * of the least sizes, where those are few. Empty when none is left, or with the call's problem. */
CaseRange supply_next(Supply *supply, Suite *suite);
