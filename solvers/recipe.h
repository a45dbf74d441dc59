/* What the generators and shrinkers share. They work on specimens: puzzles within the contest's
 * limits, held in plain values. The method is in docs/generating.md. */
#pragma once

#include "solvers/budget.h"
#include "solvers/dice.h"

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_MIXED, /* a test set for programs; the others are for people */
    DIFFICULTY_KINDS
} Difficulty;

enum {
    ANY_SIZE = 0
};

/* Determines one specimen. */
typedef struct {
    int32_t seed;
    int32_t index; /* in the series; a mixed one goes through its themes by it */
    int32_t retry; /* above 0 after a specimen that the series already had */
    int32_t size;  /* within the contest's limits, or ANY_SIZE */
    Difficulty difficulty;
} Recipe;

typedef struct {
    int32_t least;
    int32_t most;
} SizeRange;

static inline Dice recipe_dice(Recipe recipe) {
    const int32_t parts[] = {recipe.seed, recipe.index, recipe.retry, recipe.size,
                             (int32_t)recipe.difficulty};
    Dice dice = {0};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        dice.state = dice_bits(&dice) + (uint64_t)parts[i];
    }
    return dice;
}

static inline int32_t recipe_size(Recipe recipe, SizeRange usual, Dice *dice) {
    return recipe.size != ANY_SIZE ? recipe.size : dice_roll(dice, usual.least, usual.most);
}

/* The theme of a mixed specimen. A retry draws one, as its own may have no other specimen. */
static inline int32_t recipe_theme(Recipe recipe, int32_t themes, Dice *dice) {
    return recipe.retry > 0 ? dice_roll(dice, 0, themes - 1) : recipe.index % themes;
}

/* A shrinker numbers its attempts from 0, the boldest first. What it makes is always simpler than
 * what it was given, so shrinking ends. */
typedef enum {
    SHRINK_MADE,
    SHRINK_SKIPPED,   /* this attempt changes nothing, or breaks the contest's limits */
    SHRINK_EXHAUSTED, /* so are all later ones */
} Shrinking;

/* Whether the attempt is among the next `count`. If not, passes them. */
static inline bool attempt_within(int32_t *attempt, int32_t count) {
    if (*attempt < count) {
        return true;
    }
    *attempt -= count;
    return false;
}

static inline Shrinking shrinking_if(bool made) {
    return made ? SHRINK_MADE : SHRINK_SKIPPED;
}
