#include "solvers/arena.h"

#include <stdint.h>
#include <string.h>

/* The smallest fits the sizes that allocators cache for each thread. */
enum {
    SMALLEST_BLOCK = 1000,
    LARGEST_SHARED_BLOCK = 1 << 20
};

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t bytes;
} ArenaBlock;

static char *add_block(Arena *arena, size_t payload_bytes) {
    size_t bytes = sizeof(ArenaBlock) + payload_bytes;
    ArenaBlock *block = budget_grow(arena->budget, NULL, 0, bytes);
    if (block == NULL) {
        return NULL;
    }
    *block = (ArenaBlock){.next = arena->blocks, .bytes = bytes};
    arena->blocks = block;
    arena->held_bytes += bytes;
    return (char *)(block + 1);
}

/* Blocks grow with the arena: small requests stay small, and large ones need few blocks. */
static size_t next_block_bytes(const Arena *arena) {
    size_t bytes = SMALLEST_BLOCK + arena->held_bytes / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    return bytes < LARGEST_SHARED_BLOCK ? bytes : LARGEST_SHARED_BLOCK;
}

void *arena_take_from_new_block(Arena *arena, size_t bytes) {
    if (bytes > SIZE_MAX / 4) {
        return NULL;
    }
    size_t block_bytes = next_block_bytes(arena);
    if (arena->budget->separate_blocks || bytes > block_bytes / 2) {
        return add_block(arena, bytes);
    }
    char *fresh = add_block(arena, block_bytes);
    if (fresh != NULL) {
        arena->unused_end = fresh + block_bytes;
        arena->unused_bytes = (block_bytes - bytes) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    }
    return fresh;
}

void *arena_take_zeroed(Arena *arena, size_t count, size_t item_bytes) {
    void *piece = arena_take(arena, count, item_bytes);
    return piece == NULL ? NULL : memset(piece, 0, count * item_bytes);
}

void arena_release(Arena *arena) {
    const Budget *budget = arena->budget;
    for (ArenaBlock *block = arena->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        budget_free(budget, block, block->bytes);
    }
    *arena = (Arena){.budget = budget};
}
