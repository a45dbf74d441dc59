/* Text that grows within a budget. */
#pragma once

#include "solvers/vector.h"

#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Bytes that someone else owns. */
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

/* After one refusal of memory, `failed` stays set, so writers need not check each step. */
typedef struct {
    Vector chars;
    bool failed;
} Text;

Text text_create(const Budget *budget);

/* Gives the memory back and leaves the text empty and usable. */
void text_release(Text *text);

/* Valid until the text grows. */
static inline Span text_span(const Text *text) {
    const char *start = text->chars.count > 0 ? text->chars.items : "";
    return (Span){start, start + text->chars.count};
}

void text_add_bytes(Text *text, const void *bytes, size_t length);

static inline void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_span(Text *text, Span span) {
    text_add_bytes(text, span.start, span_length(span));
}

static inline void text_add_char(Text *text, char byte) {
    if (text->chars.count < text->chars.capacity) {
        ((char *)text->chars.items)[text->chars.count++] = byte;
    } else {
        text_add_bytes(text, &byte, 1);
    }
}

PRINTF_LIKE(2) void text_add_format(Text *text, const char *format, ...);

void text_add_integer(Text *text, int64_t value);

/* The numbers with a space between, then a line end. */
void text_add_line(Text *text, const int32_t *values, int32_t count);
