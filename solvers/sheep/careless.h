/* Sensible but careless play, by which a tree's difficulty is measured. It gathers every unguarded
 * sheep, then goes for one that it can reach, and so on. */
#ifndef PUZZLED_SOLVERS_SHEEP_CARELESS_H
#define PUZZLED_SOLVERS_SHEEP_CARELESS_H

#include "solvers/sheep/specimen.h"

enum {
    SHEEP_CARELESS_PLAYS = 10
};

typedef struct {
    int32_t unguarded; /* the sheep that no wolf stands before */
    int32_t misses;    /* the plays that collect fewer than the optimum */
} CarelessFlock;

/* Each play weighs the wolves on the way against the sheep behind them in a manner of its own.
 * edges[i] must lead to node i + 1, from an earlier node. */
CarelessFlock sheep_play_carelessly(const SheepSpecimen *specimen, int32_t optimum, Dice dice);

#endif
