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
