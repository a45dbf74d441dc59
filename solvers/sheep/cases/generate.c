#include "solvers/sheep/cases/climb.h"

typedef enum {
    FORM_UNIFORM,
    FORM_CHAIN,  /* the deepest */
    FORM_OPEN,   /* balanced and all sheep: the longest search, and the largest answer */
    FORM_WOLVES, /* hardly a sheep: the smallest answer */
    FORM_FLOCK,  /* a chain of sheep with one wolf, which is never in the way for long */
    FORM_NARROW, /* careless play misses the optimum */
} TreeForm;

static const struct {
    TreeForm form;
    SizeRange sizes;
} THEMES[] = {
    {FORM_UNIFORM, {2, 2}},  {FORM_NARROW, {11, 13}}, {FORM_UNIFORM, {3, 6}},
    {FORM_NARROW, {17, 17}}, {FORM_WOLVES, {2, 9}},   {FORM_NARROW, {12, 16}},
    {FORM_CHAIN, {17, 17}},  {FORM_NARROW, {17, 17}}, {FORM_UNIFORM, {7, 17}},
    {FORM_NARROW, {14, 17}}, {FORM_OPEN, {17, 17}},   {FORM_NARROW, {10, 14}},
    {FORM_CHAIN, {3, 16}},   {FORM_NARROW, {17, 17}}, {FORM_UNIFORM, {17, 17}},
    {FORM_NARROW, {15, 17}}, {FORM_NARROW, {17, 17}}, {FORM_WOLVES, {17, 17}},
    {FORM_FLOCK, {17, 17}},
};

static void grow(TreeForm form, int32_t size, Dice *dice, SheepSpecimen *tree) {
    /* The first few are sheep, or most trees would end at the root. */
    int32_t lead = form == FORM_WOLVES ? 0 : dice_roll(dice, 0, size / 4);
    int32_t wolves_in_ten = form == FORM_WOLVES ? 9 : dice_roll(dice, 3, 6);
    *tree = (SheepSpecimen){.node_count = 1};
    for (int32_t node = tree->node_count++; node < size; node = tree->node_count++) {
        bool wolf = form != FORM_OPEN && node > lead && dice_roll(dice, 1, 10) <= wolves_in_ten;
        tree->animals[node] = (form == FORM_FLOCK ? node == lead + 2 : wolf) ? WOLF : SHEEP;
        if (form == FORM_CHAIN || form == FORM_FLOCK || form == FORM_OPEN) {
            tree->edges[node - 1] = (Edge){{(node - 1) / (form == FORM_OPEN ? 2 : 1), node}};
        } else {
            sheep_hang(tree, node, dice);
        }
    }
    tree->node_count = size;
}

/* Writes the labels on, and lists the edges by their child's. Programs get them shuffled. */
static void disguise(const SheepDraft *draft, bool shuffles, Dice *dice, SheepSpecimen *specimen) {
    const SheepSpecimen *plain = &draft->tree;
    const int32_t *label = draft->labels;
    int32_t place[SHEEP_CONTEST_NODES] = {0};
    dice_shuffle(dice, plain->node_count - 1, shuffles ? 0 : plain->node_count, place);
    *specimen = (SheepSpecimen){.node_count = plain->node_count};
    for (int32_t node = 1; node < plain->node_count; node++) {
        specimen->animals[label[node]] = plain->animals[node];
        specimen->edges[place[label[node] - 1]] =
            (Edge){{label[plain->edges[node - 1].ends[0]], label[node]}};
    }
}

SolveStatus sheep_generate(Recipe recipe, const Budget *budget, SheepSpecimen *specimen) {
    static const SizeRange USUAL[] = {
        [DIFFICULTY_EASY] = {11, 12}, [DIFFICULTY_MEDIUM] = {13, 15}, [DIFFICULTY_HARD] = {17, 17}};
    Dice dice = recipe_dice(recipe);
    bool mixed = recipe.difficulty == DIFFICULTY_MIXED;
    int32_t theme = recipe_theme(recipe, sizeof THEMES / sizeof *THEMES, &dice);
    int32_t size =
        recipe_size(recipe, mixed ? THEMES[theme].sizes : USUAL[recipe.difficulty], &dice);
    /* The longest search is the same tree each time, and slow programs take seconds over it. */
    if (mixed && THEMES[theme].form == FORM_OPEN && recipe.index != theme) {
        size = recipe_size(recipe, (SizeRange){5, 11}, &dice);
    }
    TreeForm form = mixed ? THEMES[theme].form : FORM_NARROW;
    SheepDraft draft;
    grow(form, size, &dice, &draft.tree);
    dice_shuffle(&dice, size, 1, draft.labels);
    if (form == FORM_NARROW) {
        sheep_climb(&draft, recipe.difficulty, recipe.seed % 1000 + recipe.index, &dice,
                    &(Meter){.budget = budget});
    }
    disguise(&draft, mixed, &dice, specimen);
    return budget_should_stop(budget) ? SOLVE_STOPPED : SOLVE_DONE;
}
