/* Reads the judges' format: integers with white space between. They saturate at 32 bits. */
#pragma once

#include "server/api/formats/body.h"

/* A copy remembers a position. */
typedef struct {
    Call *call;
    Span text;
    const char *at; /* the next word or list, or the end */
    bool in_lists;  /* see lists.h */
} Scanner;

/* The length of the white space at `at`, or 0. */
int space_length(const char *at, const char *end);

/* Takes the first word from `text`, and the space around it. Empty if there is none. */
Span word_take(Span *text);

/* A sign, digits, and perhaps a point and zeros. */
MUST_USE bool word_integer(Span word, int32_t *value);

MUST_USE bool scanner_open(Call *call, Scanner *scanner);

static inline bool scanner_at_end(const Scanner *scanner) {
    return scanner->at == scanner->text.end;
}

/* The most integers that the rest of the text can hold, so that a count alone claims no memory. */
static inline int64_t scanner_most_left(const Scanner *scanner) {
    return (scanner->text.end - scanner->at) / 2 + 1;
}

/* Reads `count` integers. `what` names one of them, for the error. */
MUST_USE bool scanner_read(Scanner *scanner, const char *what, int32_t count, int32_t *into);

/* These two refuse the text where `what` is due, and return false. */
bool scanner_refuse_word(const Scanner *scanner, Span word, const char *what);
bool scanner_refuse_end(const Scanner *scanner, const char *what);

/* Passes as many zeros as `closing` has words, if they come next. */
MUST_USE bool scanner_skip_zeros(Scanner *scanner, const char *closing);

/* Passes the next line if it has the look of a judge's output: one word, or a count and a colon. */
MUST_USE bool scanner_skip_answer(Scanner *scanner);

/* Refuses any text that is left after the words `closing`. */
MUST_USE bool scanner_finish(Scanner *scanner, const char *closing);

/* Where the word begins that comes `skipped` words after `from`. */
const char *scanner_word_after(Scanner from, int64_t skipped);
