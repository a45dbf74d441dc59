/* Whole numbers in flags, headers and queries. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The value of a string of digits and nothing else, at most INT64_MAX; otherwise -1. */
static inline int64_t digits_value(const char *text) {
    size_t length = strspn(text, "0123456789");
    return length > 0 && text[length] == '\0' ? strtoll(text, NULL, 10) : -1;
}
