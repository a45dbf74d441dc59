#include "server/api/formats/text.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    INTEGER_BYTES = sizeof "-9223372036854775808"
};

Text text_create(const Budget *budget) {
    return (Text){.chars = VECTOR_OF(char, budget)};
}

void text_release(Text *text) {
    vector_release(&text->chars);
    text->failed = false;
}

/* Where the next `length` bytes may be written; NULL after a failure. */
static char *room_for(Text *text, size_t length) {
    Vector *chars = &text->chars;
    if (!text->failed && length >= chars->capacity - chars->count) {
        text->failed = !vector_reserve(chars, length + 1);
    }
    return text->failed ? NULL : (char *)chars->items + chars->count;
}

void text_add_bytes(Text *text, const void *bytes, size_t length) {
    char *room = room_for(text, length);
    if (room != NULL) {
        memcpy(room, bytes, length);
        text->chars.count += length;
    }
}

void text_add_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = room_for(text, length + 1);
    if (room != NULL) {
        va_start(arguments, format);
        vsnprintf(room, length + 1, format, arguments);
        va_end(arguments);
        text->chars.count += length;
    }
}

/* Writes backwards from `end` and returns the start. Long lists spend their time here. */
static char *write_integer(char *end, int64_t value) {
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--end = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (value < 0) {
        *--end = '-';
    }
    return end;
}

void text_add_integer(Text *text, int64_t value) {
    char digits[INTEGER_BYTES];
    const char *start = write_integer(digits + INTEGER_BYTES, value);
    text_add_bytes(text, start, (size_t)(digits + INTEGER_BYTES - start));
}

void text_add_line(Text *text, const int32_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) {
            text_add_char(text, ' ');
        }
        text_add_integer(text, values[i]);
    }
    text_add_char(text, '\n');
}
