/* Takes what is free, then chooses wolves to pay for. The argument is in docs/sheep.md. */
#include "solvers/sheep/sheep.h"

#include "solvers/sheep/search/knapsack.h"

#include <assert.h>

/* Narrow passes find good plans cheaply, and a good plan lets the bound thin out the wider ones. */
enum {
    FIRST_WIDTH = 4,
    WIDENING = 8,
    FEWEST_FOR_MULTIPLIERS = 8,
};

static void adopt(const Walk *walk, SheepAnswer *answer) {
    answer->sheep = walk->sheep;
    answer->order = walk->order;
    answer->order_length = walk->length;
}

static void walk_plan(Walk *walk, const Needs *needs, Heap *payments) {
    walk_restart(walk);
    walk_take_free(walk, needs->need);
    while (payments->count > 0) {
        walk_pay(walk, heap_pop(payments));
        walk_take_free(walk, needs->need);
    }
}

static SolveStatus pay_for_wolves(Walk *walk, const Needs *needs, Arena *scratch,
                                  SheepAnswer *answer) {
    Pack pack;
    if (!pack_gather(walk, needs, scratch, &pack)) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t free_sheep = walk->sheep;
    if (pack.count == 1) {
        answer->upper_bound = free_sheep;
        return SOLVE_DONE;
    }
    Heap payments = {.entries = ARENA_NEW(scratch, HeapEntry, pack.count)};
    Prices prices;
    SolveStatus status =
        payments.entries == NULL ? SOLVE_OUT_OF_MEMORY : prices_find(&pack, scratch, &prices);
    if (status != SOLVE_DONE) {
        return status;
    }
    int64_t bound = free_sheep + prices_bound(&prices, &prices.whole[0], 0, 0) / ONE_SHEEP;
    answer->upper_bound = (int32_t)min64(answer->upper_bound, bound);

    /* The first pass has no multipliers. It settles most trees, and finds a plan to aim at. */
    Pass pass = {.width = FIRST_WIDTH, .uses_floor = true, .fewest_for_multipliers = INT32_MAX};
    while (answer->sheep < answer->upper_bound && status == SOLVE_DONE) {
        KnapsackResult result;
        pass.target = answer->sheep + 1 - free_sheep;
        status = knapsack_solve(&pack, &prices, pass, scratch->budget, &payments, &result);
        if (result.found) {
            walk_plan(walk, needs, &payments);
            assert(walk->sheep >= free_sheep + result.sheep); /* the slots can all be kept */
            adopt(walk, answer);
        }
        answer->upper_bound =
            (int32_t)min64(answer->upper_bound, (int64_t)free_sheep + result.at_most);
        pass.width = (int32_t)min64((int64_t)pass.width * WIDENING, INT32_MAX);
        pass.fewest_for_multipliers = FEWEST_FOR_MULTIPLIERS;
    }
    assert(answer->sheep <= answer->upper_bound);
    return answer->sheep == answer->upper_bound ? SOLVE_DONE : status;
}

static SolveStatus pass_wolves(Walk *walk, Arena *scratch, SheepAnswer *answer) {
    if (budget_should_stop(scratch->budget)) {
        return SOLVE_STOPPED;
    }
    Needs needs;
    if (!walk_prepare_for_wolves(walk, scratch) || !needs_find(walk->puzzle, scratch, &needs)) {
        return SOLVE_OUT_OF_MEMORY;
    }
    walk_take_free(walk, needs.need);
    adopt(walk, answer);
    return answer->sheep == answer->upper_bound ? SOLVE_DONE
                                                : pay_for_wolves(walk, &needs, scratch, answer);
}

SolveStatus sheep_solve(const SheepPuzzle *puzzle, Arena *arena, SheepAnswer *answer) {
    static const int32_t STAY_AT_START[] = {0};
    int32_t all_sheep = 0;
    for (int32_t node = 0; node < puzzle->tree.given.node_count; node++) {
        all_sheep += puzzle->animals[node] == SHEEP;
    }
    *answer = (SheepAnswer){
        .sheep = 1, .upper_bound = all_sheep, .order = STAY_AT_START, .order_length = 1};
    Walk walk;
    if (!walk_create(puzzle, arena, &walk)) {
        return all_sheep == 1 ? SOLVE_DONE : SOLVE_OUT_OF_MEMORY;
    }
    walk_restart(&walk);
    adopt(&walk, answer);
    if (answer->sheep == all_sheep) {
        return SOLVE_DONE;
    }
    /* Given back before the caller goes on, which may then need memory to report a failure. */
    Arena scratch = {.budget = arena->budget};
    SolveStatus status = pass_wolves(&walk, &scratch, answer);
    arena_release(&scratch);
    return status;
}
