/* Prints bytes that someone else chose, so that they cannot act on a terminal. */
#pragma once

#include "server/api/formats/text.h"

#include <stdio.h>

/* Control characters, and bytes that are not UTF-8, come out as \xNN. */
void print_visibly(Span text, FILE *out);
