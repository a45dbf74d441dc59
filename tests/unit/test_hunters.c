#include "tests/unit/unit.h"

#include "solvers/hunters/search/expansion.h"
#include "solvers/hunters/search/open_list.h"
#include "solvers/hunters/search/search.h"
#include "solvers/hunters/search/subsets.h"
#include "solvers/hunters/search/volleys.h"
#include "solvers/monkey/review.h"

static HuntersAnswer solved(const HuntersPuzzle *puzzle, Arena *arena) {
    HuntersAnswer answer;
    assert_int_equal(hunters_solve(puzzle, arena, &answer), SOLVE_DONE);
    assert_true(!answer.possible || verify_hunters(puzzle, &answer));
    return answer;
}

static HuntersPuzzle plain(EdgeList graph, int32_t hunters, bool shortest) {
    return (HuntersPuzzle){graph, false, bits_below(graph.node_count), hunters, shortest};
}

TEST(any_graph_agrees_with_trying_every_volley) {
    Arena arena = test_arena();
    int32_t impossible = 0;
    for (uint64_t seed = 0; seed < SEEDS(8000); seed++) {
        HuntersPuzzle puzzle = family_hunt(1 + (int32_t)(seed % 12), seed, &arena);
        HuntersAnswer answer = solved(&puzzle, &arena);
        int32_t rounds = textbook_hunters(&puzzle, answer.hunters);
        assert_int_equal(answer.possible, rounds > 0);
        assert_true(!puzzle.shortest || answer.round_count == rounds);
        assert_true(puzzle.hunters != HUNTERS_FEWEST
                        ? answer.hunters == puzzle.hunters
                        : rounds > 0 && textbook_hunters(&puzzle, answer.hunters - 1) == 0);
        impossible += !answer.possible;
        arena_release(&arena);
    }
    assert_exercised(impossible, 200);
}

/* No greedy plan hides a fault here, and the bound is cut short at every kind of point. */
TEST(the_search_alone_finds_the_fewest_rounds_with_a_bound_of_any_strength) {
    static Hunt hunt;
    Arena arena = test_arena();
    int32_t tight = 0;
    int32_t symmetric = 0;
    for (uint64_t seed = 0; seed < SEEDS(4000); seed++) {
        HuntersPuzzle puzzle = family_hunt(4 + (int32_t)(seed % 11), seed, &arena);
        hunt_open(&hunt, puzzle.graph, puzzle.directed, &BUDGET_UNLIMITED);
        hunt.hunters = 1 + (int32_t)(seed % 3);
        hunt.bound_effort =
            seed % 2 == 0 ? hunt.bound_effort : (int64_t)(seed % 200) * WORK_OF_AN_OFFER;
        int32_t rounds = textbook_hunters(&puzzle, hunt.hunters);
        Vector plan = VECTOR_OF(Bits, &BUDGET_UNLIMITED);
        bool found = false;
        assert_int_equal(search_any(&hunt, puzzle.start, &found, &plan), SOLVE_DONE);
        assert_int_equal(found, rounds > 0);
        Shortest bounds = {0, rounds + 1 + (int32_t)(seed % 5)};
        if (found) {
            assert_int_equal(search_shortest(&hunt, puzzle.start, &bounds, &plan), SOLVE_DONE);
            assert_true(bounds.lower_bound == rounds && plan.count == (size_t)rounds);
            symmetric += hunt.symmetry.group_count > 0;
        }
        if (found && hunt.strands.count > 1) {
            int32_t shots = shot_bound_of(&hunt.bound, puzzle.start);
            assert_true(shots <= rounds * hunt.hunters);
            tight += rounds > 3 && shots > (rounds - 1) * hunt.hunters;
        }
        vector_release(&plan);
        hunt_close(&hunt);
        arena_release(&arena);
    }
    assert_exercised(tight, 500);
    assert_exercised(symmetric, 500);
}

/* Equal branches differ in their loops and directions here, and must then not be traded. */
TEST(a_canonical_form_is_as_hard_to_clear_as_its_set) {
    Arena arena = test_arena();
    int32_t moved = 0;
    for (uint64_t seed = 0; seed < SEEDS(6000); seed++) {
        HuntersPuzzle puzzle = family_hunt(4 + (int32_t)(seed % 6), seed, &arena);
        Adjacency adjacency;
        Symmetry symmetry;
        adjacency_build(puzzle.graph, puzzle.directed = seed % 2 == 0, &adjacency);
        symmetry_find(&adjacency, &symmetry);
        HuntersPuzzle twin = puzzle;
        puzzle.start = (dice_bits(&(Dice){~seed}) | 1) & adjacency.all;
        twin.start = symmetry_canonical(&symmetry, puzzle.start);
        assert_int_equal(bits_count(twin.start), bits_count(puzzle.start));
        assert_int_equal(textbook_hunters(&twin, 1), textbook_hunters(&puzzle, 1));
        assert_int_equal(symmetry_canonical(&symmetry, adjacency_jump(&adjacency, twin.start)),
                         symmetry_canonical(&symmetry, adjacency_jump(&adjacency, puzzle.start)));
        moved += twin.start != puzzle.start;
        arena_release(&arena);
    }
    assert_exercised(moved, 500);
}

typedef struct {
    int32_t count;
    Bits next[1 << 10];
} Outcomes;

static bool note_outcome(void *context, Bits volley, Bits next) {
    (void)volley;
    Outcomes *outcomes = context;
    outcomes->next[outcomes->count++] = next;
    return true;
}

TEST(leaves_trade_places_only_if_their_edges_point_the_same_way) {
    /* Each leaf has a loop. Leaves 1 and 4 are linked both ways, 2 outwards and 3 inwards. */
    Edge edges[] = {{{1, 1}}, {{2, 2}}, {{3, 3}}, {{4, 4}}, {{0, 1}},
                    {{1, 0}}, {{0, 2}}, {{3, 0}}, {{0, 4}}, {{4, 0}}};
    Adjacency adjacency;
    Symmetry symmetry;
    adjacency_build((EdgeList){5, COUNT(edges), edges}, true, &adjacency);
    symmetry_find(&adjacency, &symmetry);
    for (int32_t leaf = 2; leaf <= 4; leaf++) {
        assert_int_equal(symmetry_canonical(&symmetry, bits_only(leaf)) ==
                             symmetry_canonical(&symmetry, bits_only(1)),
                         leaf == 4);
    }
}

TEST(no_volley_does_better_than_a_listed_one_and_none_is_listed_twice) {
    static Outcomes listed;
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(1500); seed++) {
        HuntersPuzzle puzzle = family_hunt(9, seed, &arena);
        Adjacency adjacency;
        adjacency_build(puzzle.graph, puzzle.directed, &adjacency);
        VolleyListing listing = {&adjacency,    1 + (int32_t)(seed % 5),
                                 seed % 2 == 0, &(Meter){.budget = &BUDGET_UNLIMITED},
                                 note_outcome,  &listed};
        listed.count = 0;
        volleys_list(&listing, puzzle.start);
        for (Bits volley = 0; volley < 1 << 9; volley++) {
            Bits next = adjacency_jump(&adjacency, puzzle.start & ~volley);
            int32_t within = 0;
            int32_t equal = 0;
            for (int32_t i = 0; i < listed.count; i++) {
                within += (listed.next[i] & ~next) == 0;
                equal += listed.next[i] == next;
            }
            assert_true(bits_count(volley) > listing.hunters ||
                        (listing.only_full ? within > 0 && equal <= 1 : equal == 1));
        }
        arena_release(&arena);
    }
}

TEST(subsets_are_found_in_every_block) {
    enum {
        SETS = 700
    };
    Dice dice = {1};
    Bits sets[SETS];
    Subsets subsets = subsets_create(&BUDGET_UNLIMITED);
    int32_t hits = 0;
    for (int32_t count = 0; count < SETS; count++) {
        sets[count] = dice_bits(&dice);
        assert_true(subsets_add(&subsets, sets[count], count % 7));
        Bits asked = sets[dice_roll(&dice, 0, count)];
        asked ^= bits_only(dice_roll(&dice, 0, 63));
        bool held = false;
        for (int32_t i = 0; i <= count; i++) {
            held |= (sets[i] & ~asked) == 0 && i % 7 <= 4;
        }
        assert_int_equal(subsets_hold(&subsets, asked, 4), held);
        hits += held;
    }
    assert_in_range(hits, 100, SETS - 100);
    vector_release(&subsets.blocks);
}

TEST(symmetry_settles_a_tree_of_equal_twigs) {
    enum {
        TWIGS = 18
    };
    Edge edges[2 * TWIGS];
    for (int32_t node = 1; node <= 2 * TWIGS; node++) {
        edges[node - 1] = (Edge){{node % 2 == 1 ? 0 : node - 1, node}};
    }
    static Hunt hunt;
    FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = 500};
    Budget budget = injector_budget(&injector);
    hunt_open(&hunt, (EdgeList){2 * TWIGS + 1, COUNT(edges), edges}, false, &budget);
    hunt.bound_effort = 0;
    Vector plan = VECTOR_OF(Bits, &budget);
    assert_int_equal(search_shortest(&hunt, hunt.adjacency.all, &(Shortest){0, 99}, &plan),
                     SOLVE_DONE);
    assert_int_equal(plan.count, 4 * TWIGS - 2);
    vector_release(&plan);
    hunt_close(&hunt);
}

TEST(expansion_refutes_only_hunters_who_fail) {
    static Hunt hunt;
    Arena arena = test_arena();
    int32_t refuted = 0;
    for (uint64_t seed = 0; seed < SEEDS(4000); seed++) {
        HuntersPuzzle puzzle = family_hunt(3 + (int32_t)(seed % 10), seed, &arena);
        hunt_open(&hunt, puzzle.graph, puzzle.directed, &BUDGET_UNLIMITED);
        for (int32_t hunters = 1;
             expansion_outruns(&hunt.adjacency, &hunt.strands, puzzle.start, hunters, hunt.budget);
             hunters++) {
            assert_int_equal(textbook_hunters(&puzzle, hunters), 0);
            refuted++;
        }
        hunt_close(&hunt);
        arena_release(&arena);
    }
    assert_exercised(refuted, 500);
    /* Here it runs out of effort, for numbers of hunters that do succeed. */
    hunt_open(&hunt, family_cube(6, &arena), false, &BUDGET_UNLIMITED);
    assert_true(
        expansion_outruns(&hunt.adjacency, &hunt.strands, hunt.adjacency.all, 13, hunt.budget));
    assert_false(
        expansion_outruns(&hunt.adjacency, &hunt.strands, hunt.adjacency.all, 14, hunt.budget));
    hunt_close(&hunt);
    arena_release(&arena);
}

/* Nodes that only lead into a ring belong to its strands, or one shot would count for two. */
TEST(no_two_strands_jump_into_one) {
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(3000); seed++) {
        HuntersPuzzle puzzle = family_hunt(3 + (int32_t)(seed % 20), seed, &arena);
        Adjacency adjacency;
        Strands strands;
        adjacency_build(puzzle.graph, true, &adjacency);
        adjacency_strands(&adjacency, &strands);
        Bits entered = 0;
        for (int32_t strand = 0; strand < strands.count; strand++) {
            Bits next = adjacency_jump(&adjacency, strands.nodes[strand]);
            Bits into = strands.nodes[strands_holding(&strands, next)];
            assert_int_equal((next & ~into) | (entered & into), 0);
            entered |= into;
        }
        arena_release(&arena);
    }
}

static bool ignore_outcome(void *context, Bits volley, Bits next) {
    return context == NULL && (volley | next) != 0;
}

/* A listing that is cut short leaves out volleys, so an empty open list then proves nothing. */
TEST(a_stop_among_the_volleys_is_never_a_proof) {
    Arena arena = test_arena();
    Adjacency adjacency;
    adjacency_build(family_cube(5, &arena), false, &adjacency);
    FaultInjector spent = {0};
    Budget budget = injector_budget(&spent);
    Meter meter = {.budget = &budget};
    volleys_list(&(VolleyListing){&adjacency, 16, true, &meter, ignore_outcome, NULL},
                 adjacency.all);
    assert_int_equal(meter.status, SOLVE_STOPPED);
    assert_false(meter_spend(&meter, 0));
    arena_release(&arena);
}

TEST(published_figures_hold) {
    /* OEIS A301337 */
    static const int32_t TWO_ON_A_PATH[] = {1, 1, 2, 2, 2,  3,  4,  4,  6,  6,
                                            6, 7, 8, 8, 10, 10, 10, 11, 12, 12};
    static const int32_t CUBES[] = {1, 2, 3, 5, 8, 14};
    Arena arena = test_arena();
    for (int32_t nodes = 1; nodes <= COUNT(TWO_ON_A_PATH); nodes++) {
        HuntersPuzzle path = plain(family_grid(1, nodes, &arena), 2, true);
        assert_int_equal(solved(&path, &arena).round_count, TWO_ON_A_PATH[nodes - 1]);
    }
    for (int32_t rows = 1; rows <= 7; rows++) {
        for (int32_t columns = rows; columns <= 8; columns++) {
            HuntersPuzzle grid = plain(family_grid(rows, columns, &arena), HUNTERS_FEWEST, false);
            assert_int_equal(solved(&grid, &arena).hunters, rows / 2 + 1);
        }
    }
    for (int32_t dimensions = 1; dimensions <= COUNT(CUBES); dimensions++) {
        HuntersPuzzle cube = plain(family_cube(dimensions, &arena), HUNTERS_FEWEST, false);
        assert_int_equal(solved(&cube, &arena).hunters, CUBES[dimensions - 1]);
    }
    HuntersPuzzle grid = plain(family_grid(5, 5, &arena), HUNTERS_FEWEST, true);
    assert_int_equal(solved(&grid, &arena).round_count, 30);
    arena_release(&arena);
}

/* The two share no logic, so each checks the other past the reach of plain search. */
TEST(one_hunter_agrees_with_the_monkeys_solver_up_to_64_nodes) {
    static Hunt hunt;
    Arena arena = test_arena();
    int32_t caught = 0;
    for (uint64_t seed = 0; seed < SEEDS(430); seed++) {
        Shape shape = seed % 4 == 0 ? (Shape)(seed / 4 % 5) : SHAPE_LOBSTER;
        Graph tree =
            family_graph(family_tree(shape, 22 + (int32_t)(seed % 43), seed, &arena), &arena);
        MonkeyAnswer linear;
        assert_int_equal(monkey_solve(&tree, &arena, &linear), SOLVE_DONE);
        HuntersPuzzle puzzle = plain(tree.given, 1, true);
        assert_int_equal(solved(&puzzle, &arena).round_count, linear.shot_count);
        Vector plan = VECTOR_OF(Bits, &BUDGET_UNLIMITED);
        hunt_open(&hunt, tree.given, false, &BUDGET_UNLIMITED);
        if (linear.verdict == MONKEY_CAUGHT) {
            assert_int_equal(search_smallest(&hunt, puzzle.start, linear.shot_count, &plan),
                             SOLVE_DONE);
            caught++;
        }
        assert_int_equal(plan.count, linear.shot_count);
        for (size_t i = 0; i < plan.count; i++) {
            assert_int_equal(((Bits *)plan.items)[i], bits_only(linear.shots[i]));
        }
        vector_release(&plan);
        hunt_close(&hunt);
        arena_release(&arena);
    }
    assert_exercised(caught, 300);
    assert_exercised(430 - caught, 30);
}

typedef struct {
    HuntersPuzzle puzzle;
    HuntersAnswer best;
} HuntersSolved;

static void solve_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    const HuntersSolved *truth = subject;
    Arena arena = {.budget = budget};
    HuntersAnswer answer;
    SolveStatus status = hunters_solve(&truth->puzzle, &arena, &answer);
    assert_true(!answer.possible || verify_hunters(&truth->puzzle, &answer));
    if (status == SOLVE_DONE) {
        assert_int_equal(answer.round_count, truth->best.round_count);
        assert_memory_equal(answer.rounds, truth->best.rounds,
                            (size_t)answer.round_count * sizeof(Bits));
    } else {
        assert_int_equal(status, shortage);
        assert_true(!truth->best.possible ||
                    answer.lower_bound <=
                        (answer.hunters_are_open ? truth->best.hunters : truth->best.round_count));
    }
    arena_release(&arena);
}

TEST(a_short_budget_still_gives_true_bounds_and_a_sure_plan) {
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(121); seed++) {
        HuntersSolved truth = {
            .puzzle = seed > 0 ? family_hunt(6 + (int32_t)(seed % 9), seed, &arena)
                               : plain(family_grid(4, 5, &arena), HUNTERS_FEWEST, true)};
        truth.best = solved(&truth.puzzle, &arena);
        run_out_at_each_point(solve_with_faults, &truth);
        arena_release(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_graph_agrees_with_trying_every_volley),
        cmocka_unit_test(the_search_alone_finds_the_fewest_rounds_with_a_bound_of_any_strength),
        cmocka_unit_test(a_canonical_form_is_as_hard_to_clear_as_its_set),
        cmocka_unit_test(leaves_trade_places_only_if_their_edges_point_the_same_way),
        cmocka_unit_test(no_volley_does_better_than_a_listed_one_and_none_is_listed_twice),
        cmocka_unit_test(subsets_are_found_in_every_block),
        cmocka_unit_test(symmetry_settles_a_tree_of_equal_twigs),
        cmocka_unit_test(expansion_refutes_only_hunters_who_fail),
        cmocka_unit_test(no_two_strands_jump_into_one),
        cmocka_unit_test(a_stop_among_the_volleys_is_never_a_proof),
        cmocka_unit_test(published_figures_hold),
        cmocka_unit_test(one_hunter_agrees_with_the_monkeys_solver_up_to_64_nodes),
        cmocka_unit_test(a_short_budget_still_gives_true_bounds_and_a_sure_plan),
    };
    return RUN_TESTS(tests);
}
