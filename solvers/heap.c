#include "solvers/heap.h"

enum {
    ITEM_BITS = 32
};

static void sift_up(Heap *heap, size_t hole, HeapEntry entry) {
    while (hole > 0 && heap->entries[(hole - 1) / 2] > entry) {
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->entries[hole] = entry;
}

void heap_push(Heap *heap, int32_t rank, int32_t item) {
    HeapEntry unsigned_rank = (HeapEntry)((int64_t)rank - INT32_MIN);
    sift_up(heap, heap->count++, unsigned_rank << ITEM_BITS | (HeapEntry)item);
}

int32_t heap_least_rank(const Heap *heap) {
    return (int32_t)((int64_t)(heap->entries[0] >> ITEM_BITS) + INT32_MIN);
}

int32_t heap_pop(Heap *heap) {
    HeapEntry *entries = heap->entries;
    int32_t item = (int32_t)(entries[0] & INT32_MAX);
    size_t last = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        child += entries[child + 1] < entries[child] && child + 1 < last;
        entries[hole] = entries[child];
        hole = child;
    }
    sift_up(heap, hole, entries[last]);
    return item;
}
