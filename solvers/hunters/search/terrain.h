/* The graph as the search sees it. */
#ifndef PUZZLED_SOLVERS_HUNTERS_SEARCH_TERRAIN_H
#define PUZZLED_SOLVERS_HUNTERS_SEARCH_TERRAIN_H

#include "solvers/hunters/hunters.h"

typedef struct {
    Bits all;
    Bits to[HUNTERS_MAX_NODES];   /* by node: where a monkey there can be next */
    Bits from[HUNTERS_MAX_NODES]; /* by node: where a monkey there can have been */
} Terrain;

/* A node without a way out gets a loop. */
void terrain_build(EdgeList graph, bool directed, Terrain *terrain);

/* The same with time running backwards. */
void terrain_reverse(const Terrain *terrain, Terrain *reversed);

static inline Bits terrain_spread(const Bits *neighbours, Bits nodes) {
    Bits reached = 0;
    while (nodes != 0) {
        reached |= neighbours[bits_pop(&nodes)];
    }
    return reached;
}

static inline Bits terrain_jump(const Terrain *terrain, Bits positions) {
    return terrain_spread(terrain->to, positions);
}

/* The nodes that are linked to `nodes`, in either direction and however far. */
Bits terrain_component(const Terrain *terrain, Bits nodes);

/* Strands are the cyclic classes: monkeys in different ones never meet, as each strand jumps into
 * one strand, and no two into the same. A bipartite component has two, its colours. */
typedef struct {
    int32_t count;
    Bits nodes[HUNTERS_MAX_NODES];
} Strands;

void terrain_strands(const Terrain *terrain, Strands *strands);

/* The first that holds any of `nodes`, which is not empty. */
static inline int32_t strands_holding(const Strands *strands, Bits nodes) {
    int32_t strand = 0;
    while ((strands->nodes[strand] & nodes) == 0) {
        strand++;
    }
    return strand;
}

#endif
