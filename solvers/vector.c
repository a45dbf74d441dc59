#include "solvers/vector.h"

#include <stdint.h>

enum {
    SPARE_BYTES = 256
};

bool vector_grow_to(Vector *vector, size_t capacity) {
    void *items = budget_grow(vector->budget, vector->items, vector->capacity * vector->item_bytes,
                              capacity * vector->item_bytes);
    if (items == NULL) {
        return false;
    }
    vector->items = items;
    vector->capacity = capacity;
    return true;
}

bool vector_reserve(Vector *vector, size_t extra) {
    if (extra <= vector->capacity - vector->count) {
        return true;
    }
    /* Callers index items with int32_t. */
    size_t most = SIZE_MAX / 2 / vector->item_bytes;
    most = most < INT32_MAX ? most : INT32_MAX;
    if (extra > most - vector->count) {
        return false;
    }
    size_t capacity = vector->count + extra + vector->count / 2 + SPARE_BYTES / vector->item_bytes;
    return vector_grow_to(vector, capacity < most ? capacity : most);
}

void vector_release(Vector *vector) {
    budget_free(vector->budget, vector->items, vector->capacity * vector->item_bytes);
    *vector = (Vector){.budget = vector->budget, .item_bytes = vector->item_bytes};
}
