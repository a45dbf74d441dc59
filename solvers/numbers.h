/* Small integer helpers. */
#pragma once

#include <stdint.h>

/* Stands where an index would, for "there is none". */
enum {
    NONE = -1
};

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* `divisor` is positive. */
static inline int32_t divide_rounding_up(int32_t value, int32_t divisor) {
    return value / divisor + (value % divisor > 0);
}
