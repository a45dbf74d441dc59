/* The languages that `stress` builds and runs by itself. Every command runs in the private folder,
 * which holds the harnesses of this folder and the user's file under a name of ours.
 *
 * A harness serves a judge that calls a function. It reads cases in the judge's text on descriptor
 * 3, and for each writes on descriptor 4 a line with what `solution` returns. Given no case, it
 * only loads the file: it fails if there is no `solution`, and may write what it passed over. */
#ifndef PUZZLED_SERVER_CLI_STRESS_LANGUAGES_H
#define PUZZLED_SERVER_CLI_STRESS_LANGUAGES_H

#include "server/api/assets.h"
#include "server/clock.h"

enum {
    MOST_COMMAND_WORDS = 16, /* a NULL ends each command */
    MOST_BUILD_STEPS = 2,
};

typedef struct {
    const char *build[MOST_BUILD_STEPS][MOST_COMMAND_WORDS];
    const char *run[MOST_COMMAND_WORDS];
} Toolchain;

typedef struct {
    const char *endings[3];
    const char *copy;       /* the name of the user's file in the private folder */
    const char *retry_flag; /* added to a build step that fails without it */
    Micros limit_extra;
    int32_t limit_factor;   /* BOJ's allowance: it multiplies the limit, and adds the extra */
    bool finds_interpreter; /* the build prints its path, which is quicker than a shim on PATH */
    bool batches;           /* its harness takes several cases, each with fresh globals */
    Toolchain program;      /* for a judge that sends standard input */
    Toolchain function;     /* for one that calls `solution`; empty if it lacks the language */
} Language;

/* The last entry has no `copy`. */
extern const Language LANGUAGES[];

/* Written by the build. The last entry has no path. */
extern const Asset HARNESSES[];

#endif
