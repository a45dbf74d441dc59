/* Monkey puzzles within the contest's limits: connected, with no self-loop or repeated edge. */
#pragma once

#include "solvers/bits.h"
#include "solvers/monkey/monkey.h"
#include "solvers/recipe.h"

enum {
    MONKEY_CONTEST_NODES = 21,
    MONKEY_CONTEST_EDGES = MONKEY_CONTEST_NODES * (MONKEY_CONTEST_NODES - 1) / 2,
    MONKEY_CONTEST_CASES = 15, /* in one file */
};

typedef struct {
    int32_t node_count;
    int32_t edge_count;
    Edge edges[MONKEY_CONTEST_EDGES];
} MonkeySpecimen;

static inline EdgeList monkey_specimen_graph(const MonkeySpecimen *specimen) {
    return (EdgeList){specimen->node_count, specimen->edge_count, specimen->edges};
}

/* Adds the edge, unless it is a self-loop or is there already. */
void monkey_specimen_link(MonkeySpecimen *specimen, int32_t a, int32_t b);

/* Where a monkey on one of `positions` can be after a jump. */
Bits monkey_specimen_jump(const MonkeySpecimen *specimen, Bits positions);

MUST_USE SolveStatus monkey_generate(Recipe recipe, const Budget *budget, MonkeySpecimen *specimen);

MUST_USE Shrinking monkey_shrink(const MonkeySpecimen *specimen, int32_t attempt,
                                 MonkeySpecimen *smaller);
