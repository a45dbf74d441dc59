#include "solvers/hunters/search/terrain.h"

#include <string.h>

static void add_jump(Terrain *terrain, int32_t from, int32_t to) {
    terrain->to[from] |= bits_only(to);
    terrain->from[to] |= bits_only(from);
}

void terrain_build(EdgeList graph, bool directed, Terrain *terrain) {
    *terrain = (Terrain){.all = bits_below(graph.node_count)};
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        const int32_t *ends = graph.edges[edge].ends;
        add_jump(terrain, ends[0], ends[1]);
        if (!directed) {
            add_jump(terrain, ends[1], ends[0]);
        }
    }
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (terrain->to[node] == 0) {
            add_jump(terrain, node, node);
        }
    }
}

void terrain_reverse(const Terrain *terrain, Terrain *reversed) {
    reversed->all = terrain->all;
    memcpy(reversed->to, terrain->from, sizeof reversed->to);
    memcpy(reversed->from, terrain->to, sizeof reversed->from);
}

Bits terrain_component(const Terrain *terrain, Bits nodes) {
    for (Bits before = 0; nodes != before;) {
        before = nodes;
        nodes |= terrain_spread(terrain->to, nodes) | terrain_spread(terrain->from, nodes);
    }
    return nodes;
}

/* Puts `nodes` into one strand. True if they were not yet. */
static bool unite(Bits *strand_of, Bits nodes) {
    Bits united = terrain_spread(strand_of, nodes);
    bool changed = false;
    for (Bits left = united; left != 0;) {
        Bits *strand = &strand_of[bits_pop(&left)];
        changed |= *strand != united;
        *strand = united;
    }
    return changed;
}

void terrain_strands(const Terrain *terrain, Strands *strands) {
    Bits strand_of[HUNTERS_MAX_NODES];
    for (int32_t node = 0; node < HUNTERS_MAX_NODES; node++) {
        strand_of[node] = bits_only(node);
    }
    for (bool changed = true; changed;) {
        changed = false;
        strands->count = 0;
        for (Bits left = terrain->all; left != 0;) {
            Bits strand = strand_of[bits_lowest(left)];
            strands->nodes[strands->count++] = strand;
            changed |= unite(strand_of, terrain_spread(terrain->to, strand));
            /* Strands that merged would leave one that nothing enters, and the shot bound at 0. */
            changed |= unite(strand_of, terrain_spread(terrain->from, strand));
            left &= ~strand;
        }
    }
}
