/* What is left once everything free is taken: a tree of wolves alone. Each is skipped, paid for,
 * or taken free, and each that is taken free brings exactly one sheep, its own. */
#pragma once

#include "solvers/sheep/search/needs.h"
#include "solvers/sheep/search/walk.h"

/* Paying with a slack of 1 leaves none, and then no wolf can be entered. */
enum {
    LOWEST_SLOT = 2
};

/* Where a wolf hangs from its parent in the pack. */
typedef enum {
    BELOW_WOLF,  /* open however the parent is entered */
    BELOW_SHEEP, /* below the parent's own sheep, so open only if the parent is free */
} Branch;

typedef struct {
    int32_t node;
    int32_t need;
    int32_t most_slack; /* no walk enters it with more slack */
    int32_t parent;
    Branch branch;
    int32_t first_child[2]; /* by branch */
    int32_t next_sibling;
} Wolf;

/* Holds only the wolves that can be reached and that lead to a sheep. */
typedef struct {
    Wolf *wolves; /* parents first; wolves[0] stands for the visited part */
    int32_t count;
    int32_t slack;
} Pack;

static inline bool wolf_can_be_free(const Wolf *wolf) {
    return wolf->need <= wolf->most_slack;
}

/* `walk` has taken all that is free and paid for nothing. False when out of memory. */
MUST_USE bool pack_gather(const Walk *walk, const Needs *needs, Arena *arena, Pack *pack);
