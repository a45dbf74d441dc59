/* Jumping Monkey: shoot one node a turn; after each miss the unseen monkey jumps to a neighbour.
 * Results live in the arena, and the arena's budget bounds the work. */
#pragma once

#include "solvers/graph.h"

typedef enum {
    MONKEY_CAUGHT,
    MONKEY_HAS_CYCLE,
    MONKEY_HAS_SPIDER, /* three legs of three edges from one centre */
} MonkeyVerdict;

typedef struct {
    MonkeyVerdict verdict;
    /* If caught: the shortest sure sequence, and of those the lexicographically smallest. */
    const int32_t *shots;
    int32_t shot_count;
    /* If not: the edges on which the monkey dodges for ever, in walking order. */
    const Edge *obstacle;
    int32_t obstacle_edge_count;
} MonkeyAnswer;

/* Takes linear time. `answer` is set only on SOLVE_DONE. */
MUST_USE SolveStatus monkey_solve(const Graph *graph, Arena *arena, MonkeyAnswer *answer);

typedef struct {
    bool caught;
    /* A row of node_count flags per shot: where the monkey can be after that shot and its jump. */
    const bool *positions;
    /* If not caught: a node per shot, a walk that every shot misses. */
    const int32_t *escape;
    /* On SOLVE_INVALID: the index of the shot that is at no node. */
    int32_t illegal_shot;
} MonkeyReplay;

/* Plays the rules literally, in time (nodes + edges) * shots. */
MUST_USE SolveStatus monkey_replay(const Graph *graph, const int32_t *shots, int32_t shot_count,
                                   Arena *arena, MonkeyReplay *replay);
