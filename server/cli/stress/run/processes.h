/* The processes below this one, as Linux shows them in /proc. */
#pragma once

#include "server/clock.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    Micros cpu;
    int64_t megabytes; /* resident */
    bool is_busy;      /* some thread runs, or waits for a core or the disk */
} Usage;

/* Takes a session and a name of its own, so that a signal to `stress` by group or by name leaves
 * this process to clean up. */
void processes_stand_apart(const char *name);

/* Of the rest of the session that this process leads. */
Usage processes_usage(void);

/* Of the children that have been reaped: their CPU time, and the peak of the largest. That peak is
 * 0 where it is hidden by our own, which a child inherits. */
Usage processes_usage_of_reaped(void);

/* Kills and reaps the group of the child `leader`, and then every other child. */
void processes_end_all(pid_t leader);
