/* Prints bytes that someone else chose, so that they cannot act on a terminal. */
#ifndef PUZZLED_SERVER_CLI_VISIBLE_H
#define PUZZLED_SERVER_CLI_VISIBLE_H

#include "server/api/formats/text.h"

#include <stdio.h>

/* Control characters, and bytes that are not UTF-8, come out as \xNN. */
void print_visibly(Span text, FILE *out);

#endif
