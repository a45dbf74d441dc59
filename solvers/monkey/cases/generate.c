#include "solvers/monkey/specimen.h"

enum {
    CANDIDATES = 24,
    SPIDER_NODES = 10,
    WORK_OF_OBVIOUS_PLAY = 2, /* for the cube of the nodes */
};

typedef enum {
    FORM_PATH,        /* the longest hunt */
    FORM_CATERPILLAR, /* a path with leaves */
    FORM_LOBSTER,     /* a path with twigs and leaves: any tree on which it can be caught */
    FORM_TWIGS,       /* all twigs on one node: the most sets for a search to meet */
    FORM_STARS,       /* one inner node or two */
    FORM_STAR,        /* the most neighbours that a node of a tree can have */
    FORM_SPIDER,      /* a lobster but for one leg */
    FORM_ONE_CYCLE,
    FORM_RING, /* the longest cycle */
    FORM_DENSE,
    FORM_COMPLETE,
} GraphForm;

static const struct {
    GraphForm form;
    SizeRange sizes;
} THEMES[] = {
    {FORM_PATH, {1, 1}},      {FORM_LOBSTER, {6, 10}},      {FORM_PATH, {2, 2}},
    {FORM_SPIDER, {10, 13}},  {FORM_LOBSTER, {21, 21}},     {FORM_ONE_CYCLE, {3, 7}},
    {FORM_STARS, {3, 8}},     {FORM_PATH, {21, 21}},        {FORM_COMPLETE, {21, 21}},
    {FORM_PATH, {3, 8}},      {FORM_TWIGS, {21, 21}},       {FORM_CATERPILLAR, {7, 14}},
    {FORM_LOBSTER, {11, 20}}, {FORM_ONE_CYCLE, {8, 21}},    {FORM_LOBSTER, {8, 14}},
    {FORM_SPIDER, {14, 21}},  {FORM_CATERPILLAR, {20, 21}}, {FORM_TWIGS, {5, 12}},
    {FORM_DENSE, {4, 21}},    {FORM_LOBSTER, {15, 21}},     {FORM_PATH, {9, 20}},
    {FORM_STARS, {20, 21}},   {FORM_LOBSTER, {21, 21}},     {FORM_RING, {21, 21}},
    {FORM_STAR, {21, 21}},    {FORM_SPIDER, {21, 21}},
};

/* Nodes below `spine` form a path. The rest hang from its inner nodes, within `reach` steps. */
static void grow_lobster(MonkeySpecimen *tree, int32_t spine, int32_t reach, Dice *dice) {
    int32_t twigs[MONKEY_CONTEST_NODES];
    int32_t twig_count = 0;
    for (int32_t node = 1; node < tree->node_count; node++) {
        int32_t parent = node - 1;
        if (node >= spine && twig_count > 0 && reach > 1 && dice_one_in(dice, 2)) {
            /* Mostly the newest, so that many twigs get a leaf. */
            parent =
                twigs[dice_one_in(dice, 4) ? dice_roll(dice, 0, twig_count - 1) : twig_count - 1];
        } else if (node >= spine) {
            parent = dice_roll(dice, spine > 2, spine - 1 - (spine > 2));
            twigs[twig_count++] = node;
        }
        monkey_specimen_link(tree, parent, node);
    }
}

/* Legs of `length` edges from node 0, up to the node `end`. Later nodes hang anywhere. */
static void grow_legs(MonkeySpecimen *tree, int32_t length, int32_t end, Dice *dice) {
    for (int32_t node = 1; node < tree->node_count; node++) {
        int32_t along = (node - 1) % length == 0 ? 0 : node - 1;
        monkey_specimen_link(tree, node < end ? along : dice_roll(dice, 0, node - 1), node);
    }
}

/* Adds edges until there are `total`, or as many as can be. */
static void add_edges(MonkeySpecimen *graph, int32_t total, Dice *dice) {
    int32_t last = graph->node_count - 1;
    while (graph->edge_count < min32(total, last * (last + 1) / 2)) {
        int32_t from = dice_roll(dice, 0, last);
        monkey_specimen_link(graph, from, dice_roll(dice, 0, last));
    }
}

static void grow(GraphForm form, int32_t size, Dice *dice, MonkeySpecimen *graph) {
    *graph = (MonkeySpecimen){.node_count = size};
    int32_t spine = dice_roll(dice, (size + 2) / 3, (3 * size + 3) / 4);
    if (form == FORM_PATH || form == FORM_RING) {
        grow_lobster(graph, size, 0, dice);
    } else if (form == FORM_STARS || form == FORM_STAR) {
        grow_lobster(graph, form == FORM_STAR ? 1 : dice_roll(dice, 1, 2), 1, dice);
    } else if (form == FORM_TWIGS) {
        grow_legs(graph, 2, size, dice);
    } else if (form == FORM_SPIDER) {
        grow_legs(graph, 3, SPIDER_NODES, dice);
    } else {
        grow_lobster(graph, spine, form == FORM_CATERPILLAR ? 1 : 2, dice);
    }
    if (form == FORM_RING) {
        monkey_specimen_link(graph, 0, size - 1);
    } else if (form == FORM_DENSE) {
        add_edges(graph, dice_roll(dice, size, size * size / 2 + 1), dice);
    } else if (form == FORM_ONE_CYCLE || form == FORM_COMPLETE) {
        add_edges(graph, form == FORM_COMPLETE ? INT32_MAX : size, dice);
    }
}

/* Shuffles the labels, the edges and their ends. */
static void disguise(const MonkeySpecimen *plain, Dice *dice, MonkeySpecimen *specimen) {
    int32_t label[MONKEY_CONTEST_NODES];
    int32_t place[MONKEY_CONTEST_EDGES];
    dice_shuffle(dice, plain->node_count, 0, label);
    dice_shuffle(dice, plain->edge_count, 0, place);
    *specimen = (MonkeySpecimen){.node_count = plain->node_count, .edge_count = plain->edge_count};
    for (int32_t edge = 0; edge < plain->edge_count; edge++) {
        const int32_t *ends = plain->edges[edge].ends;
        int32_t first = dice_roll(dice, 0, 1);
        specimen->edges[place[edge]] = (Edge){{label[ends[first]], label[ends[1 - first]]}};
    }
}

/* The obvious play always takes the shot that leaves the fewest positions. */
static bool obvious_play_misses(const MonkeySpecimen *graph, int32_t shots) {
    Bits positions = bits_below(graph->node_count);
    for (; shots > 0 && positions != 0; shots--) {
        Bits best = UINT64_MAX;
        for (Bits left = positions; left != 0;) {
            Bits next = monkey_specimen_jump(graph, positions & ~bits_only(bits_pop(&left)));
            best = bits_count(next) < bits_count(best) ? next : best;
        }
        positions = best;
    }
    return positions != 0;
}

/* How well a catchable tree suits people at this level; greater is better. */
static SolveStatus rate(const MonkeySpecimen *tree, Difficulty level, const Budget *budget,
                        int32_t *merit) {
    Arena arena = {.budget = budget};
    Graph graph;
    GraphFault fault;
    MonkeyAnswer answer;
    SolveStatus status = graph_build(monkey_specimen_graph(tree), &arena, &graph, &fault);
    if (status == SOLVE_DONE && (status = monkey_solve(&graph, &arena, &answer)) == SOLVE_DONE) {
        /* A hunt that steps into a twig and back shoots a node again two shots later. */
        int32_t detours = 0;
        for (int32_t shot = 2; shot < answer.shot_count / 2; shot++) {
            detours += answer.shots[shot] == answer.shots[shot - 2];
        }
        *merit = 16 * (answer.shot_count >= 4);
        if (level == DIFFICULTY_MEDIUM) {
            *merit += detours == 1;
        } else if (level == DIFFICULTY_HARD) {
            int64_t nodes = tree->node_count;
            status = budget_spend(budget, WORK_OF_OBVIOUS_PLAY * nodes * nodes * nodes)
                         ? SOLVE_DONE
                         : SOLVE_STOPPED;
            *merit += min32(detours, 3) + 4 * obvious_play_misses(tree, answer.shot_count);
        }
    }
    arena_release(&arena);
    return status;
}

SolveStatus monkey_generate(Recipe recipe, const Budget *budget, MonkeySpecimen *specimen) {
    static const SizeRange USUAL[] = {
        [DIFFICULTY_EASY] = {5, 7}, [DIFFICULTY_MEDIUM] = {8, 11}, [DIFFICULTY_HARD] = {12, 17}};
    Dice dice = recipe_dice(recipe);
    MonkeySpecimen plain;
    if (recipe.difficulty == DIFFICULTY_MIXED) {
        int32_t theme = recipe_theme(recipe, sizeof THEMES / sizeof *THEMES, &dice);
        int32_t size = recipe_size(recipe, THEMES[theme].sizes, &dice);
        grow(THEMES[theme].form, size, &dice, &plain);
        disguise(&plain, &dice, specimen);
        return SOLVE_DONE;
    }
    int32_t size = recipe_size(recipe, USUAL[recipe.difficulty], &dice);
    SolveStatus status = SOLVE_DONE;
    for (int32_t round = 0, best = -1; round < CANDIDATES && status == SOLVE_DONE; round++) {
        MonkeySpecimen candidate;
        int32_t merit = 0;
        grow(recipe.difficulty == DIFFICULTY_EASY ? FORM_CATERPILLAR : FORM_LOBSTER, size, &dice,
             &plain);
        disguise(&plain, &dice, &candidate);
        status = rate(&candidate, recipe.difficulty, budget, &merit);
        if (merit > best) {
            best = merit;
            *specimen = candidate;
        }
    }
    return status;
}
