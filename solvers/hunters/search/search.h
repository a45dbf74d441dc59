/* Searches over the sets where the monkey can be. The arguments are in docs/hunters.md. A plan is a
 * Vector of Bits, a volley a round. */
#pragma once

#include "solvers/hunters/search/shot_bound.h"
#include "solvers/hunters/search/symmetry.h"

/* One graph, and what searches on it share. It points into itself. */
typedef struct {
    const Budget *budget;
    int32_t hunters;      /* 1 at first; it must not change after search_shortest or _smallest */
    int64_t bound_effort; /* for shot_bound_prepare */
    Adjacency adjacency;
    Strands strands;
    Symmetry symmetry;
    ShotBound bound;
} Hunt;

void hunt_open(Hunt *hunt, EdgeList graph, bool directed, const Budget *budget);
void hunt_close(Hunt *hunt);

/* Appends any plan that clears `positions`, if there is one. */
MUST_USE SolveStatus search_any(Hunt *hunt, Bits positions, bool *found, Vector *plan);

typedef struct {
    int32_t lower_bound;
    int32_t upper_bound; /* the rounds of some plan */
} Shortest;

/* Narrows the bounds, on SOLVE_DONE until they meet. If it lowers the upper one, it replaces the
 * plan. */
MUST_USE SolveStatus search_shortest(Hunt *hunt, Bits positions, Shortest *rounds, Vector *plan);

/* With one hunter, who needs exactly `rounds`: appends the lexicographically smallest such plan. */
MUST_USE SolveStatus search_smallest(Hunt *hunt, Bits positions, int32_t rounds, Vector *plan);
