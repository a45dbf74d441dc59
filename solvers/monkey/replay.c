/* The rules, played literally on the edges as given. Shares no logic with the solver. */
#include "solvers/monkey/monkey.h"

#include <string.h>

static void shoot_and_jump(EdgeList graph, const bool *before, int32_t shot, bool *after) {
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        for (int end = 0; end < 2; end++) {
            int32_t from = graph.edges[edge].ends[end];
            if (before[from] && from != shot) {
                after[graph.edges[edge].ends[1 - end]] = true;
            }
        }
    }
}

/* The least node on which the monkey could dodge `shot` and then jump to `to`. */
static int32_t came_from(EdgeList graph, const bool *before, int32_t shot, int32_t to) {
    int32_t least = graph.node_count;
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        for (int end = 0; end < 2; end++) {
            int32_t from = graph.edges[edge].ends[end];
            if (graph.edges[edge].ends[1 - end] == to && before[from] && from != shot) {
                least = min32(least, from);
            }
        }
    }
    return least;
}

SolveStatus monkey_replay(const Graph *graph, const int32_t *shots, int32_t shot_count,
                          Arena *arena, MonkeyReplay *replay) {
    for (int32_t turn = 0; turn < shot_count; turn++) {
        if (shots[turn] < 0 || shots[turn] >= graph->given.node_count) {
            *replay = (MonkeyReplay){.illegal_shot = turn};
            return SOLVE_INVALID;
        }
    }
    size_t width = (size_t)graph->given.node_count;
    bool *row = arena_take_zeroed(arena, (size_t)shot_count + 1, width * sizeof *row);
    int32_t *escape = ARENA_NEW(arena, int32_t, shot_count);
    if (row == NULL || escape == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    memset(row, true, width);
    *replay = (MonkeyReplay){.positions = row + width, .escape = escape};
    for (int32_t turn = 0; turn < shot_count; turn++, row += width) {
        if (budget_should_stop(arena->budget)) {
            return SOLVE_STOPPED;
        }
        shoot_and_jump(graph->given, row, shots[turn], row + width);
    }
    const bool *survivor = memchr(row, true, width);
    replay->caught = survivor == NULL;
    if (replay->caught) {
        return SOLVE_DONE;
    }
    int32_t node = (int32_t)(survivor - row);
    for (int32_t turn = shot_count - 1; turn >= 0; turn--) {
        if (budget_should_stop(arena->budget)) {
            return SOLVE_STOPPED;
        }
        row -= width;
        node = escape[turn] = came_from(graph->given, row, shots[turn], node);
    }
    return SOLVE_DONE;
}
