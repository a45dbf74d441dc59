#include "solvers/sheep/review.h"

MoveFault sheep_move_fault(SheepOutcome outcome) {
    static const MoveFault FAULTS[] = {
        [SHEEP_WRONG_START] = MOVE_WRONG_START,
        [SHEEP_NO_SUCH_NODE] = MOVE_NO_SUCH_NODE,
        [SHEEP_VISITED_TWICE] = MOVE_REPEATED,
        [SHEEP_OUT_OF_REACH] = MOVE_NOT_ADJACENT,
    };
    return outcome > SHEEP_EATEN ? FAULTS[outcome] : MOVE_LEGAL;
}

static Bits frontier_of(const Graph *tree, Plan order) {
    if (tree->given.node_count > REVIEW_MAX_NEXT_MOVES) {
        return 0;
    }
    Bits visited = 0;
    for (int32_t i = 0; i < order.length; i++) {
        visited |= bits_only(order.moves[i]);
    }
    Bits near = bits_only(0);
    for (int32_t node = 1; node < tree->given.node_count; node++) {
        near |= bits_has(visited, tree->parent[node]) ? bits_only(node) : 0;
    }
    return near & ~visited;
}

static SolveStatus play(void *context, Plan order, Arena *arena, Played *played) {
    const SheepPuzzle *puzzle = context;
    SheepReplay replay = {.outcome = SHEEP_SAFE};
    if (order.length > 0 &&
        sheep_replay(puzzle, order.moves, order.length, arena, &replay) == SOLVE_OUT_OF_MEMORY) {
        return SOLVE_OUT_OF_MEMORY;
    }
    *played =
        (Played){.fault = sheep_move_fault(replay.outcome), .legal_length = replay.step_count};
    if (replay.outcome == SHEEP_EATEN) {
        played->fault = replay.step_count < order.length ? MOVE_AFTER_THE_END : MOVE_LEGAL;
        return SOLVE_DONE;
    }
    if (played->fault == MOVE_WRONG_START &&
        (order.moves[0] < 0 || order.moves[0] >= puzzle->tree.given.node_count)) {
        played->fault = MOVE_NO_SUCH_NODE;
    }
    played->score = replay.step_count > 0 ? replay.steps[replay.step_count - 1].sheep : 0;
    played->next = frontier_of(&puzzle->tree, (Plan){order.moves, replay.step_count});
    return SOLVE_DONE;
}

/* A position is a puzzle on the same nodes. The frontier hangs from the root, and so do the visited
 * nodes, as leaves: `slack` of them as sheep, and the rest as wolves that guard nothing. */
static SolveStatus contract(const SheepPuzzle *puzzle, const bool *visited, int32_t slack,
                            Arena *arena, SheepPuzzle *position) {
    int32_t node_count = puzzle->tree.given.node_count;
    Edge *edges = ARENA_NEW(arena, Edge, node_count);
    int32_t *animals = ARENA_NEW(arena, int32_t, node_count);
    if (edges == NULL || animals == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    animals[0] = SHEEP;
    for (int32_t node = 1; node < node_count; node++) {
        int32_t parent = puzzle->tree.parent[node];
        edges[node - 1] = (Edge){{visited[parent] ? 0 : parent, node}};
        animals[node] = puzzle->animals[node];
        if (visited[node]) {
            animals[node] = slack-- > 0 ? SHEEP : WOLF;
        }
    }
    position->animals = animals;
    GraphFault fault;
    return graph_build((EdgeList){node_count, node_count - 1, edges}, arena, &position->tree,
                       &fault);
}

static SolveStatus best_after(void *context, Plan order, Arena *arena, int32_t *score, Plan *rest) {
    const SheepPuzzle *puzzle = context;
    bool *visited = ARENA_ZEROED(arena, bool, puzzle->tree.given.node_count);
    int32_t *moves = ARENA_NEW(arena, int32_t, puzzle->tree.given.node_count);
    if (visited == NULL || moves == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t wolves = 0;
    for (int32_t i = 0; i < order.length; i++) {
        visited[order.moves[i]] = true;
        wolves += puzzle->animals[order.moves[i]] == WOLF;
    }
    /* The root counts even before the first move. */
    int32_t slack = max32(order.length, 1) - 2 * wolves - 1;
    *score = 0;
    if (slack < 0) {
        return SOLVE_DONE;
    }
    SheepPuzzle position;
    SheepAnswer answer;
    SolveStatus status = contract(puzzle, visited, slack, arena, &position);
    if (status != SOLVE_DONE || (status = sheep_solve(&position, arena, &answer)) != SOLVE_DONE) {
        return status;
    }
    /* The position lacks one sheep for each wolf that was met. */
    *score = answer.sheep + wolves;
    if (rest != NULL) {
        *rest = (Plan){moves, 0};
        for (int32_t i = 0; i < answer.order_length; i++) {
            if (!visited[answer.order[i]]) {
                moves[rest->length++] = answer.order[i];
            }
        }
    }
    return SOLVE_DONE;
}

SolveStatus sheep_review(const SheepPuzzle *puzzle, Plan order, bool with_next, Arena *arena,
                         Review *review) {
    SheepPuzzle game = *puzzle;
    return review_plan(&(Referee){&game, play, best_after}, order, with_next, arena, review);
}
