/* Sheep puzzles within the contest's limits: at most two children a node, and parents first. */
#pragma once

#include "solvers/recipe.h"
#include "solvers/sheep/sheep.h"

enum {
    SHEEP_CONTEST_LEAST_NODES = 2,
    SHEEP_CONTEST_NODES = 17,
    SHEEP_CONTEST_CHILDREN = 2,
};

typedef struct {
    int32_t node_count;
    int32_t animals[SHEEP_CONTEST_NODES];
    Edge edges[SHEEP_CONTEST_NODES - 1];
} SheepSpecimen;

static inline EdgeList sheep_specimen_tree(const SheepSpecimen *specimen) {
    return (EdgeList){specimen->node_count, specimen->node_count - 1, specimen->edges};
}

static inline int32_t sheep_specimen_children(const SheepSpecimen *specimen, int32_t node) {
    int32_t count = 0;
    for (int32_t edge = 0; edge < specimen->node_count - 1; edge++) {
        count += specimen->edges[edge].ends[0] == node;
    }
    return count;
}

MUST_USE SolveStatus sheep_generate(Recipe recipe, const Budget *budget, SheepSpecimen *specimen);

/* Every tree of up to five nodes, by rising size; false past the last. */
MUST_USE bool sheep_enumerate(int32_t index, SheepSpecimen *specimen);

/* About how many walks there are, which is what a search with no memo tries. */
int64_t sheep_work(const SheepSpecimen *specimen);

MUST_USE Shrinking sheep_shrink(const SheepSpecimen *specimen, int32_t attempt,
                                SheepSpecimen *smaller);
