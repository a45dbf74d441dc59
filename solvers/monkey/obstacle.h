/* The two kinds of subgraph on which the monkey cannot be caught. */
#ifndef PUZZLED_SOLVERS_MONKEY_OBSTACLE_H
#define PUZZLED_SOLVERS_MONKEY_OBSTACLE_H

#include "solvers/monkey/layers.h"
#include "solvers/monkey/monkey.h"

/* The cycle that graph->cycle_edge closes. */
MUST_USE SolveStatus obstacle_cycle(const Graph *graph, Arena *arena, MonkeyAnswer *answer);

/* A spider centred on layers->fork. */
MUST_USE SolveStatus obstacle_spider(const Graph *tree, const Layers *layers, Arena *arena,
                                     MonkeyAnswer *answer);

#endif
