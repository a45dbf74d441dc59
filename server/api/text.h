/* Builds a reply. Replies are written directly: a jansson tree of a long list would take seven
 * times as long and far more memory. */
#ifndef PUZZLED_SERVER_API_TEXT_H
#define PUZZLED_SERVER_API_TEXT_H

#include "solvers/vector.h"

#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* After one refusal of memory, `failed` stays set, so writers need not check each step. */
typedef struct {
    Vector chars;
    bool failed;
} Text;

Text text_create(const Budget *budget);

/* Gives the memory back and leaves the text empty and usable. */
void text_release(Text *text);

void text_add_bytes(Text *text, const void *bytes, size_t length);

static inline void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

PRINTF_LIKE(2) void text_add_format(Text *text, const char *format, ...);

/* `prefix`, then the number. */
void text_add_integer(Text *text, const char *prefix, int64_t value);

/* `prefix`, then a JSON array. */
void text_add_list(Text *text, const char *prefix, const int32_t *values, int32_t count);

/* One byte of UTF-8, as it must stand inside a JSON string. */
void text_add_escaped(Text *text, char byte);

static inline const char *comma_before(int64_t index) {
    return index == 0 ? "" : ",";
}

static inline const char *json_truth(bool value) {
    return value ? "true" : "false";
}

#endif
