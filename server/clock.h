/* Time, in microseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

#define NEVER INT64_MAX
#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

static inline Micros clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline Micros clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}
