/* Shapes a tree until careless play misses the optimum as often as a level wants. */
#pragma once

#include "solvers/meter.h"
#include "solvers/sheep/specimen.h"

/* In the tree each parent comes before its children, and edges[i] leads to node i + 1. */
typedef struct {
    SheepSpecimen tree;
    int32_t labels[SHEEP_CONTEST_NODES]; /* that the nodes will get */
} SheepDraft;

/* Gives the node a random parent that has room. */
void sheep_hang(SheepSpecimen *tree, int32_t node, Dice *dice);

/* `turn` counts the drafts of a series. It takes a few milliseconds, or ends with the meter. */
void sheep_climb(SheepDraft *draft, Difficulty level, int32_t turn, Dice *dice, Meter *meter);
