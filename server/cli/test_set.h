/* `generate --to`: a folder of inputs and outputs, as judges take them. */
#ifndef PUZZLED_SERVER_CLI_TEST_SET_H
#define PUZZLED_SERVER_CLI_TEST_SET_H

#include "server/cli/local.h"

/* Writes nothing if one of its files exists. Returns the exit status. */
int test_set_write(Local *local, const char *folder);

#endif
