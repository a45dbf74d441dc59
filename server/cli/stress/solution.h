/* What is tested: a user's file, built in a private folder, or their own command. */
#ifndef PUZZLED_SERVER_CLI_STRESS_SOLUTION_H
#define PUZZLED_SERVER_CLI_STRESS_SOLUTION_H

#include "server/cli/local.h"
#include "server/cli/stress/folder.h"
#include "server/cli/stress/languages/languages.h"
#include "server/cli/stress/pool.h"

/* It points into itself. */
typedef struct {
    Program program;
    Micros limit; /* for one run */
    /* The rest is for a file. */
    const char *path;
    const Language *language;
    Folder folder;
    const char *command[MOST_COMMAND_WORDS];
    char interpreter[PATH_MAX];
    char passed_over[64]; /* what its top level does that the harness left out, or "" */
} Solution;

void solution_of_command(Solution *solution, char *const *arguments);

/* False after a complaint or an interruption. It must be closed either way. */
MUST_USE bool solution_of_file(Solution *solution, const char *path, Local *local, Pool *pool);

void solution_close(Solution *solution);

/* Adds a run's standard error to `text`, with the user's name for their file. */
void solution_add_errors(const Solution *solution, const Run *run, Text *text);

/* Says why the program did not start. Returns EXIT_WRONG_CALL. */
int solution_explain_no_start(const Solution *solution, int error);

#endif
