/* Takes what is free, then chooses wolves to pay for. The argument is in docs/sheep.md. */
#include "solvers/sheep/sheep.h"

#include "solvers/sheep/search/branching.h"

enum {
    FIRST_WIDTH = 4,
    WIDENING = 8,
    /* For each wolf of the pack. Once a pass takes more, a price for each slot is worth its work.
     */
    WORK_OF_A_CHEAP_PASS = 2500,
};

/* Narrow passes find good plans cheaply, and settle most trees. Returns the best single price. */
static int64_t try_cheap_passes(Incumbent *incumbent, Pack *pack) {
    Meter *meter = &incumbent->meter;
    Arena arena = {.budget = meter->budget};
    Prices prices = {0};
    bool is_cheap = true;
    for (int32_t width = FIRST_WIDTH; is_cheap && incumbent_is_open(incumbent); width *= WIDENING) {
        if (width == FIRST_WIDTH || prices_force(&prices, incumbent_target(incumbent), pack)) {
            arena_release(&arena);
            if (prices_find(pack, meter, &arena, &prices)) {
                int64_t bound = prices_bound(&prices, &prices.whole[0], 0, 0) / ONE_SHEEP;
                incumbent_bound(incumbent, pack_round_down(pack, bound));
            }
        }
        int64_t start = meter->work;
        if (incumbent_is_open(incumbent)) {
            incumbent_bound(incumbent, incumbent_run_pass(incumbent, pack, &prices, NULL, width));
        }
        is_cheap = meter->work - start <= (int64_t)WORK_OF_A_CHEAP_PASS * pack->count &&
                   width < INT32_MAX / WIDENING;
    }
    arena_release(&arena);
    return prices.best;
}

static SolveStatus pay_for_wolves(Walk *walk, const Needs *needs, Arena *scratch,
                                  SheepAnswer *answer) {
    Pack pack;
    if (!pack_gather(walk, needs, scratch, &pack)) {
        return SOLVE_OUT_OF_MEMORY;
    }
    Incumbent incumbent = {.walk = walk,
                           .needs = needs,
                           .answer = answer,
                           .free_sheep = walk->sheep,
                           .meter = {.budget = scratch->budget}};
    incumbent_bound(&incumbent, pack.sheep);
    if (!incumbent_is_open(&incumbent)) {
        return SOLVE_DONE;
    }
    incumbent.payments.entries = ARENA_NEW(scratch, HeapEntry, pack.count + pack.slack);
    if (incumbent.payments.entries == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int64_t price = try_cheap_passes(&incumbent, &pack);
    if (incumbent_is_open(&incumbent)) {
        branching_close_gap(&incumbent, &pack, price);
    }
    return answer->sheep == answer->upper_bound ? SOLVE_DONE : incumbent.meter.status;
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
    walk_write(walk, answer);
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
    walk_write(&walk, answer);
    if (answer->sheep == all_sheep) {
        return SOLVE_DONE;
    }
    /* Given back before the caller goes on, which may then need memory to report a failure. */
    Arena scratch = {.budget = arena->budget};
    SolveStatus status = pass_wolves(&walk, &scratch, answer);
    arena_release(&scratch);
    return status;
}
