/* Sheep and Wolves: collect sheep from a tree while they always outnumber the wolves collected.
 * Results live in the arena, and the arena's budget bounds the work. */
#pragma once

#include "solvers/graph.h"

enum {
    SHEEP = 0,
    WOLF = 1
};

typedef struct {
    Graph tree;
    const int32_t *animals; /* by node */
} SheepPuzzle;

typedef struct {
    enum {
        SHEEP_SOUND,
        SHEEP_NO_SUCH_ANIMAL, /* at `node` */
        SHEEP_WOLF_AT_START,
        SHEEP_NOT_A_TREE, /* at tree.cycle_edge */
    } kind;
    int32_t node;
} SheepFault;

/* The functions below need a puzzle that this finds SHEEP_SOUND. */
MUST_USE SheepFault sheep_check(const SheepPuzzle *puzzle);

typedef struct {
    int32_t sheep;        /* that `order` collects */
    int32_t upper_bound;  /* no walk collects more; equals `sheep` exactly on SOLVE_DONE */
    const int32_t *order; /* first visits, from node 0 to the last sheep */
    int32_t order_length;
} SheepAnswer;

/* Sets `answer` whatever the status. On SOLVE_DONE it depends on the puzzle alone. */
MUST_USE SolveStatus sheep_solve(const SheepPuzzle *puzzle, Arena *arena, SheepAnswer *answer);

typedef struct {
    int32_t node;
    int32_t sheep;
    int32_t wolves;
} SheepStep;

typedef enum {
    SHEEP_SAFE,
    SHEEP_EATEN, /* at the last step; the rest of the order is not played */
    /* These come with SOLVE_INVALID, and order[step_count] is the illegal visit. */
    SHEEP_WRONG_START, /* also for an empty order */
    SHEEP_NO_SUCH_NODE,
    SHEEP_VISITED_TWICE,
    SHEEP_OUT_OF_REACH,
} SheepOutcome;

typedef struct {
    SheepOutcome outcome;
    const SheepStep *steps;
    int32_t step_count;
} SheepReplay;

/* Plays the rules literally, in linear time. */
MUST_USE SolveStatus sheep_replay(const SheepPuzzle *puzzle, const int32_t *order,
                                  int32_t order_length, Arena *arena, SheepReplay *replay);
