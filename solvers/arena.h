/* Memory that is taken piece by piece and given back at once, so that no error path can leak. */
#pragma once

#include "solvers/budget.h"

enum {
    ARENA_ALIGNMENT = 8
};

/* Start with `Arena arena = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    struct ArenaBlock *blocks;
    char *unused_end;
    size_t unused_bytes;
    size_t held_bytes;
} Arena;

/* The slow path of arena_take. */
MUST_USE void *arena_take_from_new_block(Arena *arena, size_t bytes);

/* Uninitialised room for `count` items, aligned for pointers and 64 bits; NULL if refused. */
MUST_USE static inline void *arena_take(Arena *arena, size_t count, size_t item_bytes) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_bytes, &bytes)) {
        return NULL;
    }
    if (bytes >= arena->unused_bytes) {
        return arena_take_from_new_block(arena, bytes);
    }
    /* The unused part is aligned at both ends, so what is left of it decides the padding. */
    char *piece = arena->unused_end - arena->unused_bytes;
    arena->unused_bytes = (arena->unused_bytes - bytes) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    return piece;
}

MUST_USE void *arena_take_zeroed(Arena *arena, size_t count, size_t item_bytes);

/* Ends the life of all that was taken. The arena can be used again. */
void arena_release(Arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_take(arena, (size_t)(count), sizeof(type)))
#define ARENA_ZEROED(arena, type, count)                                                           \
    ((type *)arena_take_zeroed(arena, (size_t)(count), sizeof(type)))
