#include "solvers/sheep/search/subproblem.h"

#include "solvers/sheep/search/multipliers.h"

#include <string.h>

enum {
    MOST_TABLE_ENTRIES = 1 << 21, /* the tables then take at most about 32 MB */
    FEWEST_STEPS = 60,
    MOST_STEPS = 400,
};

bool subproblem_of_pack(const Pack *pack, int64_t price, const Budget *budget, Subproblem *whole) {
    *whole = (Subproblem){
        .arena = {.budget = budget}, .pack = *pack, .bound = INT64_MAX, .disputed = NONE};
    whole->prices = ARENA_NEW(&whole->arena, double, multipliers_count(pack));
    for (int32_t i = 0; i < multipliers_count(pack) && whole->prices != NULL; i++) {
        whole->prices[i] = (double)price;
    }
    return whole->prices != NULL;
}

/* `new_index` is as for pack_without. */
static bool copy_without(const Subproblem *original, int32_t *new_index, Subproblem *copy) {
    *copy = *original;
    copy->arena = (Arena){.budget = original->arena.budget};
    if (new_index == NULL || !pack_without(&original->pack, new_index, &copy->arena, &copy->pack)) {
        return false;
    }
    int32_t count = multipliers_count(&copy->pack);
    int32_t unused = copy->pack.lowest_slot - original->pack.lowest_slot;
    copy->prices = ARENA_NEW(&copy->arena, double, count);
    if (copy->prices == NULL) {
        return false;
    }
    memcpy(copy->prices, original->prices + unused, (size_t)count * sizeof *copy->prices);
    copy->disputed = original->disputed != NONE ? new_index[original->disputed] : NONE;
    return true;
}

bool subproblem_part(const Subproblem *original, bool enters, Subproblem *part) {
    Arena scratch = {.budget = original->arena.budget};
    int32_t *new_index = ARENA_ZEROED(&scratch, int32_t, original->pack.count);
    if (new_index != NULL && original->disputed != NONE && !enters) {
        new_index[original->disputed] = NONE;
    }
    bool copied = copy_without(original, new_index, part);
    if (copied && part->disputed != NONE) {
        pack_force(&part->pack, part->disputed);
        part->disputed = NONE;
    }
    arena_release(&scratch);
    return copied;
}

static void drop_hopeless(Subproblem *subproblem, Incumbent *incumbent, Profits *profits,
                          Arena *scratch) {
    int32_t *new_index = ARENA_ZEROED(scratch, int32_t, subproblem->pack.count);
    for (int32_t index = 1; index < subproblem->pack.count && new_index != NULL; index++) {
        if (profits_if_entered(profits, index) / ONE_SHEEP < incumbent_target(incumbent)) {
            new_index[index] = NONE;
        }
    }
    Subproblem smaller;
    if (meter_got_memory(&incumbent->meter, copy_without(subproblem, new_index, &smaller))) {
        arena_release(&subproblem->arena);
        *subproblem = smaller;
    } else {
        arena_release(&smaller.arena);
    }
}

/* False if there is no point in going on. */
static bool lower_bound_to(Subproblem *subproblem, const Incumbent *incumbent, int64_t bound) {
    subproblem->bound = min64(subproblem->bound, bound);
    return subproblem_is_open(subproblem, incumbent) && incumbent->meter.status == SOLVE_DONE;
}

static void examine(Subproblem *subproblem, Incumbent *incumbent, int64_t work, Arena *scratch) {
    const Pack *pack = &subproblem->pack;
    Meter *meter = &incumbent->meter;
    Prices prices;
    Profits profits;
    if (!prices_find(pack, meter, scratch, &prices) ||
        !lower_bound_to(subproblem, incumbent, prices_bound(&prices, &prices.whole[0], 0, 0)) ||
        !meter_got_memory(meter, profits_open(&profits, pack, MOST_TABLE_ENTRIES, scratch))) {
        return;
    }
    int64_t steps =
        max64(FEWEST_STEPS, min64(MOST_STEPS, work / multipliers_work_of_a_step(&profits)));
    Pricing pricing = multipliers_descend(&profits, subproblem->prices, incumbent_target(incumbent),
                                          steps, meter);
    subproblem->disputed = pricing.disputed;
    if (!lower_bound_to(subproblem, incumbent, pricing.bound)) {
        return;
    }
    int64_t at_most = incumbent_run_pass(incumbent, pack, &prices, &profits, subproblem->width);
    if (lower_bound_to(subproblem, incumbent, at_most * ONE_SHEEP)) {
        drop_hopeless(subproblem, incumbent, &profits, scratch);
    }
}

void subproblem_examine(Subproblem *subproblem, Incumbent *incumbent, int64_t work) {
    Arena scratch = {.budget = subproblem->arena.budget};
    examine(subproblem, incumbent, work, &scratch);
    arena_release(&scratch);
}
