#include "server/cli/stress/suite.h"

#include <stdlib.h>

bool suite_borrow(Suite *suite, Case *test) {
    Case **place = vector_push(suite);
    if (place == NULL) {
        return call_out_of_memory(test->call);
    }
    *place = test;
    return true;
}

bool suite_add(Suite *suite, Case *test) {
    if (test != NULL && suite_borrow(suite, test)) {
        return true;
    }
    case_destroy(test);
    return false;
}

void suite_clear(Suite *suite) {
    CaseRange all = suite_cases(suite);
    for (int32_t i = 0; i < all.count; i++) {
        case_destroy(all.cases[i]);
    }
    vector_release(suite);
}

static int by_work(const void *first, const void *second) {
    const Case *a = *(Case *const *)first;
    const Case *b = *(Case *const *)second;
    if (a->work != b->work) {
        return a->work < b->work ? -1 : 1;
    }
    if (a->input.chars.count != b->input.chars.count) {
        return a->input.chars.count < b->input.chars.count ? -1 : 1;
    }
    return a->number - b->number;
}

void range_sort(CaseRange range) {
    if (range.count > 0) {
        qsort(range.cases, (size_t)range.count, sizeof(Case *), by_work);
    }
}

void range_reverse(CaseRange range) {
    for (int32_t low = 0, high = range.count - 1; low < high; low++, high--) {
        Case *moved = range.cases[low];
        range.cases[low] = range.cases[high];
        range.cases[high] = moved;
    }
}

int32_t range_count_up_to(CaseRange range, int64_t work) {
    int32_t count = 0;
    while (count < range.count && range.cases[count]->work <= work) {
        count++;
    }
    return count;
}
