/* What is left once everything free is taken: a tree of wolves alone. Each is skipped, paid for,
 * or taken free. Wolves that a walk takes all or none of stand as one. */
#pragma once

#include "solvers/sheep/search/needs.h"
#include "solvers/sheep/search/walk.h"

/* Where a wolf hangs from its parent in the pack. */
typedef enum {
    BELOW_WOLF,  /* open however the parent is entered */
    BELOW_SHEEP, /* below the parent's own sheep, so open only if the parent is free */
} Branch;

typedef struct {
    int32_t node; /* of several that are paid for in a row, the last */
    int32_t need;
    int32_t sheep;       /* that it brings if it is free */
    int32_t payments;    /* that it takes otherwise; 0 if paying could lead to no sheep */
    int32_t least_slack; /* with less, its subtree brings no sheep */
    int32_t most_slack;  /* no walk enters it with more slack */
    bool is_forced;      /* only the plans that enter it are wanted; so is each of its ancestors */
    int32_t parent;
    Branch branch;
    int32_t first_child[2]; /* by branch */
    int32_t next_sibling;
} Wolf;

/* Holds only the wolves that can be reached and that lead to a sheep. */
typedef struct {
    Wolf *wolves; /* parents first; wolves[0] stands for the visited part, and is free */
    int32_t count;
    int32_t slack;
    int32_t lowest_slot;         /* that any payment can use; above `slack` if there is none */
    int32_t sheep;               /* of all its wolves */
    int32_t sheep_divisor;       /* the greatest that is common to them */
    const int32_t *parent_nodes; /* the puzzle's, by node */
} Pack;

static inline bool wolf_can_be_free(const Wolf *wolf) {
    return wolf->need <= wolf->most_slack;
}

/* The least by which the slack falls when the wolf is entered. */
static inline int32_t wolf_least_loss(const Wolf *wolf) {
    return wolf_can_be_free(wolf) ? 0 : wolf->payments;
}

/* `walk` has taken all that is free and paid for nothing. False when out of memory. */
MUST_USE bool pack_gather(const Walk *walk, const Needs *needs, Arena *arena, Pack *pack);

/* A copy without the subtrees of the wolves whose `new_index` is NONE. It sets that for every wolf.
 * False when out of memory. */
MUST_USE bool pack_without(const Pack *pack, int32_t *new_index, Arena *arena, Pack *smaller);

/* The most sheep that a plan can have, if it has no more than `sheep`. */
static inline int64_t pack_round_down(const Pack *pack, int64_t sheep) {
    return sheep - sheep % max32(1, pack->sheep_divisor);
}

/* Leaves only the plans that enter this wolf. */
void pack_force(Pack *pack, int32_t index);
