/* The languages that `stress` builds and runs by itself. The private folder holds the files of
 * harnesses/ and the user's file, unchanged, under a name of ours. Builds run in that folder.
 *
 * A command is words with a space between. In a word, @ stands for the private folder and # for the
 * megabytes that the heap may take.
 *
 * A harness serves a judge that calls a function. It reads cases in the judge's text on descriptor
 * 3, and for each writes on descriptor 4 a line with what `solution` returns. Each call must find
 * the globals as the file's top level leaves them. Given no case, it only runs that top level, and
 * writes one of the two notes below if it applies. One that can write the second note takes a last
 * argument. If that is SKIP_CALLS, each call of `solution` that the top level makes only gives 0.
 * Any other it prints as a line after the top level has run. */
#pragma once

#include "server/api/assets.h"
#include "server/cli/stress/run/run.h"

#define NOTE_NO_SOLUTION "no solution"
#define NOTE_CALLS_SOLUTION "calls solution"
#define SKIP_CALLS "skip-calls"
#define TOP_LEVEL_MARK "--- the top level, with its own call of solution, ends here ---"

enum {
    MOST_DIALECTS = 7,
};

typedef struct {
    const char *prepare; /* builds our own files */
    const char *build;   /* ends with status 1 for an error in the user's file */
    const char *run;     /* if the build prints a path, that replaces the first word */
} Toolchain;

/* A member that is NULL or 0 does not apply to the language. */
typedef struct {
    const char *endings[3];
    const char *copy;      /* the name of the user's file in the private folder */
    const char *signature; /* of `solution` */
    Toolchain program;     /* for a judge that sends standard input */
    Toolchain function;    /* for one that calls `solution` */
    const char *variables; /* as a command's words; see Program */
    /* Flags for the build of a compiled language. The first dialect that builds is used.
     * The first of `checks` that builds gives the program "checked". */
    const char *optimised;
    const char *dialects[MOST_DIALECTS];
    const char *checks[2];
    /* BOJ multiplies its limits by these factors, and then adds the extra. */
    int32_t time_factor;
    int32_t memory_factor;
    RunLimits extra;
    bool collects_garbage;
    bool batches; /* its harness takes several cases */
    /* Words by which its tools tell a cause. */
    const char *out_of_memory;
    const char *missing_import;
    const char *stack_frame; /* for a language that imports as it runs */
    const char *returned_nothing;
} Language;

/* The last entry has no `copy`. */
extern const Language LANGUAGES[];

/* Written by the build. The last entry has no path. */
extern const Asset HARNESSES[];
