/* Tells a student, in one screen, what went wrong. It runs nothing. */
#pragma once

#include "server/cli/stress/given.h"
#include "server/cli/stress/schedule.h"

typedef struct {
    const Tester *tester;
    const Finding *finding;
    const GivenCases *given; /* NULL for a search */
    const char *playground;  /* its address */
    const char *saved_to;    /* or NULL */
} Report;

void report_print(const Report *report, FILE *out);
