/* The contests' exhaustive searches. They are the tests' truth and the benchmark's baselines, and
 * share no code with the solvers. */
#pragma once

#include "solvers/hunters/hunters.h"
#include "solvers/mafia/mafia.h"
#include "solvers/review.h"
#include "solvers/sheep/sheep.h"

enum {
    TEXTBOOK_MAX_NODES = 22,
    TEXTBOOK_MAX_SHOTS = 128,
    TEXTBOOK_MAX_PASTURE = 64,
    TEXTBOOK_MAX_HUNT_NODES = 25,
};

/* Breadth-first search over sets of positions. Returns the number of shots, 0 if impossible. */
int32_t textbook_monkey(EdgeList graph, int32_t shots[TEXTBOOK_MAX_SHOTS]);

/* The same after some shots, which it returns no part of. 0 also if they have caught the monkey. */
int32_t textbook_monkey_after(EdgeList graph, Plan fired, int32_t shots[TEXTBOOK_MAX_SHOTS]);

/* These two give the best score of a whole game that opens with a legal plan. */
int32_t textbook_mafia_after(const MafiaGame *game, Plan kills);
int32_t textbook_sheep_after(EdgeList tree, const int32_t *animals, Plan order);

/* Breadth-first search that tries every volley of `hunters` shots. The fewest rounds, or 0. */
int32_t textbook_hunters(const HuntersPuzzle *puzzle, int32_t hunters);

/* Backtracking that ends at the first win. */
int32_t textbook_mafia(const MafiaGame *game);

/* Meets each set of visited nodes once. For up to TEXTBOOK_MAX_NODES nodes. */
int32_t textbook_sheep(EdgeList tree, const int32_t *animals);

/* The same for up to TEXTBOOK_MAX_PASTURE nodes. It takes sheep as soon as it can reach them, and
 * keeps the sets in a hash table. Returns NONE if they do not fit. */
int32_t textbook_sheep_large(EdgeList tree, const int32_t *animals);
