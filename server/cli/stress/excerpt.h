/* Takes a program's text apart, and prints as much of it as suits one screen. */
#pragma once

#include "server/api/formats/text.h"

#include <stdio.h>

/* The next line that is not blank, without its line end. Empty if there is none. */
Span line_take(Span *text);

/* How many are not blank. */
int32_t lines_count(Span text);

/* Whether `text` opens with the words of `start`. A judge takes no note of the spacing. */
bool opens_with_words(Span text, Span start);
bool same_words(Span a, Span b);

/* The first `most_lines`, beside the label. */
void excerpt_print(const char *label, Span text, int32_t most_lines, FILE *out);

/* The first and the last lines, since a language may put its message at either end. Of the stack
 * frames, only a few that name `file`. The label and the file may be NULL. */
void excerpt_print_messages(const char *label, Span text, const char *file, FILE *out);

/* All of it up to MOST_OUTPUT_BYTES, under the heading. Nothing if it is empty. */
void excerpt_print_whole(const char *heading, Span text, FILE *out);
