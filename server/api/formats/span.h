/* Bytes that someone else owns, and the words and numbers in them. */
#pragma once

#include "solvers/numbers.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *start;
    const char *end;
} Span;

static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.start);
}

static inline Span span_of(const char *string) {
    return (Span){string, string + strlen(string)};
}

static inline bool span_equals(Span a, Span b) {
    return span_length(a) == span_length(b) && memcmp(a.start, b.start, span_length(a)) == 0;
}

/* Where `part` first stands in the span, or NULL. A NULL part stands nowhere. */
static inline const char *span_find(Span span, const char *part) {
    return part != NULL ? memmem(span.start, span_length(span), part, strlen(part)) : NULL;
}

static inline bool span_has_line_end(Span span) {
    return span_find(span, "\n") != NULL || span_find(span, "\r") != NULL;
}

bool span_skip_prefix(Span *text, const char *prefix);

/* Without the white space at its start. */
Span span_after_space(Span text);

static inline bool span_is_blank(Span text) {
    return span_after_space(text).start == text.end;
}

/* The quote that closes the JSON string with which `text` opens, or NULL. */
const char *span_closing_quote(Span text);

/* Takes the first word from `text`, and the space around it. Empty if there is none. */
Span word_take(Span *text);

/* A sign, digits, and perhaps a point and zeros. It saturates at 32 bits. */
bool word_integer(Span word, int32_t *value);

/* A digit in a name is no number. */
bool span_has_number(Span text);

/* For flags, headers and queries: the value of digits alone, at most INT64_MAX; otherwise -1. */
int64_t digits_value(const char *text);
