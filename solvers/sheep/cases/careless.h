/* Sensible but careless play, by which a tree's difficulty is measured. It gathers every unguarded
 * sheep, then goes for one that it can reach alive, by a rule of thumb, and so on. */
#pragma once

#include "solvers/sheep/specimen.h"

enum {
    SHEEP_CERTAIN = 1 << 10, /* a chance of 1 */
    SHEEP_TRAITS = 15,
    SHEEP_RULES = 2 * SHEEP_TRAITS, /* for each trait, the most of it and then the least */
};

typedef struct {
    bool has_trap;                /* some play misses the optimum */
    int32_t most_slack;           /* that any play has to spend on wolves; a trap needs 2 */
    int32_t choices;              /* the most errands that any play has to choose from */
    int32_t chances[SHEEP_RULES]; /* of reaching the optimum */
} CarelessFlock;

/* Which of the errands that a rule likes alike the player takes. */
typedef enum {
    TIES_BY_LUCK,
    TIES_TO_LOWEST_SHEEP,
    TIES_TO_LOWEST_WOLF,
    TIES_TO_HIGHEST_SHEEP,
    TIES_TO_HIGHEST_WOLF,
    TIE_HABITS
} TieHabit;

/* edges[i] must lead to node i + 1, from an earlier node. `labels` has what the player sees written
 * on each node. The even rules are the sensible ones, and the last likes every errand alike. */
CarelessFlock sheep_play_carelessly(const SheepSpecimen *specimen, const int32_t *labels,
                                    TieHabit ties);
