/* One file of cases, put to the user's program. */
#ifndef PUZZLED_SERVER_CLI_TRIAL_H
#define PUZZLED_SERVER_CLI_TRIAL_H

#include "server/cli/local.h"
#include "server/cli/program.h"

typedef enum {
    TRIAL_PASSED,
    TRIAL_WRONG_ANSWER,
    TRIAL_CRASH,
    TRIAL_TIME_OUT,
    TRIAL_ABORTED, /* no verdict: see the run's end, or else the call's problem */
} Outcome;

typedef struct {
    Call *call;
    Program program;
    bool as_json;
    bool shows_progress;
    int32_t most_cases; /* in one file */
    int64_t runs;
} Tester;

typedef struct {
    int32_t count;
    char *specimens;
    Text input;
    Text expected;
    Run run;
    Outcome outcome;
} Trial;

static inline const Generator *tester_generator(const Tester *tester) {
    return tester->call->route->puzzle->generator;
}

/* Rewrites one line on a terminal, and prints nothing elsewhere. "" clears it. */
PRINTF_LIKE(2) void tester_show(const Tester *tester, const char *format, ...);

/* NULL when out of memory. */
MUST_USE Trial *trial_create(const Tester *tester);
void trial_destroy(Trial *trial);

static inline void *trial_specimen(const Tester *tester, const Trial *trial, int32_t index) {
    return trial->specimens + (size_t)index * tester_generator(tester)->specimen_bytes;
}

/* A case, solved; NULL after a refusal. Releases the call's arena. */
MUST_USE const void *trial_instance(const Tester *tester, const Trial *trial, int32_t index);

/* Writes the input and the expected output of the specimens, runs the program, and compares. */
Outcome trial_run(Tester *tester, Trial *trial);

bool same_words(Span a, Span b);

#endif
