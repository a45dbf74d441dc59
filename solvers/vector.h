/* An array that grows within a budget. */
#pragma once

#include "solvers/budget.h"

typedef struct {
    const Budget *budget;
    size_t item_bytes;
    void *items; /* moves when the vector grows */
    size_t count;
    size_t capacity;
} Vector;

#define VECTOR_OF(type, from_budget) ((Vector){.budget = (from_budget), .item_bytes = sizeof(type)})

/* Makes room for `extra` items after the last. On refusal the vector is unchanged. */
MUST_USE bool vector_reserve(Vector *vector, size_t extra);

/* For a caller that chooses the new capacity itself. It must be greater than the old. */
MUST_USE bool vector_grow_to(Vector *vector, size_t capacity);

/* Appends one uninitialised item and returns it; NULL if refused. */
MUST_USE static inline void *vector_push(Vector *vector) {
    if (vector->count == vector->capacity && !vector_reserve(vector, 1)) {
        return NULL;
    }
    return (char *)vector->items + vector->count++ * vector->item_bytes;
}

/* Gives the memory back and leaves the vector empty and usable. */
void vector_release(Vector *vector);
