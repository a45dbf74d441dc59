/* Two searches take turns. One makes ever wider passes over the whole pack. The other is branch and
 * bound: it splits the plans by whether they enter a wolf, and gives each part prices of its own.
 */
#include "solvers/sheep/search/branching.h"

#include "solvers/sheep/search/subproblem.h"
#include "solvers/vector.h"

enum {
    FIRST_WIDTH = 8,
    WIDENING = 4,
    WIDTH_OF_A_PART = 32,
    /* Branching gets so many times the work of the last pass over the whole pack. */
    SHARE_OF_BRANCHING = 32,
};

/* The open subproblems. Together they hold every plan that beats the incumbent. */
typedef struct {
    Incumbent *incumbent;
    Vector open;
    int64_t credit; /* the work that it may still do in this turn */
} Tree;

static int32_t wider(int32_t width) {
    return (int32_t)min64((int64_t)width * WIDENING, INT32_MAX);
}

static void add_part(Tree *tree, const Subproblem *original, bool enters, int32_t width) {
    Subproblem *part = vector_push(&tree->open);
    if (meter_got_memory(&tree->incumbent->meter, part != NULL)) {
        meter_got_memory(&tree->incumbent->meter, subproblem_part(original, enters, part));
        part->width = width;
    }
}

/* Where the relaxed plans agree on every wolf, only a wider pass can help. */
static void add_parts(Tree *tree, const Subproblem *original, int32_t width) {
    if (original->disputed == NONE) {
        add_part(tree, original, true, wider(width));
    } else {
        add_part(tree, original, false, width);
        add_part(tree, original, true, width);
    }
}

/* The one with the greatest bound, and of those the newest. */
static Subproblem *most_promising(const Tree *tree) {
    Subproblem *all = tree->open.items;
    Subproblem *best = all;
    for (size_t i = 1; i < tree->open.count; i++) {
        best = all[i].bound >= best->bound ? &all[i] : best;
    }
    return best;
}

/* Examines one subproblem and splits it. */
static void branch(Tree *tree) {
    Incumbent *incumbent = tree->incumbent;
    Subproblem *place = most_promising(tree);
    Subproblem taken = *place;
    *place = ((Subproblem *)tree->open.items)[--tree->open.count];
    subproblem_examine(&taken, incumbent, 0);
    if (subproblem_is_open(&taken, incumbent)) {
        add_parts(tree, &taken, taken.width);
    }
    if (meter_spend(&incumbent->meter, (int64_t)tree->open.count)) {
        incumbent_bound(incumbent,
                        tree->open.count > 0 ? most_promising(tree)->bound / ONE_SHEEP : 0);
    }
    arena_release(&taken.arena);
}

static void branch_for_a_while(Tree *tree) {
    const Meter *meter = &tree->incumbent->meter;
    while (tree->credit > 0 && incumbent_is_open(tree->incumbent)) {
        int64_t start = meter->work;
        branch(tree);
        tree->credit -= meter->work - start;
    }
}

static void take_turns(Tree *tree, Subproblem *whole) {
    Incumbent *incumbent = tree->incumbent;
    int64_t last_work = incumbent->meter.work;
    for (whole->width = FIRST_WIDTH; incumbent_is_open(incumbent);
         whole->width = wider(whole->width)) {
        int64_t start = incumbent->meter.work;
        subproblem_examine(whole, incumbent, last_work);
        incumbent_bound(incumbent, pack_round_down(&whole->pack, whole->bound / ONE_SHEEP));
        last_work = incumbent->meter.work - start;
        /* The first turn only finds prices and a plan that are worth starting from. */
        if (whole->width > FIRST_WIDTH && incumbent_is_open(incumbent)) {
            if (tree->open.count == 0) {
                add_parts(tree, whole, WIDTH_OF_A_PART);
            }
            tree->credit += SHARE_OF_BRANCHING * last_work;
            branch_for_a_while(tree);
        }
    }
}

void branching_close_gap(Incumbent *incumbent, const Pack *pack, int64_t price) {
    Meter *meter = &incumbent->meter;
    Tree tree = {.incumbent = incumbent, .open = VECTOR_OF(Subproblem, meter->budget)};
    Subproblem whole;
    if (meter_got_memory(meter, subproblem_of_pack(pack, price, meter->budget, &whole))) {
        take_turns(&tree, &whole);
    }
    for (size_t i = 0; i < tree.open.count; i++) {
        arena_release(&((Subproblem *)tree.open.items)[i].arena);
    }
    vector_release(&tree.open);
    arena_release(&whole.arena);
}
