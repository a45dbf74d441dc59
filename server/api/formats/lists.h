/* Reads lists of numbers out of test code in any language, by one rule: only the innermost pairs of
 * [], {} or () count, and only if a number stands in them. A digit in a name is no number. */
#pragma once

#include "server/api/formats/scanner.h"

/* If the text has a bracket, sets scanner->in_lists and moves to the first list. */
MUST_USE bool lists_open(Scanner *scanner);

/* Reads the next list. It sets `*length`, and stores as many numbers as `into` has `room` for.
 * `what` names the list, for the error. */
MUST_USE bool lists_read(Scanner *scanner, const char *what, int32_t room, int32_t *into,
                         int32_t *length);

/* The scanner after so many lists, which must be there. */
Scanner lists_skip(Scanner from, int32_t count);

/* If the next list is the first pair in a list that the text calls `name`, and the next list with
 * either name is called `next_name`: how many lists come before that one. Otherwise 0. */
int32_t lists_count_pairs(Scanner from, const char *name, const char *next_name);

/* Where a number stands in the next list. NONE gives the list itself. */
const char *lists_locate(Scanner from, int32_t index);
