/* The two kinds of subgraph on which the monkey cannot be caught. */
#pragma once

#include "solvers/monkey/layers.h"
#include "solvers/monkey/monkey.h"

/* The cycle that graph->cycle_edge closes. */
MUST_USE SolveStatus obstacle_cycle(const Graph *graph, Arena *arena, MonkeyAnswer *answer);

/* A spider centred on layers->fork. */
MUST_USE SolveStatus obstacle_spider(const Graph *tree, const Layers *layers, Arena *arena,
                                     MonkeyAnswer *answer);
