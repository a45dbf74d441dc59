/* `stress`: looks for an input on which a user's program fails. Only the command line has it. */
#pragma once

#include "server/cli/local.h"

enum {
    STRESS_FLAGS = TAKES(FLAG_SEED) | TAKES(FLAG_COUNT) | TAKES(FLAG_INPUT) | TAKES(FLAG_TIMEOUT) |
                   TAKES(FLAG_MEMORY) | TAKES(FLAG_JSON) | TAKES(FLAG_SAVE) | TAKES(FLAG_PLAYGROUND)
};

/* Returns the exit status. */
int stress_run(Local *local, const Invocation *invocation);
