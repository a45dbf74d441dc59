#include "solvers/hunters/search/subsets.h"

#include <string.h>

enum {
    WORDS = 4,
    SETS_PER_BLOCK = 64 * WORDS,
    ROWS_PER_CHECK = 4,
};

typedef struct {
    Bits lacks[HUNTERS_MAX_NODES][WORDS]; /* by node: the sets without it */
    Bits used[WORDS];
    int32_t cost[SETS_PER_BLOCK];
} Block;

Subsets subsets_create(const Budget *budget) {
    return (Subsets){.blocks = VECTOR_OF(Block, budget)};
}

bool subsets_add(Subsets *subsets, Bits set, int32_t cost) {
    int32_t place = subsets->count % SETS_PER_BLOCK;
    if (place == 0 && vector_push(&subsets->blocks) == NULL) {
        return false;
    }
    Block *block = (Block *)subsets->blocks.items + subsets->blocks.count - 1;
    if (place == 0) {
        memset(block->lacks, 0xff, sizeof block->lacks);
        memset(block->used, 0, sizeof block->used);
    }
    block->used[place / 64] |= bits_only(place % 64);
    block->cost[place] = cost;
    for (Bits left = set; left != 0;) {
        block->lacks[bits_pop(&left)][place / 64] &= ~bits_only(place % 64);
    }
    subsets->members |= set;
    subsets->count++;
    return true;
}

/* `barred_count` is a multiple of ROWS_PER_CHECK. */
static bool block_holds(const Block *block, const int32_t *barred, int32_t barred_count,
                        int32_t cost) {
    Bits left[WORDS];
    memcpy(left, block->used, sizeof left);
    for (const int32_t *rows = barred; rows < barred + barred_count; rows += ROWS_PER_CHECK) {
        Bits any = 0;
        for (int word = 0; word < WORDS; word++) {
            left[word] &= block->lacks[rows[0]][word] & block->lacks[rows[1]][word] &
                          block->lacks[rows[2]][word] & block->lacks[rows[3]][word];
            any |= left[word];
        }
        if (any == 0) {
            return false;
        }
    }
    for (int word = 0; word < WORDS; word++) {
        while (left[word] != 0) {
            if (block->cost[64 * word + bits_pop(&left[word])] <= cost) {
                return true;
            }
        }
    }
    return false;
}

bool subsets_hold(const Subsets *subsets, Bits set, int32_t cost) {
    int32_t barred[HUNTERS_MAX_NODES];
    int32_t count = bits_list(subsets->members & ~set, barred);
    for (; count % ROWS_PER_CHECK != 0; count++) {
        barred[count] = barred[0];
    }
    /* Newest first: a search meets smaller sets as it goes on. */
    for (size_t block = subsets->blocks.count; block > 0; block--) {
        if (block_holds((const Block *)subsets->blocks.items + block - 1, barred, count, cost)) {
            return true;
        }
    }
    return false;
}
