/* Comes to a verdict in three steps: a short limit for all cases, the full limit for those that
 * needed more, and one more run to confirm whatever went wrong. */
#pragma once

#include "server/cli/stress/cases.h"
#include "server/cli/stress/tester.h"

typedef struct {
    Case *worst;      /* the case that shows the verdict; NULL if none failed */
    int32_t puzzles;  /* in all */
    int32_t finished; /* rightly and within the limits */
    bool is_shrunk;
    bool is_fully_shrunk;
    bool passes_alone; /* see Evidence */
    bool ran_alone;    /* it failed only beside another run of itself */
} Finding;

/* Generates so many puzzles into the empty list, and shrinks the worst failure. If the tester is
 * halted, only a wrong answer or a crash stands. */
Finding schedule_search(Tester *tester, CaseList *list, int32_t puzzles, int32_t most_in_a_case);

/* Gives each case of the list a verdict of its own. */
Finding schedule_given(Tester *tester, CaseList *list, bool keeps_prints);
