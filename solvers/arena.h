/* Memory that is taken piece by piece and given back at once, so that no error path can leak. */
#ifndef PUZZLED_SOLVERS_ARENA_H
#define PUZZLED_SOLVERS_ARENA_H

#include "solvers/budget.h"

/* Start with `Arena arena = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    struct ArenaBlock *blocks;
    char *unused;
    size_t unused_bytes;
    size_t held_bytes;
} Arena;

/* Uninitialised room for `count` items, aligned for pointers and 64-bit numbers; NULL if refused.
 */
MUST_USE void *arena_take(Arena *arena, size_t count, size_t item_bytes);
MUST_USE void *arena_take_zeroed(Arena *arena, size_t count, size_t item_bytes);

/* Ends the life of all that was taken. The arena can be used again. */
void arena_release(Arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_take(arena, (size_t)(count), sizeof(type)))
#define ARENA_ZEROED(arena, type, count)                                                           \
    ((type *)arena_take_zeroed(arena, (size_t)(count), sizeof(type)))

#endif
