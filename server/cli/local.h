/* A call that the command line makes, under the same limits as the service's. */
#pragma once

#include "server/cli/invocation.h"
#include "server/clock.h"
#include "server/memory.h"

/* It points into itself. */
typedef struct {
    Settings settings;
    Api api;
    MemoryPool pool;
    MemoryAccount account;
    Budget budget;
    Micros deadline; /* NEVER until the caller sets it */
    Call call;
} Local;

/* Reads the limits and the arguments. Unless it complains and fails, close the call in the end. */
MUST_USE bool local_open(Local *local, const Invocation *invocation, const Route *route);

/* Prints the call's problem on stderr, and returns its exit status. `source` names the input. */
int local_report_problem(const Local *local, const char *source);

static inline const char *local_source_name(const char *path) {
    return path != NULL ? path : "standard input";
}

/* Reads a whole file, or standard input for NULL, as the call's body. False with the call's
 * problem, or else with errno. */
MUST_USE bool local_load_file(Local *local, const char *path, Text *content);

/* The same, but it returns the exit status, after a complaint unless that is 0. */
int local_read_file(Local *local, const char *path, Text *content);

/* Writes a whole file, or complains. Unless `replace`, one that exists is an error. */
MUST_USE bool local_write_file(const char *path, Span content, bool replace);
