/* Reads the judges' format: integers with white space between. They saturate at 32 bits. */
#pragma once

#include "server/api/formats/body.h"

/* A copy remembers a position. */
typedef struct {
    Call *call;
    Span rest;                   /* from the next word or list on */
    bool in_lists;               /* see lists.h */
    const char *after_last_list; /* where the text before the next list begins */
} Scanner;

/* It pays for a first pass over plain numbers. */
MUST_USE bool scanner_open(Call *call, Scanner *scanner);

/* Pays for one more pass over the rest of the text. */
MUST_USE bool scanner_spend(const Scanner *scanner);

static inline bool scanner_at_end(const Scanner *scanner) {
    return span_length(scanner->rest) == 0;
}

/* The most integers that the rest of the text can hold, so that a count alone claims no memory. */
static inline int64_t scanner_most_left(const Scanner *scanner) {
    return (int64_t)span_length(scanner->rest) / 2 + 1;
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

/* Where the word begins that comes `skipped` words after `from`. */
const char *scanner_word_after(Scanner from, int64_t skipped);
