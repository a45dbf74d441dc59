#include "solvers/hunters/search/adjacency.h"

#include <string.h>

static void add_jump(Adjacency *adjacency, int32_t from, int32_t to) {
    adjacency->to[from] |= bits_only(to);
    adjacency->from[to] |= bits_only(from);
}

void adjacency_build(EdgeList graph, bool directed, Adjacency *adjacency) {
    *adjacency = (Adjacency){.all = bits_below(graph.node_count)};
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        const int32_t *ends = graph.edges[edge].ends;
        add_jump(adjacency, ends[0], ends[1]);
        if (!directed) {
            add_jump(adjacency, ends[1], ends[0]);
        }
    }
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (adjacency->to[node] == 0) {
            add_jump(adjacency, node, node);
        }
    }
}

void adjacency_reverse(const Adjacency *adjacency, Adjacency *reversed) {
    reversed->all = adjacency->all;
    memcpy(reversed->to, adjacency->from, sizeof reversed->to);
    memcpy(reversed->from, adjacency->to, sizeof reversed->from);
}

Bits adjacency_component(const Adjacency *adjacency, Bits nodes) {
    for (Bits before = 0; nodes != before;) {
        before = nodes;
        nodes |= adjacency_spread(adjacency->to, nodes) | adjacency_spread(adjacency->from, nodes);
    }
    return nodes;
}

/* Puts `nodes` into one strand. True if they were not yet. */
static bool unite(Bits *strand_of, Bits nodes) {
    Bits united = adjacency_spread(strand_of, nodes);
    bool changed = false;
    for (Bits left = united; left != 0;) {
        Bits *strand = &strand_of[bits_pop(&left)];
        changed |= *strand != united;
        *strand = united;
    }
    return changed;
}

void adjacency_strands(const Adjacency *adjacency, Strands *strands) {
    Bits strand_of[HUNTERS_MAX_NODES];
    for (int32_t node = 0; node < HUNTERS_MAX_NODES; node++) {
        strand_of[node] = bits_only(node);
    }
    for (bool changed = true; changed;) {
        changed = false;
        strands->count = 0;
        for (Bits left = adjacency->all; left != 0;) {
            Bits strand = strand_of[bits_lowest(left)];
            strands->nodes[strands->count++] = strand;
            changed |= unite(strand_of, adjacency_spread(adjacency->to, strand));
            /* Strands that merged would leave one that nothing enters, and the shot bound at 0. */
            changed |= unite(strand_of, adjacency_spread(adjacency->from, strand));
            left &= ~strand;
        }
    }
}
