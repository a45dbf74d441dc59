#include "solvers/sheep/knapsack.h"

#include "solvers/sheep/sieve.h"

typedef struct {
    const Pack *pack;
    const Prices *prices;
    Sieve sieve;
    OptionSet **of_wolf; /* the options for each subtree that is done and not yet used */
} Knapsack;

static OptionSet *only_skip(Sieve *sieve, Setting setting) {
    sieve_begin(sieve, setting);
    sieve_offer(sieve, &OPTION_SKIP, &OPTION_SKIP, NONE);
    return sieve_finish(sieve);
}

/* Widens a part by a child's subtree: consumes both sets and takes the child out of the rest. */
static OptionSet *add_child(Knapsack *knapsack, OptionSet *part, Setting *setting, int32_t child) {
    Sieve *sieve = &knapsack->sieve;
    OptionSet *added = knapsack->of_wolf[child];
    setting->rest = worth_without(setting->rest, &knapsack->prices->subtree[child]);
    sieve_begin(sieve, *setting);
    for (int32_t i = 0; i < option_count(part) && sieve->status == SOLVE_DONE; i++) {
        for (int32_t j = 0; j < option_count(added); j++) {
            sieve_offer(sieve, &part->options[i], &added->options[j], NONE);
        }
    }
    sieve_recycle(sieve, part);
    sieve_recycle(sieve, added);
    return sieve_finish(sieve);
}

static OptionSet *add_branch(Knapsack *knapsack, OptionSet *part, Setting *setting, int32_t child) {
    for (; child != NONE; child = knapsack->pack->wolves[child].next_sibling) {
        part = add_child(knapsack, part, setting, child);
    }
    return part;
}

/* A payment takes the slot just above all below it. With its need or more, the wolf is free. */
static void offer_paid(Sieve *sieve, const Wolf *wolf, const OptionSet *below_wolf) {
    for (int32_t i = 0; i < option_count(below_wolf); i++) {
        const Option *below = &below_wolf->options[i];
        Run slot = {.first = below->top + 1, .length = 1};
        if (below->sheep > 0 && slot.first < wolf->need) {
            Option payment = {.paid = 1, .trail = NONE, .slots = {&slot, 1}};
            sieve_offer(sieve, below, &payment, wolf->node);
        }
    }
}

static void offer_free(Sieve *sieve, const Wolf *wolf, const OptionSet *below_both) {
    Option own_sheep = {.sheep = 1, .top = wolf->need, .trail = NONE};
    for (int32_t i = 0; i < option_count(below_both); i++) {
        sieve_offer(sieve, &below_both->options[i], &own_sheep, NONE);
    }
}

static OptionSet *copy_of(Sieve *sieve, const OptionSet *set, Setting setting) {
    sieve_begin(sieve, setting);
    for (int32_t i = 0; i < option_count(set); i++) {
        sieve_offer(sieve, &set->options[i], &OPTION_SKIP, NONE);
    }
    return sieve_finish(sieve);
}

static OptionSet *options_of_wolf(Knapsack *knapsack, int32_t index) {
    Sieve *sieve = &knapsack->sieve;
    const Prices *prices = knapsack->prices;
    const Wolf *wolf = &knapsack->pack->wolves[index];
    Setting inside = {.rest = prices->whole[index], .room = wolf->room - !wolf_can_be_free(wolf)};
    OptionSet *below_wolf =
        add_branch(knapsack, only_skip(sieve, inside), &inside, wolf->first_child[BELOW_WOLF]);
    OptionSet *below_both = NULL;
    if (wolf_can_be_free(wolf)) {
        below_both = add_branch(knapsack, copy_of(sieve, below_wolf, inside), &inside,
                                wolf->first_child[BELOW_SHEEP]);
    }
    Worth outside = worth_without(prices->whole[wolf->parent], &prices->subtree[index]);
    sieve_begin(sieve, (Setting){.rest = outside, .room = wolf->room});
    sieve_offer(sieve, &OPTION_SKIP, &OPTION_SKIP, NONE);
    offer_paid(sieve, wolf, below_wolf);
    offer_free(sieve, wolf, below_both);
    sieve_recycle(sieve, below_wolf);
    sieve_recycle(sieve, below_both);
    return sieve_finish(sieve);
}

/* The lowest slot that any of the options uses; `none` if they use none. */
static int32_t floor_of(const OptionSet *set, int32_t none) {
    int32_t floor = none;
    for (int32_t i = 0; i < option_count(set); i++) {
        if (set->options[i].paid > 0) {
            floor = min32(floor, set->options[i].slots.runs[0].first);
        }
    }
    return floor;
}

/* Adds the frontier's subtrees by rising floor, so that ever more low slots are out of use. */
static OptionSet *options_of_frontier(Knapsack *knapsack, Heap *by_floor) {
    const Pack *pack = knapsack->pack;
    for (int32_t child = pack->wolves[0].first_child[BELOW_WOLF]; child != NONE;
         child = pack->wolves[child].next_sibling) {
        heap_push(by_floor, floor_of(knapsack->of_wolf[child], pack->slack + 1), child);
    }
    Setting setting = {.rest = knapsack->prices->whole[0], .room = pack->slack};
    OptionSet *part = only_skip(&knapsack->sieve, setting);
    while (by_floor->count > 0) {
        int32_t child = heap_pop(by_floor);
        setting.floor = by_floor->count > 0 ? heap_least_rank(by_floor) : LOWEST_SLOT;
        part = add_child(knapsack, part, &setting, child);
    }
    return part;
}

SolveStatus knapsack_solve(const Pack *pack, const Prices *prices, int32_t target, int32_t width,
                           const Budget *budget, Heap *payments, KnapsackResult *result) {
    Knapsack knapsack = {.pack = pack, .prices = prices};
    Sieve *sieve = &knapsack.sieve;
    sieve_open(sieve, pack, prices, budget, target, width);
    knapsack.of_wolf = ARENA_NEW(&sieve->arena, OptionSet *, pack->count);
    if (knapsack.of_wolf == NULL) {
        sieve->status = SOLVE_OUT_OF_MEMORY;
    }
    for (int32_t index = pack->count - 1; index > 0 && sieve->status == SOLVE_DONE; index--) {
        knapsack.of_wolf[index] = options_of_wolf(&knapsack, index);
    }
    if (sieve->status == SOLVE_DONE) {
        payments->count = 0;
        const OptionSet *plans = options_of_frontier(&knapsack, payments);
        result->found = plans != NULL && plans->options[0].sheep >= target;
        result->complete = !sieve->narrowed;
        if (result->found) {
            trails_unwind(&sieve->trails, plans->options[0].trail, payments);
        }
    }
    SolveStatus status = sieve->status;
    sieve_close(sieve);
    return status;
}
