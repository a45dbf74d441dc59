/* Text that grows within a budget. */
#pragma once

#include "server/api/formats/span.h"
#include "solvers/vector.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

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
