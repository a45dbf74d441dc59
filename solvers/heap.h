/* A priority queue of items by rank, over the caller's array. The least rank, then the least item,
 * comes first, so that no result depends on the order of pushes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint64_t HeapEntry;

typedef struct {
    HeapEntry *entries;
    size_t count;
} Heap;

/* The array must have room for one more entry. `item` must not be negative. */
void heap_push(Heap *heap, int32_t rank, int32_t item);

/* These two need a heap that is not empty. */
int32_t heap_least_rank(const Heap *heap);
int32_t heap_pop(Heap *heap);
