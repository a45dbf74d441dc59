/* A back pointer records which wolves an option pays for. Options share their history, so it is one
 * index into a growing graph. NONE is the back pointer that pays for nothing. */
#pragma once

#include "solvers/heap.h"
#include "solvers/vector.h"

typedef struct {
    Vector steps;
} BackPointers;

BackPointers back_pointers_create(const Budget *budget);
void back_pointers_release(BackPointers *back_pointers);

/* Makes room for `count` calls of the next two functions. */
MUST_USE bool back_pointers_reserve(BackPointers *back_pointers, size_t count);
int32_t back_pointers_join(BackPointers *back_pointers, int32_t a, int32_t b);
int32_t back_pointers_pay(BackPointers *back_pointers, int32_t back_pointer, int32_t node,
                          int32_t slot);

/* Pushes the back pointer's nodes so that the highest slot comes first. It spoils the back
 * pointers. */
void back_pointers_unwind(BackPointers *back_pointers, int32_t back_pointer, Heap *payments);
