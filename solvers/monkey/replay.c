/* The rules, played literally. Shares no logic with the solver. */
#include "solvers/monkey/monkey.h"

#include <string.h>

enum {
    WORK_OF_A_JUMP = 6 /* for each node and each edge */
};

/* Each node's neighbours, once each, so that a repeated edge costs nothing per shot. */
typedef struct {
    int32_t *first; /* by node, into `nodes` */
    int32_t *end;
    int32_t *nodes;
} Neighbours;

static bool list_neighbours(EdgeList graph, Arena *arena, Neighbours *near) {
    int32_t *first = ARENA_ZEROED(arena, int32_t, graph.node_count);
    int32_t *end = ARENA_NEW(arena, int32_t, graph.node_count);
    int32_t *listed_by = ARENA_NEW(arena, int32_t, graph.node_count);
    int32_t *nodes = ARENA_NEW(arena, int32_t, 2 * (size_t)graph.edge_count);
    if (first == NULL || end == NULL || listed_by == NULL || nodes == NULL) {
        return false;
    }
    for (int32_t i = 0; i < 2 * graph.edge_count; i++) {
        first[graph.edges[i / 2].ends[i % 2]]++;
    }
    for (int32_t node = 0, total = 0; node < graph.node_count; node++) {
        end[node] = first[node] = total += first[node];
        listed_by[node] = NONE;
    }
    for (int32_t i = 0; i < 2 * graph.edge_count; i++) {
        nodes[--first[graph.edges[i / 2].ends[i % 2]]] = graph.edges[i / 2].ends[1 - i % 2];
    }
    for (int32_t node = 0; node < graph.node_count; node++) {
        int32_t kept = first[node];
        for (int32_t at = first[node]; at < end[node]; at++) {
            if (listed_by[nodes[at]] != node) {
                listed_by[nodes[at]] = node;
                nodes[kept++] = nodes[at];
            }
        }
        end[node] = kept;
    }
    *near = (Neighbours){first, end, nodes};
    return true;
}

/* The least node where the monkey could dodge `shot` and then jump to `to`, or INT32_MAX. */
static int32_t came_from(const Neighbours *near, const bool *before, int32_t shot, int32_t to) {
    int32_t least = INT32_MAX;
    for (int32_t at = near->first[to]; at < near->end[to]; at++) {
        int32_t from = near->nodes[at];
        least = before[from] && from != shot ? min32(least, from) : least;
    }
    return least;
}

SolveStatus monkey_replay(const Graph *graph, const int32_t *shots, int32_t shot_count,
                          Arena *arena, MonkeyReplay *replay) {
    int32_t node_count = graph->given.node_count;
    for (int32_t turn = 0; turn < shot_count; turn++) {
        if (shots[turn] < 0 || shots[turn] >= node_count) {
            *replay = (MonkeyReplay){.illegal_shot = turn};
            return SOLVE_INVALID;
        }
    }
    size_t width = (size_t)node_count;
    bool *row = arena_take(arena, (size_t)shot_count + 1, width * sizeof *row);
    int32_t *escape = ARENA_NEW(arena, int32_t, shot_count);
    Neighbours near;
    if (row == NULL || escape == NULL || !list_neighbours(graph->given, arena, &near)) {
        return SOLVE_OUT_OF_MEMORY;
    }
    memset(row, true, width);
    *replay = (MonkeyReplay){.positions = row + width, .escape = escape};
    for (int32_t turn = 0; turn < shot_count; turn++, row += width) {
        budget_spend(arena->budget,
                     WORK_OF_A_JUMP * ((int64_t)node_count + graph->given.edge_count));
        if (budget_should_stop(arena->budget)) {
            return SOLVE_STOPPED;
        }
        for (int32_t node = 0; node < node_count; node++) {
            row[node_count + node] = came_from(&near, row, shots[turn], node) != INT32_MAX;
        }
    }
    const bool *survivor = memchr(row, true, width);
    replay->caught = survivor == NULL;
    if (replay->caught) {
        return SOLVE_DONE;
    }
    int32_t node = (int32_t)(survivor - row);
    for (int32_t turn = shot_count - 1; turn >= 0; turn--) {
        row -= width;
        node = escape[turn] = came_from(&near, row, shots[turn], node);
    }
    return SOLVE_DONE;
}
