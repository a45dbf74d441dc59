/* `generate --to`: a folder of inputs and outputs, as judges take them. */
#pragma once

#include "server/cli/local.h"

/* Writes nothing if one of its files exists. Returns the exit status. */
int test_set_write(Local *local, const char *folder);
