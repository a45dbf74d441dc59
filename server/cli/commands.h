/* The commands: each of the API's verbs, and `stress`. None opens a socket. */
#ifndef PUZZLED_SERVER_CLI_COMMANDS_H
#define PUZZLED_SERVER_CLI_COMMANDS_H

#include "server/cli/invocation.h"

/* Returns the exit status. The invocation has a word. */
int commands_run(const Invocation *invocation);

void commands_print_help(FILE *out);

#endif
