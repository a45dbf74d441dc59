/* The graph as the search sees it. */
#pragma once

#include "solvers/hunters/hunters.h"

typedef struct {
    Bits all;
    Bits to[HUNTERS_MAX_NODES];   /* by node: where a monkey there can be next */
    Bits from[HUNTERS_MAX_NODES]; /* by node: where a monkey there can have been */
} Adjacency;

/* A node without a way out gets a loop. */
void adjacency_build(EdgeList graph, bool directed, Adjacency *adjacency);

/* The same with time running backwards. */
void adjacency_reverse(const Adjacency *adjacency, Adjacency *reversed);

static inline Bits adjacency_spread(const Bits *neighbours, Bits nodes) {
    Bits reached = 0;
    while (nodes != 0) {
        reached |= neighbours[bits_pop(&nodes)];
    }
    return reached;
}

static inline Bits adjacency_jump(const Adjacency *adjacency, Bits positions) {
    return adjacency_spread(adjacency->to, positions);
}

/* The nodes that are linked to `nodes`, in either direction and however far. */
Bits adjacency_component(const Adjacency *adjacency, Bits nodes);

/* Strands are the cyclic classes: monkeys in different ones never meet, as each strand jumps into
 * one strand, and no two into the same. A bipartite component has two, its colours. */
typedef struct {
    int32_t count;
    Bits nodes[HUNTERS_MAX_NODES];
} Strands;

void adjacency_strands(const Adjacency *adjacency, Strands *strands);

/* The first that holds any of `nodes`, which is not empty. */
static inline int32_t strands_holding(const Strands *strands, Bits nodes) {
    int32_t strand = 0;
    while ((strands->nodes[strand] & nodes) == 0) {
        strand++;
    }
    return strand;
}
