/* The rules, played literally. Shares no logic with the search. */
#include "solvers/sheep/sheep.h"

/* SHEEP_SAFE if `node` may be visited next. The visited part holds the root, so the only way into
 * a new node is from its parent. */
static SheepOutcome judge_visit(const Graph *tree, const bool *visited, int32_t node) {
    if (node < 0 || node >= tree->given.node_count) {
        return SHEEP_NO_SUCH_NODE;
    }
    if (visited[node]) {
        return SHEEP_VISITED_TWICE;
    }
    return node == 0 || visited[tree->parent[node]] ? SHEEP_SAFE : SHEEP_OUT_OF_REACH;
}

SolveStatus sheep_replay(const SheepPuzzle *puzzle, const int32_t *order, int32_t order_length,
                         Arena *arena, SheepReplay *replay) {
    if (order_length == 0 || order[0] != 0) {
        *replay = (SheepReplay){.outcome = SHEEP_WRONG_START};
        return SOLVE_INVALID;
    }
    int32_t node_count = puzzle->tree.given.node_count;
    bool *visited = ARENA_ZEROED(arena, bool, node_count);
    SheepStep *steps = ARENA_NEW(arena, SheepStep, min32(order_length, node_count));
    if (visited == NULL || steps == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    *replay = (SheepReplay){.outcome = SHEEP_SAFE, .steps = steps};
    SheepStep step = {0};
    while (replay->step_count < order_length && replay->outcome == SHEEP_SAFE) {
        step.node = order[replay->step_count];
        replay->outcome = judge_visit(&puzzle->tree, visited, step.node);
        if (replay->outcome != SHEEP_SAFE) {
            return SOLVE_INVALID;
        }
        visited[step.node] = true;
        step.sheep += puzzle->animals[step.node] == SHEEP;
        step.wolves += puzzle->animals[step.node] == WOLF;
        steps[replay->step_count++] = step;
        if (step.wolves >= step.sheep) {
            replay->outcome = SHEEP_EATEN;
        }
    }
    return SOLVE_DONE;
}
