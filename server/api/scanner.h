/* Reads the judges' format: integers with white space between. They saturate at 32 bits. */
#ifndef PUZZLED_SERVER_API_SCANNER_H
#define PUZZLED_SERVER_API_SCANNER_H

#include "server/api/body.h"

/* A copy remembers a position. */
typedef struct {
    Call *call;
    Span text;
    const char *at; /* the next word, or the end */
} Scanner;

MUST_USE bool scanner_open(Call *call, Scanner *scanner);

static inline bool scanner_at_end(const Scanner *scanner) {
    return scanner->at == scanner->text.end;
}

/* Reads `count` integers. `what` names one of them, for the error. */
MUST_USE bool scanner_read(Scanner *scanner, const char *what, int32_t count, int32_t *into);

/* Refuses any text that is left; `last` names what should have been the end. */
MUST_USE bool scanner_finish(Scanner *scanner, const char *last);

/* If the call's problem points into the puzzle, gives it the line and column of the word that
 * comes `skipped` words after `from`. Returns false. */
bool scanner_blame(Scanner from, int64_t skipped);

#endif
