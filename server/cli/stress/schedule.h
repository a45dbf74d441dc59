/* Comes to a verdict in three steps: a short limit for all cases, the full limit for those that
 * needed more, and the checked build for those that were quick. Whatever goes wrong in a step is
 * run once more before it counts. */
#pragma once

#include "server/cli/stress/supply.h"
#include "server/cli/stress/tally.h"
#include "server/cli/stress/tester.h"

typedef struct {
    Case *worst;     /* the case that shows the verdict; NULL if none failed */
    int32_t puzzles; /* in all */
    Tally tally;
    bool is_shrunk;
    bool is_fully_shrunk;
    bool passes_alone; /* see Evidence */
} Finding;

/* Generates the supply's puzzles into the empty suite, and shrinks the worst failure. If the tester
 * is halted, only a wrong answer or a crash stands. */
Finding schedule_search(Tester *tester, Suite *suite, Supply *supply);

/* Gives each case a run and a verdict of its own. */
Finding schedule_given(Tester *tester, Suite *suite, bool keeps_prints);
