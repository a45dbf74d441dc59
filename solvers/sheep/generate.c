/* Until it is disguised, a tree here has each parent before its children, and edges[i] leads to
 * node i + 1. */
#include "solvers/sheep/careless.h"

#include <stdlib.h>

enum {
    CLIMBING_STEPS = 1250,
    STEPS_PER_START = 250, /* a climb that has found nothing by then starts afresh */
};

typedef enum {
    FORM_UNIFORM,
    FORM_CHAIN,  /* the deepest */
    FORM_OPEN,   /* balanced and all sheep: the longest search, and the largest answer */
    FORM_WOLVES, /* hardly a sheep: the smallest answer */
    FORM_NARROW, /* careless play misses the optimum */
} Form;

static const struct {
    Form form;
    SizeRange sizes;
} THEMES[] = {
    {FORM_UNIFORM, {2, 2}},  {FORM_NARROW, {8, 11}},  {FORM_UNIFORM, {3, 6}},
    {FORM_NARROW, {17, 17}}, {FORM_WOLVES, {2, 9}},   {FORM_NARROW, {12, 16}},
    {FORM_CHAIN, {17, 17}},  {FORM_NARROW, {17, 17}}, {FORM_UNIFORM, {7, 17}},
    {FORM_NARROW, {14, 17}}, {FORM_OPEN, {17, 17}},   {FORM_NARROW, {10, 14}},
    {FORM_CHAIN, {3, 16}},   {FORM_NARROW, {17, 17}}, {FORM_UNIFORM, {17, 17}},
    {FORM_NARROW, {15, 17}}, {FORM_NARROW, {17, 17}},
};

static void hang(SheepSpecimen *tree, int32_t node, Dice *dice) {
    int32_t parent = 0;
    tree->edges[node - 1] = (Edge){{NONE, node}};
    do {
        parent = dice_roll(dice, 0, node - 1);
    } while (sheep_specimen_children(tree, parent) == SHEEP_CONTEST_CHILDREN);
    tree->edges[node - 1].ends[0] = parent;
}

static void grow(Form form, int32_t size, Dice *dice, SheepSpecimen *tree) {
    /* The first few are sheep, or most trees would end at the root. */
    int32_t lead = form == FORM_WOLVES ? 0 : dice_roll(dice, 0, size / 4);
    int32_t wolves_in_ten = form == FORM_WOLVES ? 9 : dice_roll(dice, 3, 6);
    *tree = (SheepSpecimen){.node_count = 1};
    for (int32_t node = tree->node_count++; node < size; node = tree->node_count++) {
        bool wolf = form != FORM_OPEN && node > lead && dice_roll(dice, 1, 10) <= wolves_in_ten;
        tree->animals[node] = wolf ? WOLF : SHEEP;
        if (form == FORM_CHAIN || form == FORM_OPEN) {
            tree->edges[node - 1] = (Edge){{(node - 1) / (form == FORM_OPEN ? 2 : 1), node}};
        } else {
            hang(tree, node, dice);
        }
    }
    tree->node_count = size;
}

static void mutate(SheepSpecimen *tree, Dice *dice) {
    do {
        int32_t node = dice_roll(dice, 1, tree->node_count - 1);
        if (dice_one_in(dice, 2)) {
            tree->animals[node] = tree->animals[node] == WOLF ? SHEEP : WOLF;
        } else {
            hang(tree, node, dice);
        }
    } while (dice_one_in(dice, 2));
}

/* How far a tree is from what the level wants; 0 is just that. */
static SolveStatus rate(const SheepSpecimen *tree, Difficulty level, const Budget *budget,
                        Dice dice, int32_t *distance) {
    static const int32_t WANTED_MISSES[] = {[DIFFICULTY_EASY] = 1,
                                            [DIFFICULTY_MEDIUM] = SHEEP_CARELESS_PLAYS / 2,
                                            [DIFFICULTY_HARD] = SHEEP_CARELESS_PLAYS,
                                            [DIFFICULTY_MIXED] = SHEEP_CARELESS_PLAYS};
    Arena arena = {.budget = budget};
    SheepPuzzle puzzle = {.animals = tree->animals};
    GraphFault fault;
    SheepAnswer answer;
    SolveStatus status = graph_build(sheep_specimen_tree(tree), &arena, &puzzle.tree, &fault);
    if (status == SOLVE_DONE && (status = sheep_solve(&puzzle, &arena, &answer)) == SOLVE_DONE) {
        CarelessFlock careless = sheep_play_carelessly(tree, answer.sheep, dice);
        int32_t flock = 0;
        for (int32_t node = 0; node < tree->node_count; node++) {
            flock += tree->animals[node] == SHEEP;
        }
        /* A tree is trivial if no wolf need be passed. Where no play misses yet, one with sheep
         * that must be left behind is the nearer to having a choice. */
        *distance = 2 * abs(careless.misses - WANTED_MISSES[level]) +
                    100 * (answer.sheep == careless.unguarded) +
                    (careless.misses == 0 && answer.sheep == flock);
    }
    arena_release(&arena);
    return status == SOLVE_DONE && budget_should_stop(budget) ? SOLVE_STOPPED : status;
}

/* Hill climbing: a small change stays unless it makes the tree less suitable. */
static SolveStatus climb(int32_t size, Difficulty level, const Budget *budget, Dice *dice,
                         SheepSpecimen *best) {
    SheepSpecimen current = {0};
    int32_t here = INT32_MAX;
    int32_t least = INT32_MAX;
    Dice whims = {dice_bits(dice)};
    SolveStatus status = SOLVE_DONE;
    for (int32_t step = 0; step < CLIMBING_STEPS && least > 0 && status == SOLVE_DONE; step++) {
        SheepSpecimen candidate = current;
        if (step % STEPS_PER_START == 0 && here >= 2 * SHEEP_CARELESS_PLAYS) {
            grow(FORM_UNIFORM, size, dice, &candidate);
            here = INT32_MAX;
        } else {
            mutate(&candidate, dice);
        }
        int32_t distance = 0;
        status = rate(&candidate, level, budget, whims, &distance);
        if (distance <= here) {
            here = distance;
            current = candidate;
        }
        if (distance < least) {
            least = distance;
            *best = candidate;
        }
    }
    return status;
}

/* Shuffles the labels below the root, and the edges. */
static void disguise(SheepSpecimen plain, Dice *dice, SheepSpecimen *specimen) {
    int32_t label[SHEEP_CONTEST_NODES] = {0};
    int32_t place[SHEEP_CONTEST_NODES] = {0};
    dice_shuffle(dice, plain.node_count, 1, label);
    dice_shuffle(dice, plain.node_count - 1, 0, place);
    for (int32_t node = 1; node < plain.node_count; node++) {
        specimen->animals[label[node]] = plain.animals[node];
        specimen->edges[place[node - 1]] =
            (Edge){{label[plain.edges[node - 1].ends[0]], label[node]}};
    }
}

SolveStatus sheep_generate(Recipe recipe, const Budget *budget, SheepSpecimen *specimen) {
    static const SizeRange USUAL[] = {
        [DIFFICULTY_EASY] = {8, 10}, [DIFFICULTY_MEDIUM] = {11, 14}, [DIFFICULTY_HARD] = {15, 17}};
    Dice dice = recipe_dice(recipe);
    bool mixed = recipe.difficulty == DIFFICULTY_MIXED;
    int32_t theme = recipe_theme(recipe, sizeof THEMES / sizeof *THEMES, &dice);
    int32_t size =
        recipe_size(recipe, mixed ? THEMES[theme].sizes : USUAL[recipe.difficulty], &dice);
    /* The longest search is the same tree each time, and slow programs take seconds over it. */
    if (mixed && THEMES[theme].form == FORM_OPEN && recipe.index != theme) {
        size = recipe_size(recipe, (SizeRange){5, 11}, &dice);
    }
    SolveStatus status = SOLVE_DONE;
    if (mixed && THEMES[theme].form != FORM_NARROW) {
        grow(THEMES[theme].form, size, &dice, specimen);
    } else {
        status = climb(size, recipe.difficulty, budget, &dice, specimen);
    }
    disguise(*specimen, &dice, specimen);
    return status;
}
