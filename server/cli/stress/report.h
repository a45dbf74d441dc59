/* Tells a student, in one screen, what went wrong. */
#ifndef PUZZLED_SERVER_CLI_STRESS_REPORT_H
#define PUZZLED_SERVER_CLI_STRESS_REPORT_H

#include "server/cli/stress/search.h"

typedef struct {
    Tester *tester;
    const Finding *finding;
    const char *playground; /* its address */
    const char *saved_to;   /* or NULL */
} Report;

/* It may run the program once more, to test a guess before it makes it. */
void report_print(Report report, FILE *out);

#endif
