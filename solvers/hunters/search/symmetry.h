/* Equal trees that hang from one node, or stand alone, can trade places. Sets of positions that
 * differ only by such trades are as hard to clear, so the search keeps one of them. */
#pragma once

#include "solvers/hunters/search/adjacency.h"

/* A tree with an equal sibling has at most half the nodes, so a node is in at most six groups. */
enum {
    SYMMETRY_ENTRIES = 6 * HUNTERS_MAX_NODES
};

typedef struct {
    int32_t group_count; /* inner groups come before the groups that hold them */
    struct {
        int32_t tree_count;
        int32_t tree_size;
    } groups[HUNTERS_MAX_NODES];
    uint8_t nodes[SYMMETRY_ENTRIES]; /* tree after tree; equal trees use the same order */
} Symmetry;

void symmetry_find(const Adjacency *adjacency, Symmetry *symmetry);

/* The canonical form: `positions`, with each group's trees sorted by what they hold. */
Bits symmetry_canonical(const Symmetry *symmetry, Bits positions);
