/* cmocka, after the headers that it needs. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "tests/reference/families.h"
#include "tests/reference/injector.h"
#include "tests/reference/textbook.h"
#include "tests/reference/verify.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
/* The variable ONLY, if it is set, is a part of the names of the tests to run. */
#define RUN_TESTS(tests) (choose_tests(), cmocka_run_group_tests(tests, NULL, NULL))
#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* The plain build runs every seed, and the sanitized one the first tenth. A count of how often a
 * rule was exercised holds for every seed, so only the plain build checks it. */
#ifdef SHARE_OF_SEEDS
#define SEEDS(all) ((all) / 10)
#define assert_exercised(times, least) ((void)(times))
#else
#define SEEDS(all) (all)
#define assert_exercised(times, least) assert_in_range(times, least, INT32_MAX)
#endif

static inline void choose_tests(void) {
    static char pattern[256];
    const char *part = getenv("ONLY");
    snprintf(pattern, sizeof pattern, "*%s*", part != NULL ? part : "");
    cmocka_set_test_filter(pattern);
}

/* An arena whose every piece the sanitizers can see. */
static inline Arena test_arena(void) {
    static Budget budget;
    budget = BUDGET_UNLIMITED;
    budget.separate_blocks = true;
    return (Arena){.budget = &budget};
}

typedef enum {
    NO_MORE_TIME,
    NO_MORE_MEMORY,
    ONE_REFUSAL,
    SHORTAGES
} Shortage;

/* `expected` is the status that the shortage should give. */
typedef void Attempt(const void *subject, const Budget *budget, SolveStatus expected);

/* Calls `attempt` with a budget that runs out at every `stride`th point in turn, until one is
 * enough. Checks that nothing leaks. */
static inline void run_out_at_some_points(Attempt *attempt, const void *subject, Shortage shortage,
                                          int64_t stride) {
    FaultInjector injector = {.ran_out = true};
    for (int64_t point = 0; injector.ran_out; point += stride) {
        injector = (FaultInjector){
            .polls_left = shortage == NO_MORE_TIME ? point : ENDLESS,
            .allocations_left = shortage == NO_MORE_TIME ? ENDLESS : point,
            .refuses_once = shortage == ONE_REFUSAL,
        };
        Budget budget = injector_budget(&injector);
        attempt(subject, &budget, shortage == NO_MORE_TIME ? SOLVE_STOPPED : SOLVE_OUT_OF_MEMORY);
        assert_int_equal(injector.bytes_lent, 0);
    }
}

static inline void run_out_at_each_point(Attempt *attempt, const void *subject) {
    for (Shortage shortage = 0; shortage < SHORTAGES; shortage++) {
        run_out_at_some_points(attempt, subject, shortage, 1);
    }
}
