/* Hunters: the monkey's game on any small graph, with a volley of several shots a round. A monkey
 * with nowhere to jump stays. Results live in the arena, and the arena's budget bounds the work. */
#pragma once

#include "solvers/bits.h"
#include "solvers/graph.h"

enum {
    HUNTERS_MAX_NODES = 64,
    HUNTERS_FEWEST = 0,
};

typedef struct {
    EdgeList graph;  /* 1 to HUNTERS_MAX_NODES nodes, and only those in its edges */
    bool directed;   /* an edge is a jump from its first end to its second only */
    Bits start;      /* where the monkey may be at first; some of the nodes */
    int32_t hunters; /* shots a round, or HUNTERS_FEWEST */
    bool shortest;   /* otherwise any sure plan will do */
} HuntersPuzzle;

typedef struct {
    bool possible;   /* a plan is known; on SOLVE_DONE, there is none otherwise */
    int32_t hunters; /* that the plan needs, or that were given */
    const Bits *rounds;
    int32_t round_count;
    /* Unless SOLVE_DONE: which number is open, and what it is at least. */
    bool hunters_are_open;
    int32_t lower_bound;
} HuntersAnswer;

/* Sets `answer` whatever the status. On SOLVE_DONE it depends on the puzzle alone. */
MUST_USE SolveStatus hunters_solve(const HuntersPuzzle *puzzle, Arena *arena,
                                   HuntersAnswer *answer);

typedef struct {
    bool caught;
    const Bits *positions; /* by round: where the monkey can be after it and its jump */
    const int32_t *escape; /* if not caught: a node per round, a walk that every shot misses */
} HuntersReplay;

/* Plays the rules literally. It does not count a round's shots. */
MUST_USE SolveStatus hunters_replay(const HuntersPuzzle *puzzle, const Bits *rounds,
                                    int32_t round_count, Arena *arena, HuntersReplay *replay);
