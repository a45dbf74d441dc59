#include "solvers/sheep/search/knapsack.h"

#include "solvers/sheep/search/filter.h"

#include <assert.h>

/* Multipliers take time for each slot, which pays only in a join with enough subtrees. */
enum {
    SLOTS_PER_SUBTREE = 16
};

typedef struct {
    const Pack *pack;
    const Prices *prices;
    Pass pass;
    KnapsackResult *result;
    ParetoFilter filter;
    OptionSet **of_wolf; /* the options for each subtree that is done and not yet used */
    Arena for_join;      /* holds the multipliers of the join that is under way */
    Multipliers multipliers;
} Knapsack;

static OptionSet *only_skip(ParetoFilter *filter, Part part) {
    filter_begin(filter, part);
    filter_offer(filter, &OPTION_SKIP, &OPTION_SKIP, NONE);
    return filter_finish(filter);
}

/* Gives the part multipliers for joining `own` with the subtrees from `child` on, if many. */
static void set_multipliers(Knapsack *knapsack, OptionSet *own, Part *part, int32_t child) {
    const Wolf *wolves = knapsack->pack->wolves;
    ParetoFilter *filter = &knapsack->filter;
    int32_t count = 0;
    bool has_plans = own != NULL;
    ByPrice outside = part->rest;
    for (int32_t at = child; at != NONE; at = wolves[at].next_sibling, count++) {
        has_plans &= knapsack->of_wolf[at] != NULL;
        outside = by_price_without(outside, &knapsack->prices->subtree[at]);
    }
    if (!has_plans || count < knapsack->pass.fewest_for_multipliers ||
        count < part->most_slack / SLOTS_PER_SUBTREE || filter->meter.status != SOLVE_DONE) {
        return;
    }
    arena_release(&knapsack->for_join);
    OptionSet **sets = ARENA_NEW(&knapsack->for_join, OptionSet *, count + 1);
    if (sets == NULL) {
        filter->meter.status = SOLVE_OUT_OF_MEMORY;
        return;
    }
    sets[0] = own;
    for (int32_t at = child, i = 1; at != NONE; at = wolves[at].next_sibling) {
        sets[i++] = knapsack->of_wolf[at];
    }
    /* What the plan collects elsewhere, if this join were to leave it every slot. */
    int64_t elsewhere = prices_bound(knapsack->prices, &outside, 0, 0);
    int64_t aim = (int64_t)(knapsack->pass.target - 1) * ONE_SHEEP - elsewhere;
    filter->meter.status = multipliers_find(sets, count + 1, part->most_slack, max64(0, aim),
                                            &knapsack->for_join, &knapsack->multipliers);
    if (filter->meter.status == SOLVE_DONE) {
        knapsack->result->priced_joins++;
        part->multipliers = &knapsack->multipliers;
        part->rest_by_multipliers = elsewhere + multipliers_refund(part->multipliers);
        for (int32_t i = 1; i <= count; i++) {
            part->rest_by_multipliers += multipliers_best_profit(part->multipliers, sets[i]);
        }
        int64_t bound =
            (part->rest_by_multipliers + multipliers_best_profit(part->multipliers, own)) /
            ONE_SHEEP;
        /* A plan that skips this join's wolf is not among those bounded. */
        if (!filter->narrowed && wolves[child].parent == 0) {
            knapsack->result->at_most = (int32_t)max64(bound, knapsack->pass.target - 1);
        }
    }
}

/* Widens a part by a child's subtree: consumes both sets and takes the child out of the rest. */
static OptionSet *add_child(Knapsack *knapsack, OptionSet *own, Part *part, int32_t child) {
    ParetoFilter *filter = &knapsack->filter;
    OptionSet *added = knapsack->of_wolf[child];
    part->rest = by_price_without(part->rest, &knapsack->prices->subtree[child]);
    part->rest_by_multipliers -=
        part->multipliers != NULL ? multipliers_best_profit(part->multipliers, added) : 0;
    filter_begin(filter, *part);
    for (int32_t i = 0; i < option_count(own) && filter->meter.status == SOLVE_DONE; i++) {
        for (int32_t j = 0; j < option_count(added); j++) {
            filter_offer(filter, &own->options[i], &added->options[j], NONE);
        }
    }
    filter_recycle(filter, own);
    filter_recycle(filter, added);
    return filter_finish(filter);
}

static OptionSet *add_branch(Knapsack *knapsack, OptionSet *own, Part *part, int32_t child) {
    set_multipliers(knapsack, own, part, child);
    for (; child != NONE; child = knapsack->pack->wolves[child].next_sibling) {
        own = add_child(knapsack, own, part, child);
    }
    part->multipliers = NULL;
    return own;
}

/* A payment takes the slot just above all below it. With its need or more, the wolf is free. */
static void offer_paid(ParetoFilter *filter, const Wolf *wolf, const OptionSet *below_wolf) {
    for (int32_t i = 0; i < option_count(below_wolf); i++) {
        const Option *below = &below_wolf->options[i];
        SlotRun slot = {.first = below->top + 1, .length = 1};
        if (below->sheep > 0 && slot.first < wolf->need) {
            assert(slot.first >= LOWEST_SLOT); /* each sheep has a free wolf, which needs slack */
            Option payment = {.paid = 1, .back_pointer = NONE, .slots = {&slot, 1}};
            filter_offer(filter, below, &payment, wolf->node);
        }
    }
}

static void offer_free(ParetoFilter *filter, const Wolf *wolf, const OptionSet *below_both) {
    Option own_sheep = {.sheep = 1, .top = wolf->need, .back_pointer = NONE};
    for (int32_t i = 0; i < option_count(below_both); i++) {
        filter_offer(filter, &below_both->options[i], &own_sheep, NONE);
    }
}

static OptionSet *copy_of(ParetoFilter *filter, const OptionSet *set, Part part) {
    filter_begin(filter, part);
    for (int32_t i = 0; i < option_count(set); i++) {
        filter_offer(filter, &set->options[i], &OPTION_SKIP, NONE);
    }
    return filter_finish(filter);
}

/* A wolf is skipped, paid for or free. Paid, it opens only what hangs below the wolf; free, also
 * what hangs below its sheep. The second set grows from a copy of the first, so that the shared
 * children are joined once. Inside, the bounds are those of plans that enter this wolf; the set
 * that results is bounded as a part of plans that enter its parent, since it holds the skip too. */
static OptionSet *options_of_wolf(Knapsack *knapsack, int32_t index) {
    ParetoFilter *filter = &knapsack->filter;
    const Prices *prices = knapsack->prices;
    const Wolf *wolf = &knapsack->pack->wolves[index];
    Part inside = {.rest = prices->whole[index],
                   .most_slack = wolf->most_slack - !wolf_can_be_free(wolf)};
    OptionSet *below_wolf =
        add_branch(knapsack, only_skip(filter, inside), &inside, wolf->first_child[BELOW_WOLF]);
    OptionSet *below_both = NULL;
    if (wolf_can_be_free(wolf)) {
        below_both = add_branch(knapsack, copy_of(filter, below_wolf, inside), &inside,
                                wolf->first_child[BELOW_SHEEP]);
    }
    ByPrice outside = by_price_without(prices->whole[wolf->parent], &prices->subtree[index]);
    filter_begin(filter, (Part){.rest = outside, .most_slack = wolf->most_slack});
    filter_offer(filter, &OPTION_SKIP, &OPTION_SKIP, NONE);
    offer_paid(filter, wolf, below_wolf);
    offer_free(filter, wolf, below_both);
    filter_recycle(filter, below_wolf);
    filter_recycle(filter, below_both);
    return filter_finish(filter);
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
    int32_t first = pack->wolves[0].first_child[BELOW_WOLF];
    for (int32_t child = first; child != NONE; child = pack->wolves[child].next_sibling) {
        heap_push(by_floor, floor_of(knapsack->of_wolf[child], pack->slack + 1), child);
    }
    Part part = {.rest = knapsack->prices->whole[0], .most_slack = pack->slack};
    OptionSet *own = only_skip(&knapsack->filter, part);
    set_multipliers(knapsack, own, &part, first);
    while (by_floor->count > 0) {
        int32_t child = heap_pop(by_floor);
        if (knapsack->pass.uses_floor) {
            part.floor = by_floor->count > 0 ? heap_least_rank(by_floor) : LOWEST_SLOT;
        }
        own = add_child(knapsack, own, &part, child);
    }
    return own;
}

SolveStatus knapsack_solve(const Pack *pack, const Prices *prices, Pass pass, const Budget *budget,
                           Heap *payments, KnapsackResult *result) {
    Knapsack knapsack = {.pack = pack,
                         .prices = prices,
                         .pass = pass,
                         .result = result,
                         .for_join = {.budget = budget}};
    ParetoFilter *filter = &knapsack.filter;
    *result = (KnapsackResult){.at_most = INT32_MAX};
    filter_open(filter, pack, prices, budget, pass.target, pass.width);
    knapsack.of_wolf = ARENA_NEW(&filter->arena, OptionSet *, pack->count);
    if (knapsack.of_wolf == NULL) {
        filter->meter.status = SOLVE_OUT_OF_MEMORY;
    }
    for (int32_t index = pack->count - 1; index > 0 && filter->meter.status == SOLVE_DONE;
         index--) {
        knapsack.of_wolf[index] = options_of_wolf(&knapsack, index);
    }
    payments->count = 0;
    const OptionSet *plans =
        filter->meter.status == SOLVE_DONE ? options_of_frontier(&knapsack, payments) : NULL;
    SolveStatus status = filter->meter.status;
    result->found = plans != NULL && plans->options[0].sheep >= pass.target;
    if (result->found) {
        result->sheep = plans->options[0].sheep;
        back_pointers_unwind(filter->back_steps.items, plans->options[0].back_pointer, payments);
    }
    if (status == SOLVE_DONE && !filter->narrowed) {
        result->at_most = min32(result->at_most, result->found ? result->sheep : pass.target - 1);
    }
    arena_release(&knapsack.for_join);
    filter_close(filter);
    return status;
}
