#include "server/cli/stress/supply.h"

#include "server/api/cases.h"

enum {
    LEAST_PORTION = 48,
    TINY_SHARE = 6, /* at most one puzzle in this many */
};

/* A case that is being filled. */
typedef struct {
    Case *test;
    int32_t room;
} OpenCase;

/* Light and heavy puzzles never share a case. */
typedef struct {
    Suite *suite;
    OpenCase light;
    OpenCase heavy;
} Portion;

static bool place(Supply *supply, Portion *portion, const void *specimen) {
    const Puzzle *puzzle = supply->series.call->route->puzzle;
    bool is_heavy = puzzle->generator->measure(specimen).work > LIGHT_WORK;
    OpenCase *open = is_heavy ? &portion->heavy : &portion->light;
    if (open->test == NULL || open->test->count == open->room) {
        int32_t index = suite_cases(portion->suite).count;
        open->room = min32(supply->most_puzzles, cases_in_file(puzzle, index));
        open->test = case_create(supply->series.call, open->room);
        if (!suite_add(portion->suite, open->test)) {
            return false;
        }
    }
    open->test->number = ++supply->made;
    return case_add_specimen(open->test, specimen);
}

static bool place_the_smallest(Supply *supply, Portion *portion) {
    const Generator *generator = supply->series.call->route->puzzle->generator;
    void *specimen = supply->series.specimen;
    bool placed = true;
    while (placed && generator->enumerate != NULL && supply->made < supply->wanted / TINY_SHARE &&
           generator->enumerate(supply->made, specimen)) {
        placed = place(supply, portion, specimen);
    }
    return placed;
}

static bool place_the_next(Supply *supply, Portion *portion) {
    int32_t end = min32(supply->made + max32(LEAST_PORTION, supply->made / 2), supply->wanted);
    bool placed = true;
    while (placed && supply->made < end) {
        placed =
            series_next(&supply->series) != NULL && place(supply, portion, supply->series.specimen);
    }
    return placed;
}

CaseRange supply_next(Supply *supply, Suite *suite) {
    int32_t first = suite_cases(suite).count;
    Portion portion = {.suite = suite};
    bool placed = supply->series.specimen != NULL || call_out_of_memory(supply->series.call);
    if (placed && first == 0) {
        placed = place_the_smallest(supply, &portion);
    }
    if (placed && suite_cases(suite).count == first) {
        placed = place_the_next(supply, &portion);
    }
    CaseRange added = range_from(suite_cases(suite), first);
    range_sort(added);
    return placed ? added : (CaseRange){0};
}
