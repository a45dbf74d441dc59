/* Seeded puzzles. The same arguments give the same puzzle on every machine. */
#pragma once

#include "solvers/dice.h"
#include "solvers/hunters/hunters.h"
#include "solvers/mafia/mafia.h"
#include "solvers/sheep/sheep.h"

typedef enum {
    SHAPE_RANDOM, /* any earlier node is the parent */
    SHAPE_BINARY, /* the same, with two children at most */
    SHAPE_DEEP,   /* one of the last five nodes is the parent */
    SHAPE_CHAINS, /* about sqrt(n) paths from the root */
    SHAPE_PATH,
    SHAPE_LOBSTER, /* nothing is more than two steps from one path: the monkey can be caught */
} Shape;

/* Shuffles the labels from `first_moved` on, the edges, and their ends. `parent[0]` is unused.
 * If `labels` is not NULL, it receives each node's new label. */
EdgeList family_relabel(const int32_t *parent, int32_t node_count, int32_t first_moved, Dice *dice,
                        Arena *arena, int32_t **labels);

EdgeList family_tree(Shape shape, int32_t node_count, uint64_t seed, Arena *arena);

typedef enum {
    GAME_CONTEST,    /* guilt 300..800, reactions within 26 */
    GAME_SUSPECT,    /* the same, with the mafia among the guiltiest third */
    GAME_TIES,       /* all values within 3 of zero */
    GAME_CLOSE,      /* a suspect whose guilt the reactions can always turn */
    GAME_HUGE,       /* the same at the largest values, nudged so that rounding matters */
    GAME_EQUAL_ROWS, /* a contest game in which every kill has the same effect */
    GAME_HUGE_ROW,   /* a suspect with one kill that is fatal */
    GAME_SCALES,     /* each value on a scale of its own, from 0 to the largest */
    GAME_KINDS,
    /* No test that goes through the kinds gets these. */
    GAME_OUTLIERS, /* a suspect with guilt to 40 and reactions within 3, but 2% of the largest */
    GAME_STEADY, /* a contest game in which each player reacts within 2 of the same to any death */
} GameKind;

void family_game(GameKind kind, int32_t player_count, uint64_t seed, MafiaGame *game);

/* A path of sheep from the root gives some slack; of the other nodes, `percent` hold sheep. */
SheepPuzzle family_pasture(Shape shape, int32_t percent, int32_t node_count, uint64_t seed,
                           Arena *arena);

/* Paths from the root, each of `stages` dens: some wolves, then about as many sheep. */
SheepPuzzle family_dens(int32_t stages, int32_t node_count, uint64_t seed, Arena *arena);

/* A path of sheep, then one of wolves, and on its end equal legs that each lose one slack. */
SheepPuzzle family_broom(int32_t node_count, uint64_t seed, Arena *arena);

/* Runs of wolves, each followed by slightly fewer sheep. A branch of a few runs hangs from the end
 * of any earlier run. */
SheepPuzzle family_thicket(int32_t node_count, uint64_t seed, Arena *arena);

/* Pastures and dens, by seed, with few enough sheep that paying for wolves often matters. */
SheepPuzzle family_mixed_pasture(int32_t node_count, uint64_t seed, Arena *arena);

/* Any graph: loops, repeated edges, several components, equal branches. By seed it is directed, has
 * a start of its own, or a number of hunters. */
HuntersPuzzle family_hunt(int32_t node_count, uint64_t seed, Arena *arena);

EdgeList family_grid(int32_t rows, int32_t columns, Arena *arena);
EdgeList family_cube(int32_t dimensions, Arena *arena);

/* Aborts unless the edges make a connected graph. */
Graph family_graph(EdgeList edges, Arena *arena);
