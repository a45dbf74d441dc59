/* What is tested: a user's file, built in a private folder, or their own command. */
#pragma once

#include "server/cli/local.h"
#include "server/cli/stress/hints.h"
#include "server/cli/stress/run/folder.h"
#include "server/cli/stress/run/pool.h"

enum {
    MOST_COMMAND_WORDS = 48
};

/* A command of languages.h, ready to start. */
typedef struct {
    const char *words[MOST_COMMAND_WORDS];
    char letters[4 * PATH_MAX];
} CommandLine;

/* It points into itself. */
typedef struct {
    Rules rules;
    Program program;
    Program checked;
    Program without_calls; /* if the top level calls solution */
    RunPool *pool;
    bool names_a_solution; /* see Evidence */
    /* The rest is for a file. */
    const char *path;
    const Toolchain *tools;
    Folder folder;
    int32_t dialect;
    CommandLine command;
    CommandLine checked_command;
    CommandLine command_without_calls; /* its words point into `command` */
    CommandLine variables;
    char interpreter[PATH_MAX];
    TopLevel top_level;
    enum {
        CHECKS_ABSENT, /* the language has none */
        CHECKS_BUILDING,
        CHECKS_BUILT,
        CHECKS_FAILED, /* to build or to start */
    } checks;
} Solution;

/* `path` is NULL for the user's own command. A limit that is 0 is the judge's. False after a
 * complaint or an interruption. Either way, drain the pool and close the folder in the end. */
MUST_USE bool solution_open(Solution *solution, const char *path, char *const *command,
                            RunLimits limits, Local *local, RunPool *pool);

/* Waits for the checked build, which began beside the optimised one. False if there is none. */
bool solution_await_checks(Solution *solution);

/* What the checked build's compiler warned of. Valid after solution_await_checks. */
Span solution_warnings(const Solution *solution);

/* Adds a tool's or a run's messages to `text`, with the user's name for their file. The mark
 * after a top level stays only if that printed something. */
void solution_add_messages(const Solution *solution, Span messages, Text *text);

/* Says why a run did not start. Returns false. */
bool solution_explain_no_start(const Solution *solution, const Run *run);
