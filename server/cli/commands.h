/* The commands: each of the API's verbs, and `stress`. None opens a socket. */
#pragma once

#include "server/cli/invocation.h"

/* Returns the exit status. The invocation has a word. */
int commands_run(const Invocation *invocation);

void commands_print_help(FILE *out);
