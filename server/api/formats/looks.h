/* What a refused body looks like. Nothing is accepted by its look; it only chooses the advice. */
#pragma once

#include "server/api/formats/span.h"

typedef enum {
    LOOK_UNKNOWN,
    LOOK_JSON, /* it opens as an object */
    LOOK_LIST_OF_PUZZLES,
    LOOK_PART_OF_JSON, /* it has fields, but something else comes first */
    LOOK_FENCED,       /* in a Markdown fence */
    LOOK_SHELL_QUOTES, /* a shell left the wrong quotes */
    LOOK_QUOTED,       /* one JSON string */
    LOOK_ESCAPED,      /* numbers, with a backslash and an n for each line end */
    LOOK_FORM,
    LOOK_FILE_NAME,
    LOOK_LISTS,
    LOOK_NUMBERS, /* a judge's text */
    LOOKS
} Look;

Look look_of(Span body);

/* The first character that an editor or a web page puts in place of a plain one, or NULL. It sets
 * `*name`, such as "a curly quote". */
const char *look_for_typography(Span body, const char **name);
