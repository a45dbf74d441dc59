#include "solvers/budget.h"

#include <stdlib.h>

static void *resize_on_heap(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    (void)context;
    (void)old_bytes;
    if (new_bytes == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_bytes);
}

static bool never_stop(void *context) {
    (void)context;
    return false;
}

const Budget BUDGET_UNLIMITED = {.resize = resize_on_heap, .should_stop = never_stop};

void *budget_grow(const Budget *budget, void *block, size_t old_bytes, size_t new_bytes) {
    if (!budget_spend(budget, (int64_t)(new_bytes - old_bytes))) {
        return NULL;
    }
    return budget->resize(budget->context, block, old_bytes, new_bytes);
}

void budget_free(const Budget *budget, void *block, size_t bytes) {
    if (block != NULL) {
        budget->resize(budget->context, block, bytes, 0);
    }
}
