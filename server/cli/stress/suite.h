/* A list of cases, generated or given. */
#pragma once

#include "server/cli/stress/case.h"

/* It owns its cases, unless it borrows them all. */
typedef Vector Suite;

/* Some cases, in the order in which to run them. */
typedef struct {
    Case **cases;
    int32_t count;
} CaseRange;

static inline Suite suite_create(const Call *call) {
    return VECTOR_OF(Case *, call->arena.budget);
}

/* Valid until the suite grows. */
static inline CaseRange suite_cases(const Suite *suite) {
    return (CaseRange){suite->items, (int32_t)suite->count};
}

static inline CaseRange range_before(CaseRange range, int32_t end) {
    return (CaseRange){range.cases, min32(end, range.count)};
}

static inline CaseRange range_from(CaseRange range, int32_t first) {
    return first == 0 ? range : (CaseRange){range.cases + first, range.count - first};
}

/* False for NULL, and with the call's problem. It owns the case either way. */
bool suite_add(Suite *suite, Case *test);

/* The same for a suite that owns none. End that one with vector_release. */
bool suite_borrow(Suite *suite, Case *test);

/* Destroys the cases, and leaves the suite empty and usable. */
void suite_clear(Suite *suite);

/* By rising work. */
void range_sort(CaseRange range);
void range_reverse(CaseRange range);

/* Of a sorted range, how many have at most that work. */
int32_t range_count_up_to(CaseRange range, int64_t work);
