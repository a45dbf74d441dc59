#include "solvers/monkey/obstacle.h"

enum {
    LEGS = 3,
    LEG_LENGTH = 3,
    SPIDER_EDGES = LEGS * LEG_LENGTH
};

static int32_t depth_of(const Graph *graph, int32_t node) {
    int32_t depth = 0;
    for (; node != 0; node = graph->parent[node]) {
        depth++;
    }
    return depth;
}

/* Writes the tree's path from a to b and returns its length. `path` has room for every node. */
static int32_t tree_path(const Graph *graph, int32_t a, int32_t b, int32_t *path) {
    int32_t node_count = graph->given.node_count;
    int32_t front = 0;
    int32_t back = node_count;
    for (int32_t a_deeper_by = depth_of(graph, a) - depth_of(graph, b); a != b;) {
        if (a_deeper_by > 0) {
            path[front++] = a;
            a = graph->parent[a];
            a_deeper_by--;
        } else {
            path[--back] = b;
            b = graph->parent[b];
            a_deeper_by++;
        }
    }
    path[front++] = a;
    while (back < node_count) {
        path[front++] = path[back++];
    }
    return front;
}

SolveStatus obstacle_cycle(const Graph *graph, Arena *arena, MonkeyAnswer *answer) {
    int32_t *ring = ARENA_NEW(arena, int32_t, graph->given.node_count);
    if (ring == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    const int32_t *ends = graph->given.edges[graph->cycle_edge].ends;
    int32_t length = tree_path(graph, ends[0], ends[1], ring);
    Edge *edges = ARENA_NEW(arena, Edge, length);
    if (edges == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    /* From the least node towards its lesser neighbour, whichever way the edges were written. */
    int32_t at = 0;
    for (int32_t i = 1; i < length; i++) {
        at = ring[i] < ring[at] ? i : at;
    }
    int32_t stride = ring[(at + 1) % length] < ring[(at + length - 1) % length] ? 1 : length - 1;
    for (int32_t i = 0; i < length; i++) {
        int32_t next = (at + stride) % length;
        edges[i] = (Edge){{ring[at], ring[next]}};
        at = next;
    }
    *answer = (MonkeyAnswer){
        .verdict = MONKEY_HAS_CYCLE, .obstacle = edges, .obstacle_edge_count = length};
    return SOLVE_DONE;
}

/* The first node from `first` on that extends the leg. The layers ensure that there is one. */
static int32_t extend_leg(const Graph *tree, const Layers *layers, Edge last, int layer,
                          int32_t first) {
    int32_t tip = last.ends[1];
    for (int32_t node = first;; node++) {
        bool adjacent = tree->parent[node] == tip || tree->parent[tip] == node;
        if (adjacent && node != last.ends[0] && layers->of_node[node] >= layer) {
            return node;
        }
    }
}

SolveStatus obstacle_spider(const Graph *tree, const Layers *layers, Arena *arena,
                            MonkeyAnswer *answer) {
    Edge *edges = ARENA_NEW(arena, Edge, SPIDER_EDGES);
    if (edges == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t next_hip = 0;
    for (Edge *leg = edges; leg < edges + SPIDER_EDGES; leg += LEG_LENGTH) {
        int32_t hip = extend_leg(tree, layers, (Edge){{NONE, layers->fork}}, SPINE, next_hip);
        leg[0] = (Edge){{layers->fork, hip}};
        int32_t knee = extend_leg(tree, layers, leg[0], TWIG, 0);
        leg[1] = (Edge){{hip, knee}};
        leg[2] = (Edge){{knee, extend_leg(tree, layers, leg[1], LEAF, 0)}};
        next_hip = hip + 1;
    }
    *answer = (MonkeyAnswer){
        .verdict = MONKEY_HAS_SPIDER, .obstacle = edges, .obstacle_edge_count = SPIDER_EDGES};
    return SOLVE_DONE;
}
