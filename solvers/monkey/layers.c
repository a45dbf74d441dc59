#include "solvers/monkey/layers.h"

#include <string.h>

/* Degrees saturate here. One byte a node keeps the tables of a huge tree in the cache. */
enum {
    FORK_DEGREE = 3
};

static void count_neighbours_within(const Graph *tree, const uint8_t *layer, uint8_t within,
                                    uint8_t *degree) {
    int32_t node_count = tree->given.node_count;
    const int32_t *parent = tree->parent;
    memset(degree, 0, (size_t)node_count);
    for (int32_t node = 1; node < node_count; node++) {
        int32_t above = parent[node];
        int32_t soon = parent[min32(node + GRAPH_LOOK_AHEAD, node_count - 1)];
        __builtin_prefetch(&layer[soon]);
        __builtin_prefetch(&degree[soon]);
        int linked = (layer[node] == within) & (layer[above] == within);
        degree[node] = (uint8_t)min32(degree[node] + linked, FORK_DEGREE);
        degree[above] = (uint8_t)min32(degree[above] + linked, FORK_DEGREE);
    }
}

/* Moves the nodes that are no leaves of their layer up by one, and counts them. */
static int32_t strip_leaves(const Graph *tree, uint8_t *layer, uint8_t within, uint8_t *degree) {
    count_neighbours_within(tree, layer, within, degree);
    int32_t node_count = tree->given.node_count;
    int32_t kept = 0;
    for (int32_t node = 0; node < node_count; node++) {
        int stays = degree[node] >= 2;
        layer[node] = (uint8_t)(layer[node] + stays);
        kept += stays;
    }
    return kept;
}

bool layers_find(const Graph *tree, Arena *arena, Layers *layers) {
    size_t node_count = (size_t)tree->given.node_count;
    uint8_t *layer = ARENA_ZEROED(arena, uint8_t, node_count);
    uint8_t *degree = ARENA_NEW(arena, uint8_t, node_count);
    if (layer == NULL || degree == NULL) {
        return false;
    }
    int32_t inner_count = strip_leaves(tree, layer, LEAF, degree);
    int32_t spine_count = strip_leaves(tree, layer, TWIG, degree);
    count_neighbours_within(tree, layer, SPINE, degree);
    const uint8_t *fork = memchr(degree, FORK_DEGREE, node_count);
    *layers = (Layers){
        .of_node = layer,
        .twig_count = inner_count - spine_count,
        .spine_count = spine_count,
        .fork = fork == NULL ? NONE : (int32_t)(fork - degree),
    };
    return true;
}
