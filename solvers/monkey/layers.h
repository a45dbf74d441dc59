/* A tree's nodes, by how many rounds of stripping its leaves they outlast. */
#pragma once

#include "solvers/graph.h"

enum {
    LEAF,
    TWIG,
    SPINE
};

typedef struct {
    const uint8_t *of_node;
    int32_t twig_count;
    int32_t spine_count;
    int32_t fork; /* the first node with three spine neighbours; NONE if the spine is a path */
} Layers;

/* False when out of memory. */
MUST_USE bool layers_find(const Graph *tree, Arena *arena, Layers *layers);
