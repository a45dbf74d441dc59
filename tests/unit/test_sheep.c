#include "tests/unit/unit.h"

#include "solvers/sheep/search/multipliers.h"
#include "solvers/sheep/search/slots.h"
#include "solvers/sheep/search/subproblem.h"

static SheepAnswer solved(const SheepPuzzle *puzzle, Arena *arena) {
    SheepAnswer answer;
    assert_int_equal(sheep_check(puzzle).kind, SHEEP_SOUND);
    assert_int_equal(sheep_solve(puzzle, arena, &answer), SOLVE_DONE);
    assert_int_equal(answer.upper_bound, answer.sheep);
    assert_true(verify_sheep(puzzle, &answer));
    return answer;
}

TEST(small_trees_agree_with_the_bitmask_search) {
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(20000); seed++) {
        SheepPuzzle puzzle = family_mixed_pasture(1 + (int32_t)(seed % 19), seed, &arena);
        int32_t most = textbook_sheep(puzzle.tree.given, puzzle.animals);
        assert_int_equal(solved(&puzzle, &arena).sheep, most);
        assert_int_equal(textbook_sheep_large(puzzle.tree.given, puzzle.animals), most);
        arena_release(&arena);
    }
}

typedef struct {
    int32_t paying_matters;
    int32_t bound_is_loose;
    int32_t bound_is_tight;
    int32_t narrowed;
    int32_t sheep_merged;
    int32_t payments_merged;
    int32_t low_slots_unused;
    int32_t rounded_down;
    int32_t slot_prices_help;
    int32_t tables_cut;
    int32_t forced;
    int32_t dropped;
    int32_t split;
} RuleCounts;

/* A tree after all that is free is taken. */
typedef struct {
    Walk walk;
    Needs needs;
    Pack pack;
    Prices prices;
    int32_t free_sheep;
} Gathered;

static void gather(const SheepPuzzle *puzzle, Arena *arena, Gathered *tree) {
    *tree = (Gathered){0};
    assert_true(walk_create(puzzle, arena, &tree->walk));
    assert_true(walk_prepare_for_wolves(&tree->walk, arena));
    assert_true(needs_find(puzzle, arena, &tree->needs));
    walk_restart(&tree->walk);
    walk_take_free(&tree->walk, tree->needs.need);
    tree->free_sheep = tree->walk.sheep;
    assert_true(pack_gather(&tree->walk, &tree->needs, arena, &tree->pack));
    assert_true(
        prices_find(&tree->pack, &(Meter){.budget = &BUDGET_UNLIMITED}, arena, &tree->prices));
}

static Heap room_for_payments(const Pack *pack, Arena *arena) {
    return (Heap){.entries = ARENA_NEW(arena, HeapEntry, pack->count + pack->slack)};
}

static KnapsackResult run_knapsack(const Pack *pack, Pass pass) {
    Arena arena = test_arena();
    Meter meter = {.budget = &BUDGET_UNLIMITED};
    Heap payments = room_for_payments(pack, &arena);
    Prices prices;
    assert_true(prices_find(pack, &meter, &arena, &prices));
    KnapsackResult result = knapsack_solve(pack, &prices, pass, &meter, &payments);
    arena_release(&arena);
    return result;
}

/* By a pass that drops only beaten options. 0 if the pack has no plan. */
static int32_t plain_optimum(const Pack *pack) {
    return run_knapsack(pack, (Pass){.target = INT32_MIN / 2, .width = INT32_MAX}).sheep;
}

/* Aims at the optimum itself, where the bounds prune hardest and one wrong cut loses the plan. */
static void check_passes(const Pack *pack, Profits *profits, int32_t gain) {
    KnapsackResult wide = run_knapsack(pack, (Pass){gain, INT32_MAX, true, profits});
    assert_true(wide.found && wide.sheep == gain && wide.at_most == gain);
    wide = run_knapsack(pack, (Pass){gain + 1, INT32_MAX, true, profits});
    assert_true(!wide.found && wide.at_most == gain);
}

static void check_single_price(const Gathered *tree, int32_t gain, Arena *arena,
                               RuleCounts *counts) {
    const Pack *pack = &tree->pack;
    int64_t bound = prices_bound(&tree->prices, &tree->prices.whole[0], 0, 0) / ONE_SHEEP;
    assert_true(pack_round_down(pack, bound) >= gain);
    check_passes(pack, NULL, gain);
    KnapsackResult narrow = run_knapsack(pack, (Pass){gain, 1, true, NULL});
    assert_true(narrow.at_most >= gain);
    counts->bound_is_loose += bound > gain;
    counts->bound_is_tight += bound == gain;
    counts->rounded_down += pack_round_down(pack, bound) < bound;
    counts->narrowed += !narrow.found;

    Pack forced;
    assert_true(pack_without(pack, ARENA_ZEROED(arena, int32_t, pack->count), arena, &forced));
    counts->forced += prices_force(&tree->prices, gain, &forced);
    check_passes(&forced, NULL, gain);
}

/* Returns the work of a sweep, which is less where tables were cut short. */
static int64_t check_slot_prices(const Gathered *tree, int32_t gain, int64_t most_entries,
                                 Arena *arena, RuleCounts *counts) {
    Profits profits;
    Meter meter = {.budget = &BUDGET_UNLIMITED};
    assert_true(profits_open(&profits, &tree->pack, most_entries, arena));
    double *prices = ARENA_ZEROED(arena, double, multipliers_count(&tree->pack));
    Pricing pricing = multipliers_descend(&profits, prices, gain + 1, 30, &meter);
    assert_true(pricing.bound / ONE_SHEEP >= gain);
    check_passes(&tree->pack, &profits, gain);
    int64_t single = prices_bound(&tree->prices, &tree->prices.whole[0], 0, 0);
    counts->slot_prices_help += pricing.bound / ONE_SHEEP < single / ONE_SHEEP;
    return profits.sweep_work;
}

/* An incumbent that stays one sheep short of the optimum, so the optimum must never be lost. */
static void examine_for(Gathered *tree, int32_t gain, Subproblem *subproblem, Arena *arena) {
    SheepAnswer answer = {.sheep = tree->free_sheep + gain - 1, .upper_bound = INT32_MAX};
    Incumbent incumbent = {.walk = &tree->walk,
                           .needs = &tree->needs,
                           .answer = &answer,
                           .free_sheep = tree->free_sheep,
                           .payments = room_for_payments(&tree->pack, arena),
                           .meter = {.budget = &BUDGET_UNLIMITED}};
    subproblem->width = 1;
    subproblem_examine(subproblem, &incumbent, 0);
    subproblem->bound = answer.sheep == tree->free_sheep + gain ? NONE : subproblem->bound;
}

/* A wolf below a parent that may be free or paid for must keep both ways when it is forced. */
static void check_splits_lose_nothing(Subproblem whole, int32_t gain) {
    for (whole.disputed = 1; whole.disputed < whole.pack.count; whole.disputed++) {
        const Wolf *parent = &whole.pack.wolves[whole.pack.wolves[whole.disputed].parent];
        if (parent->payments == 0 || !wolf_can_be_free(parent)) {
            continue;
        }
        Subproblem with = {0};
        Subproblem without = {0};
        assert_true(subproblem_part(&whole, true, &with) &&
                    subproblem_part(&whole, false, &without));
        assert_true(plain_optimum(&with.pack) == gain || plain_optimum(&without.pack) == gain);
        arena_release(&with.arena);
        arena_release(&without.arena);
    }
}

/* Splits again and again, and follows the part that holds an optimum until a pass finds that. */
static void check_branching(Gathered *tree, int32_t gain, Arena *arena, RuleCounts *counts) {
    Subproblem held;
    assert_true(subproblem_of_pack(&tree->pack, 0, &BUDGET_UNLIMITED, &held));
    check_splits_lose_nothing(held, gain);
    for (int32_t depth = 0; depth < 6; depth++) {
        int32_t wolves = held.pack.count;
        examine_for(tree, gain, &held, arena);
        if (held.bound == NONE) {
            break;
        }
        assert_true(held.bound / ONE_SHEEP >= gain);
        counts->dropped += held.pack.count < wolves;
        counts->split += held.disputed != NONE;
        Subproblem parts[2];
        assert_true(subproblem_part(&held, true, &parts[0]) &&
                    subproblem_part(&held, false, &parts[1]));
        int32_t holder = plain_optimum(&parts[0].pack) == gain ? 0 : 1;
        assert_int_equal(plain_optimum(&parts[holder].pack), gain);
        arena_release(&held.arena);
        arena_release(&parts[1 - holder].arena);
        held = parts[holder];
    }
    arena_release(&held.arena);
}

static void check_rules(const SheepPuzzle *puzzle, int32_t most, Arena *arena, RuleCounts *counts) {
    Gathered tree;
    gather(puzzle, arena, &tree);
    int32_t gain = most - tree.free_sheep;
    assert_int_equal(tree.pack.count == 1, gain == 0);
    if (gain == 0) {
        return;
    }
    counts->paying_matters++;
    counts->low_slots_unused += tree.pack.lowest_slot > 2;
    for (int32_t index = 1; index < tree.pack.count; index++) {
        counts->sheep_merged += tree.pack.wolves[index].sheep > 1;
        counts->payments_merged += tree.pack.wolves[index].payments > 1;
    }
    check_single_price(&tree, gain, arena, counts);
    int64_t whole_tables = check_slot_prices(&tree, gain, INT64_MAX, arena, counts);
    int64_t few_entries = (int64_t)tree.pack.count * (4 + counts->paying_matters % 5);
    counts->tables_cut += check_slot_prices(&tree, gain, few_entries, arena, counts) < whole_tables;
    check_branching(&tree, gain, arena, counts);
}

/* Ample slack, and branches that are mostly wolves, so that many ways to pay compete for it. */
static SheepPuzzle contested_pasture(uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    int32_t node_count = dice_roll(&dice, 25, 55);
    int32_t lead = dice_roll(&dice, 3, 9);
    int32_t *animals = ARENA_ZEROED(arena, int32_t, node_count);
    Edge *edges = ARENA_NEW(arena, Edge, node_count - 1);
    for (int32_t node = 1, run = 0; node < node_count; node++) {
        int32_t roll = dice_roll(&dice, 0, 11);
        int32_t parent =
            roll == 0 ? 0 : node - 1 - (roll == 1) * dice_roll(&dice, 0, min32(node - 1, 6));
        edges[node - 1] = (Edge){{parent, node}};
        bool turns = --run <= 0 || parent == 0;
        animals[node] = node > lead && (parent == 0 || animals[node - 1] != turns) ? WOLF : SHEEP;
        run = turns ? dice_roll(&dice, 1, animals[node] == WOLF ? 6 : 3) : run;
    }
    return (SheepPuzzle){family_graph((EdgeList){node_count, node_count - 1, edges}, arena),
                         animals};
}

TEST(paying_for_wolves_agrees_with_exhaustive_search) {
    Arena arena = test_arena();
    RuleCounts counts = {0};
    for (uint64_t seed = 0; seed < SEEDS(8000); seed++) {
        int32_t node_count = 20 + (int32_t)(seed % 23);
        SheepPuzzle puzzle = seed % 2 == 0   ? contested_pasture(seed, &arena)
                             : seed % 4 == 1 ? family_thicket(node_count, seed, &arena)
                                             : family_mixed_pasture(node_count, seed, &arena);
        int32_t most = textbook_sheep_large(puzzle.tree.given, puzzle.animals);
        if (most != NONE) {
            assert_int_equal(solved(&puzzle, &arena).sheep, most);
            check_rules(&puzzle, most, &arena, &counts);
        }
        arena_release(&arena);
    }
    assert_exercised(counts.paying_matters, 3000);
    assert_exercised(counts.bound_is_loose, 300);
    assert_exercised(counts.bound_is_tight, 300);
    assert_exercised(counts.narrowed, 30);
    assert_exercised(counts.sheep_merged, 3000);
    assert_exercised(counts.payments_merged, 1000);
    assert_exercised(counts.low_slots_unused, 500);
    assert_exercised(counts.rounded_down, 20);
    assert_exercised(counts.slot_prices_help, 300);
    assert_exercised(counts.tables_cut, 300);
    assert_exercised(counts.forced, 1000);
    assert_exercised(counts.dropped, 20);
    assert_exercised(counts.split, 20);
}

/* Beyond exhaustive search, the reference is the knapsack with no bound, floor or width. */
TEST(large_trees_agree_with_a_knapsack_that_drops_only_beaten_options) {
    Arena arena = test_arena();
    RuleCounts counts = {0};
    int32_t beyond_narrow_passes = 0;
    for (uint64_t seed = 0; seed < SEEDS(120); seed++) {
        int32_t node_count = 200 + (int32_t)seed * 3;
        SheepPuzzle puzzle = seed % 8 == 0   ? family_broom(node_count, seed, &arena)
                             : seed % 2 == 0 ? family_mixed_pasture(node_count, seed, &arena)
                             : seed % 4 == 1 ? family_thicket(node_count, seed, &arena)
                                             : family_dens(3, node_count, seed, &arena);
        Gathered tree;
        gather(&puzzle, &arena, &tree);
        int32_t gain = plain_optimum(&tree.pack);
        beyond_narrow_passes += !run_knapsack(&tree.pack, (Pass){gain, 4, true, NULL}).found;
        assert_int_equal(solved(&puzzle, &arena).sheep, tree.free_sheep + gain);
        check_rules(&puzzle, tree.free_sheep + gain, &arena, &counts);
        arena_release(&arena);
    }
    assert_exercised(counts.slot_prices_help, 30);
    assert_exercised(counts.dropped, 20);
    assert_exercised(counts.split, 20);
    assert_exercised(beyond_narrow_passes, 5);
}

/* Each of these needs branching. The reference is one pass with a single price and no width. */
TEST(branching_agrees_with_a_whole_pass) {
    static const int32_t SEEDS[] = {44,  50,  51,  61,  65,  82,  89,  94,
                                    111, 131, 140, 155, 241, 257, 319, 472};
    Arena arena = test_arena();
    for (int32_t i = 0; i < SEEDS(COUNT(SEEDS)); i++) {
        SheepPuzzle puzzle = family_thicket(1500, (uint64_t)SEEDS[i], &arena);
        Gathered tree;
        gather(&puzzle, &arena, &tree);
        int32_t gain = solved(&puzzle, &arena).sheep - tree.free_sheep;
        assert_false(run_knapsack(&tree.pack, (Pass){gain + 1, INT32_MAX, true, NULL}).found);
        arena_release(&arena);
    }
}

/* Each plan was found by the solver, and is played here, so no bound may be below it. A few
 * polls are a fixed amount of work, which the single price and passes alone are far from. */
TEST(large_thickets_keep_their_known_plans_and_are_proven) {
    static const int32_t TREES[][3] = {{10000, 2, 2422},  {10000, 3, 1325},  {10000, 7, 1772},
                                       {10000, 11, 1089}, {10000, 20, 4368}, {10000, 25, 4233},
                                       {10000, 28, 727}}; /* nodes, seed, sheep */
    Arena arena = test_arena();
    for (int32_t i = 0; i < max32(1, SEEDS(COUNT(TREES))); i++) {
        SheepPuzzle puzzle = family_thicket(TREES[i][0], (uint64_t)TREES[i][1], &arena);
        FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = 6000};
        Budget budget = injector_budget(&injector);
        Arena limited = {.budget = &budget};
        SheepAnswer answer;
        assert_int_equal(sheep_solve(&puzzle, &limited, &answer), SOLVE_DONE);
        assert_true(verify_sheep(&puzzle, &answer));
        assert_int_equal(answer.sheep, TREES[i][2]);
        arena_release(&limited);
        arena_release(&arena);
    }
}

TEST(a_very_deep_tree_needs_no_stack) {
    enum {
        RUN = 100000,
        NODES = 3 * RUN - 2
    };
    Arena arena = test_arena();
    int32_t *animals = ARENA_NEW(&arena, int32_t, NODES);
    Edge *edges = ARENA_NEW(&arena, Edge, NODES);
    for (int32_t node = 0; node < NODES; node++) {
        animals[node] = node >= RUN && node < 2 * RUN - 1 ? WOLF : SHEEP;
        edges[node] = (Edge){{node, node + 1}};
    }
    int32_t length = NODES - RUN / 2;
    SheepPuzzle puzzle = {family_graph((EdgeList){length, length - 1, edges}, &arena), animals};
    assert_int_equal(solved(&puzzle, &arena).sheep, length - (RUN - 1));
    arena_release(&arena);
}

TEST(the_order_of_the_edges_changes_nothing) {
    enum {
        NODES = 2000
    };
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < 70; seed++) {
        SheepPuzzle puzzle = family_mixed_pasture(NODES, seed, &arena);
        Dice dice = {seed};
        EdgeList shuffled = family_relabel(puzzle.tree.parent, NODES, NODES, &dice, &arena, NULL);
        SheepPuzzle twin = {family_graph(shuffled, &arena), puzzle.animals};
        SheepAnswer first = solved(&puzzle, &arena);
        SheepAnswer second = solved(&twin, &arena);
        assert_int_equal(first.order_length, second.order_length);
        assert_memory_equal(first.order, second.order,
                            (size_t)first.order_length * sizeof(int32_t));
        arena_release(&arena);
    }
}

static Slots slots_of(uint32_t bits, SlotRun *runs) {
    int32_t count = 0;
    for (int32_t slot = 1; slot < 32; slot++) {
        if ((bits >> slot & 1) != 0) {
            if ((bits >> (slot - 1) & 1) == 0) {
                runs[count++] = (SlotRun){slot, 0};
            }
            runs[count - 1].length++;
        }
    }
    return (Slots){runs, count};
}

static void assert_slots(Slots slots, uint32_t bits) {
    SlotRun runs[16];
    Slots expected = slots_of(bits, runs);
    assert_int_equal(slots.run_count, expected.run_count);
    assert_memory_equal(slots.runs, runs, (size_t)slots.run_count * sizeof *runs);
}

TEST(runs_of_slots_behave_like_sets) {
    for (uint32_t a = 0; a < 512; a += 4) {
        SlotRun runs[3][16];
        Slots first = slots_of(a, runs[0]);
        for (uint32_t b = 0; b < 512; b += 4) {
            Slots second = slots_of(b, runs[1]);
            uint32_t united = a;
            bool fits = true;
            for (int32_t slot = 0; slot < 9; slot++) {
                united |= united + (b & 1U << slot);
                fits &= __builtin_popcount(a >> slot) <= __builtin_popcount(b >> slot);
            }
            assert_slots(slots_unite(first, second, runs[2]), united);
            assert_int_equal(slots_fit_under(first, second), fits);
        }
        for (int32_t end = 2; end < 11; end++) {
            assert_slots(slots_fill(first, 2, end, runs[2]), a | ((1U << end) - 4));
        }
    }
}

typedef struct {
    SheepPuzzle puzzle;
    SheepAnswer best;
} SheepSolved;

static void solve_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    const SheepSolved *truth = subject;
    Arena arena = {.budget = budget};
    SheepAnswer answer;
    SolveStatus status = sheep_solve(&truth->puzzle, &arena, &answer);
    assert_true(verify_sheep(&truth->puzzle, &answer));
    assert_in_range(truth->best.sheep, answer.sheep, answer.upper_bound);
    assert_int_equal(status, answer.sheep == answer.upper_bound ? SOLVE_DONE : shortage);
    if (status == SOLVE_DONE) {
        assert_memory_equal(answer.order, truth->best.order,
                            (size_t)answer.order_length * sizeof(int32_t));
    }
    arena_release(&arena);
}

TEST(a_short_budget_still_gives_true_bounds_and_a_safe_walk) {
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(114); seed++) {
        SheepSolved truth = {.puzzle = seed % 8 != 7 ? contested_pasture(seed, &arena)
                                                     : family_mixed_pasture(1500, seed, &arena)};
        truth.best = solved(&truth.puzzle, &arena);
        run_out_at_each_point(solve_with_faults, &truth);
        arena_release(&arena);
    }
}

/* These take too long to run out at every point. */
TEST(a_budget_that_ends_while_branching_gives_true_bounds) {
    Arena arena = test_arena();
    SheepSolved truth = {.puzzle = family_thicket(1500, 82, &arena)};
    truth.best = solved(&truth.puzzle, &arena);
    for (Shortage shortage = 0; shortage < SHORTAGES; shortage++) {
        run_out_at_some_points(solve_with_faults, &truth, shortage, 4000 / SEEDS(100));
    }
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_trees_agree_with_the_bitmask_search),
        cmocka_unit_test(paying_for_wolves_agrees_with_exhaustive_search),
        cmocka_unit_test(large_trees_agree_with_a_knapsack_that_drops_only_beaten_options),
        cmocka_unit_test(branching_agrees_with_a_whole_pass),
        cmocka_unit_test(large_thickets_keep_their_known_plans_and_are_proven),
        cmocka_unit_test(a_very_deep_tree_needs_no_stack),
        cmocka_unit_test(the_order_of_the_edges_changes_nothing),
        cmocka_unit_test(runs_of_slots_behave_like_sets),
        cmocka_unit_test(a_short_budget_still_gives_true_bounds_and_a_safe_walk),
        cmocka_unit_test(a_budget_that_ends_while_branching_gives_true_bounds),
    };
    return RUN_TESTS(tests);
}
