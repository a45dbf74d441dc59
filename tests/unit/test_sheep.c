#include "tests/unit/unit.h"

#include "solvers/sheep/search/knapsack.h"
#include "solvers/sheep/search/slots.h"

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
    int32_t priced_joins;
} RuleCounts;

static KnapsackResult run_knapsack(const Pack *pack, const Prices *prices, Pass pass) {
    HeapEntry *entries = test_malloc((size_t)pack->count * sizeof *entries);
    KnapsackResult result;
    assert_int_equal(
        knapsack_solve(pack, prices, pass, &BUDGET_UNLIMITED, &(Heap){entries, 0}, &result),
        SOLVE_DONE);
    test_free(entries);
    return result;
}

/* Returns the sheep that are free from the start. */
static int32_t gather(const SheepPuzzle *puzzle, Arena *arena, Pack *pack) {
    Walk walk;
    Needs needs;
    assert_true(walk_create(puzzle, arena, &walk));
    assert_true(walk_prepare_for_wolves(&walk, arena));
    assert_true(needs_find(puzzle, arena, &needs));
    walk_restart(&walk);
    walk_take_free(&walk, needs.need);
    assert_true(pack_gather(&walk, &needs, arena, pack));
    return walk.sheep;
}

/* A pass that is cut short reports the bound of the last multipliers that holds for every plan. */
static void check_stopped_passes(const Pack *pack, const Prices *prices, int32_t gain,
                                 Arena *arena) {
    Heap payments = {.entries = ARENA_NEW(arena, HeapEntry, pack->count)};
    SolveStatus status = SOLVE_STOPPED;
    for (int64_t polls = 1; polls < 8 && status == SOLVE_STOPPED; polls++) {
        FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = polls};
        Budget budget = injector_budget(&injector);
        KnapsackResult result;
        status = knapsack_solve(pack, prices, (Pass){1, INT32_MAX, true, 1}, &budget, &payments,
                                &result);
        assert_true(result.at_most >= gain);
    }
}

typedef struct {
    const Pack *pack;
    const Prices *prices;
    Pass pass;
} PassRequest;

static void pass_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    const PassRequest *request = subject;
    HeapEntry *entries = test_malloc((size_t)request->pack->count * sizeof *entries);
    KnapsackResult result;
    SolveStatus status = knapsack_solve(request->pack, request->prices, request->pass, budget,
                                        &(Heap){entries, 0}, &result);
    test_free(entries);
    assert_true(status == SOLVE_DONE || status == shortage);
    assert_in_range(result.at_most, request->pass.target - 1, INT32_MAX);
}

/* Aims at the optimum itself, where the bounds prune hardest and one wrong cut loses the plan. */
static void check_knapsack(const SheepPuzzle *puzzle, int32_t most, Arena *arena,
                           RuleCounts *counts) {
    Pack pack;
    Prices prices;
    int32_t gain = most - gather(puzzle, arena, &pack);
    assert_int_equal(pack.count == 1, gain == 0);
    if (gain == 0) {
        return;
    }
    assert_int_equal(prices_find(&pack, arena, &prices), SOLVE_DONE);
    int64_t bound = prices_bound(&prices, &prices.whole[0], 0, 0) / ONE_SHEEP;
    assert_true(bound >= gain);
    for (int32_t fewest = 2; fewest <= 2000; fewest *= 1000) {
        KnapsackResult wide = run_knapsack(&pack, &prices, (Pass){gain, INT32_MAX, true, fewest});
        assert_true(wide.found && wide.sheep == gain && wide.at_most == gain);
        counts->priced_joins += wide.priced_joins;
        wide = run_knapsack(&pack, &prices, (Pass){gain + 1, INT32_MAX, true, fewest});
        assert_true(!wide.found && wide.at_most == gain);
    }
    KnapsackResult narrow = run_knapsack(&pack, &prices, (Pass){gain, 1, true, 2});
    assert_true(narrow.at_most >= gain);
    if (counts->paying_matters++ % 8 == 0) {
        check_stopped_passes(&pack, &prices, gain, arena);
    }
    counts->bound_is_loose += bound > gain;
    counts->bound_is_tight += bound == gain;
    counts->narrowed += !narrow.found;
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
    for (uint64_t seed = 0; seed < SEEDS(10000); seed++) {
        SheepPuzzle puzzle = seed % 2 == 0
                                 ? contested_pasture(seed, &arena)
                                 : family_mixed_pasture(20 + (int32_t)(seed % 23), seed, &arena);
        int32_t most = textbook_sheep_large(puzzle.tree.given, puzzle.animals);
        if (most != NONE) {
            assert_int_equal(solved(&puzzle, &arena).sheep, most);
            check_knapsack(&puzzle, most, &arena, &counts);
        }
        arena_release(&arena);
    }
    assert_exercised(counts.paying_matters, 3000);
    assert_exercised(counts.bound_is_loose, 300);
    assert_exercised(counts.bound_is_tight, 300);
    assert_exercised(counts.narrowed, 30);
    assert_exercised(counts.priced_joins, 3000);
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
                                             : family_dens(3, node_count, seed, &arena);
        Pack pack;
        Prices prices;
        int32_t most = gather(&puzzle, &arena, &pack);
        if (pack.count > 1) {
            assert_int_equal(prices_find(&pack, &arena, &prices), SOLVE_DONE);
            int32_t gain =
                run_knapsack(&pack, &prices, (Pass){0, INT32_MAX, false, INT32_MAX}).sheep;
            beyond_narrow_passes +=
                !run_knapsack(&pack, &prices, (Pass){gain, 4, true, INT32_MAX}).found;
            most += gain;
        }
        assert_int_equal(solved(&puzzle, &arena).sheep, most);
        check_knapsack(&puzzle, most, &arena, &counts);
        arena_release(&arena);
    }
    assert_exercised(counts.priced_joins, 100);
    assert_exercised(beyond_narrow_passes, 5);
}

/* A pass drops the options below its target, so it can say nothing of the plans down there. On
 * these trees the options that are left have a bound that is lower still. */
TEST(a_pass_that_is_cut_short_claims_nothing_below_its_target) {
    static const int32_t TREES[][3] = {{120, 62, 29}, {120, 103, 31}, {240, 6, 57}, {240, 142, 34}};
    Arena arena = test_arena();
    for (int32_t i = 0; i < COUNT(TREES); i++) { /* nodes, seed, target */
        SheepPuzzle puzzle = family_dens(3, TREES[i][0], (uint64_t)TREES[i][1], &arena);
        Pack pack;
        Prices prices;
        gather(&puzzle, &arena, &pack);
        assert_int_equal(prices_find(&pack, &arena, &prices), SOLVE_DONE);
        PassRequest request = {&pack, &prices, {TREES[i][2], INT32_MAX, true, 1}};
        run_out_at_each_point(pass_with_faults, &request);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_trees_agree_with_the_bitmask_search),
        cmocka_unit_test(paying_for_wolves_agrees_with_exhaustive_search),
        cmocka_unit_test(large_trees_agree_with_a_knapsack_that_drops_only_beaten_options),
        cmocka_unit_test(a_pass_that_is_cut_short_claims_nothing_below_its_target),
        cmocka_unit_test(a_very_deep_tree_needs_no_stack),
        cmocka_unit_test(the_order_of_the_edges_changes_nothing),
        cmocka_unit_test(runs_of_slots_behave_like_sets),
        cmocka_unit_test(a_short_budget_still_gives_true_bounds_and_a_safe_walk),
    };
    return RUN_TESTS(tests);
}
