/* Tells a student, in one screen, what went wrong. */
#ifndef PUZZLED_SERVER_CLI_REPORT_H
#define PUZZLED_SERVER_CLI_REPORT_H

#include "server/cli/trial.h"

typedef struct {
    int32_t cases_tried;
    bool fully_shrunk;
    const char *saved_to; /* or NULL */
} Finding;

void report_failure(const Tester *tester, const Trial *trial, Finding finding, FILE *out);

#endif
