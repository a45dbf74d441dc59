#include "solvers/graph.h"

#include <string.h>

/* By node. A leaf's only neighbour is the XOR of all its neighbours, so a tree needs no adjacency
 * lists, and once a node is plucked as a leaf, its XOR is its parent. */
typedef struct {
    int32_t *degree;
    int32_t *neighbours_xor;
} Links;

static bool edges_are_sound(EdgeList given, GraphFault *fault) {
    for (int32_t edge = 0; edge < given.edge_count; edge++) {
        const int32_t *ends = given.edges[edge].ends;
        for (int32_t end = 0; end < 2; end++) {
            if (ends[end] < 0 || ends[end] >= given.node_count) {
                *fault = (GraphFault){.kind = GRAPH_NO_SUCH_NODE, .edge = edge, .end = end};
                return false;
            }
        }
        if (ends[0] == ends[1]) {
            *fault = (GraphFault){.kind = GRAPH_SELF_LOOP, .edge = edge};
            return false;
        }
    }
    return true;
}

static void clear_links(Links links, int32_t node_count) {
    memset(links.degree, 0, (size_t)node_count * sizeof *links.degree);
    memset(links.neighbours_xor, 0, (size_t)node_count * sizeof *links.neighbours_xor);
}

static inline void link_ends(Links links, Edge edge) {
    links.degree[edge.ends[0]]++;
    links.degree[edge.ends[1]]++;
    links.neighbours_xor[edge.ends[0]] ^= edge.ends[1];
    links.neighbours_xor[edge.ends[1]] ^= edge.ends[0];
}

/* Plucks leaves until node 0 is left. That succeeds exactly when the links form one tree. */
static bool root_at_zero(Links links, int32_t node_count, int32_t *bottom_up) {
    int32_t *parent = links.neighbours_xor;
    int32_t queued = 0;
    for (int32_t node = 1; node < node_count; node++) {
        bottom_up[queued] = node;
        queued += links.degree[node] == 1;
    }
    for (int32_t next = 0; next < queued; next++) {
        if (next + 2 * GRAPH_LOOK_AHEAD < queued) {
            int32_t soon = parent[bottom_up[next + GRAPH_LOOK_AHEAD]];
            __builtin_prefetch(&parent[soon]);
            __builtin_prefetch(&links.degree[soon]);
            __builtin_prefetch(&parent[bottom_up[next + 2 * GRAPH_LOOK_AHEAD]]);
        }
        int32_t leaf = bottom_up[next];
        int32_t above = parent[leaf];
        /* The last two nodes of a component without node 0 are both leaves. */
        if (links.degree[leaf] != 1) {
            return false;
        }
        links.neighbours_xor[above] ^= leaf;
        if (--links.degree[above] == 1 && above != 0) {
            bottom_up[queued++] = above;
        }
    }
    parent[0] = NONE;
    bottom_up[queued] = 0;
    return queued == node_count - 1;
}

static int32_t find_leader(int32_t *leader, int32_t node) {
    while (leader[node] != node) {
        node = leader[node] = leader[leader[node]];
    }
    return node;
}

/* Links the edges that join two components. Returns the first node left out, or NONE. */
static int32_t link_spanning_tree(EdgeList given, Links links, int32_t *leader) {
    clear_links(links, given.node_count);
    for (int32_t node = 0; node < given.node_count; node++) {
        leader[node] = node;
    }
    for (int32_t edge = 0; edge < given.edge_count; edge++) {
        int32_t a = find_leader(leader, given.edges[edge].ends[0]);
        int32_t b = find_leader(leader, given.edges[edge].ends[1]);
        if (a != b) {
            leader[max32(a, b)] = min32(a, b);
            link_ends(links, given.edges[edge]);
        }
    }
    for (int32_t node = 1; node < given.node_count; node++) {
        if (leader[node] == node) {
            return node;
        }
    }
    return NONE;
}

static int32_t first_edge_off_the_tree(EdgeList given, const int32_t *parent) {
    for (int32_t edge = 0; edge < given.edge_count; edge++) {
        const int32_t *ends = given.edges[edge].ends;
        if (parent[ends[0]] != ends[1] && parent[ends[1]] != ends[0]) {
            return edge;
        }
    }
    return NONE;
}

SolveStatus graph_build(EdgeList given, Arena *arena, Graph *graph, GraphFault *fault) {
    if (given.node_count < 1) {
        *fault = (GraphFault){.kind = GRAPH_NO_NODES};
        return SOLVE_INVALID;
    }
    if (!edges_are_sound(given, fault)) {
        return SOLVE_INVALID;
    }
    Links links = {ARENA_NEW(arena, int32_t, given.node_count),
                   ARENA_NEW(arena, int32_t, given.node_count)};
    int32_t *parent = links.neighbours_xor;
    int32_t *bottom_up = ARENA_NEW(arena, int32_t, given.node_count);
    if (links.degree == NULL || parent == NULL || bottom_up == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    *graph = (Graph){.given = given, .parent = parent, .bottom_up = bottom_up, .cycle_edge = NONE};

    /* The usual input is a plain tree, which is its own spanning tree. */
    if (given.edge_count == given.node_count - 1) {
        clear_links(links, given.node_count);
        for (int32_t edge = 0; edge < given.edge_count; edge++) {
            link_ends(links, given.edges[edge]);
        }
        if (root_at_zero(links, given.node_count, bottom_up)) {
            return SOLVE_DONE;
        }
    }
    int32_t left_out = link_spanning_tree(given, links, bottom_up);
    if (left_out != NONE) {
        *fault = (GraphFault){.kind = GRAPH_DISCONNECTED, .node = left_out};
        return SOLVE_INVALID;
    }
    root_at_zero(links, given.node_count, bottom_up);
    graph->cycle_edge = first_edge_off_the_tree(given, parent);
    return SOLVE_DONE;
}
