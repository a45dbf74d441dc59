#include "solvers/sheep/search/knapsack.h"

#include "solvers/sheep/search/filter.h"

#include <assert.h>

typedef struct {
    const Pack *pack;
    const Prices *prices;
    Pass pass;
    ParetoFilter filter;
    OptionSet **of_wolf; /* the options for each subtree that is done and not yet used */
} Knapsack;

static OptionSet *only_skip(ParetoFilter *filter, Part part) {
    filter_begin(filter, part);
    filter_offer(filter, &OPTION_SKIP, &OPTION_SKIP, NONE);
    return filter_finish(filter);
}

/* The part of a wolf's subtree that holds none of its children yet. */
static Part enter(const Knapsack *knapsack, int32_t index) {
    const Wolf *wolf = &knapsack->pack->wolves[index];
    Profits *profits = knapsack->pass.profits;
    Part part = {.rest = knapsack->prices->whole[index],
                 .most_slack = wolf->most_slack - wolf_least_loss(wolf)};
    if (profits != NULL) {
        profits_enter(profits, index);
        part.rest_by_top = profits_of_rest(profits, BELOW_WOLF);
    }
    return part;
}

/* Widens a part by a child's subtree: consumes both sets and takes the child out of the rest. */
static OptionSet *add_child(Knapsack *knapsack, OptionSet *own, Part *part, int32_t child) {
    ParetoFilter *filter = &knapsack->filter;
    Profits *profits = knapsack->pass.profits;
    OptionSet *added = knapsack->of_wolf[child];
    part->rest = by_price_without(part->rest, &knapsack->prices->subtree[child]);
    if (profits != NULL) {
        profits_take_child(profits, child);
        part->rest_by_top = profits_of_rest(profits, knapsack->pack->wolves[child].branch);
    }
    filter_begin(filter, *part);
    for (int32_t i = 0; i < option_count(own) && filter->meter->status == SOLVE_DONE; i++) {
        for (int32_t j = 0; j < option_count(added); j++) {
            filter_offer(filter, &own->options[i], &added->options[j], NONE);
        }
    }
    filter_recycle(filter, own);
    filter_recycle(filter, added);
    return filter_finish(filter);
}

static OptionSet *add_branch(Knapsack *knapsack, OptionSet *own, Part *part, int32_t child) {
    for (; child != NONE; child = knapsack->pack->wolves[child].next_sibling) {
        own = add_child(knapsack, own, part, child);
    }
    return own;
}

/* A payment takes the slot just above all below it. With its need or more, the wolf is free. */
static void offer_paid(ParetoFilter *filter, const Wolf *wolf, int32_t index,
                       const OptionSet *below_wolf) {
    for (int32_t i = 0; i < option_count(below_wolf); i++) {
        const Option *below = &below_wolf->options[i];
        SlotRun slot = {.first = below->top + 1, .length = wolf->payments};
        if (wolf->payments > 0 && below->sheep > 0 && slot.first < wolf->need) {
            assert(slot.first >= filter->lowest_slot);
            Option payment = {.paid = wolf->payments, .back_pointer = NONE, .slots = {&slot, 1}};
            filter_offer(filter, below, &payment, index);
        }
    }
}

static void offer_free(ParetoFilter *filter, const Wolf *wolf, const OptionSet *below_both) {
    Option own_sheep = {.sheep = wolf->sheep,
                        .profit = (int64_t)wolf->sheep * ONE_SHEEP,
                        .top = wolf->need,
                        .back_pointer = NONE};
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
    const Profits *profits = knapsack->pass.profits;
    const Wolf *wolf = &knapsack->pack->wolves[index];
    Part inside = enter(knapsack, index);
    OptionSet *below_wolf =
        add_branch(knapsack, only_skip(filter, inside), &inside, wolf->first_child[BELOW_WOLF]);
    OptionSet *below_both = NULL;
    if (wolf_can_be_free(wolf)) {
        below_both = add_branch(knapsack, copy_of(filter, below_wolf, inside), &inside,
                                wolf->first_child[BELOW_SHEEP]);
    }
    ByPrice outside = by_price_without(prices->whole[wolf->parent], &prices->subtree[index]);
    filter_begin(filter, (Part){.rest = outside,
                                .most_slack = wolf->most_slack,
                                .rest_by_top = profits != NULL ? &profits->outside[index] : NULL});
    if (!wolf->is_forced) {
        filter_offer(filter, &OPTION_SKIP, &OPTION_SKIP, NONE);
    }
    offer_paid(filter, wolf, index, below_wolf);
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
    Part part = enter(knapsack, 0);
    OptionSet *own = only_skip(&knapsack->filter, part);
    while (by_floor->count > 0) {
        int32_t child = heap_pop(by_floor);
        if (knapsack->pass.uses_floor) {
            part.floor = by_floor->count > 0 ? heap_least_rank(by_floor) : pack->lowest_slot;
        }
        own = add_child(knapsack, own, &part, child);
    }
    return own;
}

KnapsackResult knapsack_solve(const Pack *pack, const Prices *prices, Pass pass, Meter *meter,
                              Heap *payments) {
    Knapsack knapsack = {.pack = pack, .prices = prices, .pass = pass};
    ParetoFilter *filter = &knapsack.filter;
    KnapsackResult result = {.at_most = INT32_MAX};
    filter_open(filter, pack, prices, pass.profits, meter, pass.target, pass.width);
    knapsack.of_wolf = ARENA_NEW(&filter->arena, OptionSet *, pack->count);
    meter_spend(filter->meter, pass.profits != NULL ? 2 * pass.profits->sweep_work : 0);
    if (knapsack.of_wolf == NULL) {
        filter->meter->status = SOLVE_OUT_OF_MEMORY;
    }
    for (int32_t index = pack->count - 1; index > 0 && filter->meter->status == SOLVE_DONE;
         index--) {
        knapsack.of_wolf[index] = options_of_wolf(&knapsack, index);
    }
    payments->count = 0;
    const OptionSet *plans =
        filter->meter->status == SOLVE_DONE ? options_of_frontier(&knapsack, payments) : NULL;
    result.found = plans != NULL && plans->options[0].sheep >= pass.target;
    if (result.found) {
        result.sheep = plans->options[0].sheep;
        back_pointers_unwind(filter->back_steps.items, plans->options[0].back_pointer, pack,
                             payments);
    }
    if (meter->status == SOLVE_DONE && !filter->narrowed) {
        result.at_most = result.found ? result.sheep : pass.target - 1;
    }
    filter_close(filter);
    return result;
}
