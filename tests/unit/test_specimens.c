/* Generators and shrinkers, over the table of puzzles. */
#include "tests/unit/unit.h"

#include "server/api/instance.h"
#include "solvers/mafia/cases/careless.h"
#include "solvers/monkey/specimen.h"
#include "solvers/sheep/specimen.h"
#include "tests/reference/bodies.h"

#include <stdlib.h>
#include <string.h>

typedef union {
    MonkeySpecimen monkey;
    MafiaGame mafia;
    SheepSpecimen sheep;
} Specimen;

static void assert_contest_game(const MafiaGame *game) {
    for (int32_t victim = 0; victim < game->player_count; victim++) {
        assert_in_range(game->guilt[victim], 300, 800);
        for (int32_t player = 0; player < game->player_count; player++) {
            assert_in_range(abs(game->reactions[victim][player]), 1, 26);
        }
    }
}

static void assert_no_edge_twice(EdgeList graph) {
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        assert_false(
            verify_edge((EdgeList){graph.node_count, edge, graph.edges}, graph.edges[edge]));
    }
}

static void assert_binary_with_parents_first(const SheepSpecimen *tree, Arena *arena) {
    Graph graph = family_graph(sheep_specimen_tree(tree), arena);
    for (int32_t edge = 0; edge < tree->node_count - 1; edge++) {
        assert_int_equal(graph.parent[tree->edges[edge].ends[1]], tree->edges[edge].ends[0]);
        assert_true(sheep_specimen_children(tree, tree->edges[edge].ends[0]) <= 2);
    }
}

/* The puzzle's own check covers what the service asks of any input. */
static void assert_within_the_contest(const Puzzle *puzzle, const Specimen *specimen) {
    const Generator *generator = puzzle->generator;
    Call call;
    bodies_open_call(route_of(puzzle, &GENERATE_VERB), span_of(""), &BUDGET_UNLIMITED, &call);
    assert_in_range(generator->measure(specimen).size, generator->least_size, generator->most_size);
    assert_non_null(instance_from_specimen(&call, specimen));
    if (puzzle == &MONKEY_PUZZLE) {
        assert_no_edge_twice(monkey_specimen_graph(&specimen->monkey));
    } else if (puzzle == &MAFIA_PUZZLE) {
        assert_contest_game(&specimen->mafia);
    } else {
        assert_ptr_equal(puzzle, &SHEEP_PUZZLE);
        assert_binary_with_parents_first(&specimen->sheep, &call.arena);
    }
    call_close(&call);
}

static Specimen generated(const Puzzle *puzzle, Recipe recipe) {
    Specimen specimen;
    assert_int_equal(puzzle->generator->generate(recipe, &BUDGET_UNLIMITED, &specimen), SOLVE_DONE);
    assert_within_the_contest(puzzle, &specimen);
    return specimen;
}

TEST(every_theme_and_level_has_every_size) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        const Generator *generator = (*puzzle)->generator;
        for (int32_t size = 1; generator != NULL && size <= generator->most_size; size++) {
            /* With a tenth of the seeds, each size gets other themes. */
            for (int32_t turn = 0; turn < SEEDS(29) && size >= generator->least_size; turn++) {
                int32_t index = (2 * size + turn) % 29;
                Specimen specimen = generated(
                    *puzzle, (Recipe){7, index, 0, size,
                                      (Difficulty)max32(0, min32(28 - index, DIFFICULTY_MIXED))});
                assert_int_equal(generator->measure(&specimen).size, size);
            }
        }
    }
}

/* Takes candidates at random, as if the program failed on those, until none is left. */
static void shrink_to_the_end(const Puzzle *puzzle, Specimen specimen, Dice *dice) {
    const Generator *generator = puzzle->generator;
    for (int32_t attempt = 0, steps = 0, choosy = 1;; attempt++) {
        Specimen smaller;
        Shrinking result = generator->shrink(&specimen, attempt, &smaller);
        if (result == SHRINK_EXHAUSTED && choosy-- == 0) {
            break;
        }
        attempt = result == SHRINK_EXHAUSTED ? -1 : attempt;
        if (result == SHRINK_MADE) {
            assert_within_the_contest(puzzle, &smaller);
            assert_true(generator->measure(&smaller).size <= generator->measure(&specimen).size);
        }
        if (result == SHRINK_MADE && (choosy == 0 || dice_one_in(dice, 60))) {
            assert_true(steps++ < 1000);
            specimen = smaller;
            attempt = -1;
        }
    }
    assert_int_equal(generator->measure(&specimen).size, generator->least_size);
}

TEST(shrinking_stays_within_the_contest_and_ends_at_the_least_size) {
    Dice dice = {1};
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        for (int32_t index = 0; (*puzzle)->generator != NULL && index < SEEDS(50); index++) {
            shrink_to_the_end(*puzzle,
                              generated(*puzzle, (Recipe){3, index, 0, ANY_SIZE, DIFFICULTY_MIXED}),
                              &dice);
        }
    }
}

TEST(harder_games_defeat_more_careless_play_and_none_is_trivial) {
    int32_t misses[DIFFICULTY_MIXED] = {0};
    for (int32_t index = 0; index < 60; index++) {
        Difficulty level = (Difficulty)(index % 3);
        MafiaGame game = generated(&MAFIA_PUZZLE, (Recipe){1, index, 0, 10, level}).mafia;
        int32_t nights = textbook_mafia(&game);
        assert_true(nights >= 2);
        misses[level] += mafia_careless_misses(&game, nights, (Dice){99});
    }
    assert_true(2 * misses[DIFFICULTY_EASY] < misses[DIFFICULTY_MEDIUM]);
    assert_true(misses[DIFFICULTY_MEDIUM] < misses[DIFFICULTY_HARD]);
    assert_true(misses[DIFFICULTY_HARD] >= 20 * MAFIA_CARELESS_PLAYS * 9 / 10);
}

TEST(a_monkey_for_people_can_be_caught_but_not_at_once) {
    for (int32_t index = 0; index < 90; index++) {
        Specimen tree =
            generated(&MONKEY_PUZZLE, (Recipe){1, index, 0, ANY_SIZE, (Difficulty)(index % 3)});
        int32_t shots[TEXTBOOK_MAX_SHOTS];
        assert_true(textbook_monkey(monkey_specimen_graph(&tree.monkey), shots) >= 4);
    }
}

TEST(the_smallest_cases_are_listed_once_each_by_rising_size) {
    static Specimen listed[1000];
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        const Generator *generator = (*puzzle)->generator;
        int32_t count = 0;
        memset(listed, 0, sizeof listed);
        while (generator != NULL && generator->enumerate != NULL &&
               generator->enumerate(count, &listed[count])) {
            assert_within_the_contest(*puzzle, &listed[count]);
            for (int32_t earlier = 0; earlier < count; earlier++) {
                assert_true(generator->measure(&listed[earlier]).size <=
                            generator->measure(&listed[count]).size);
                assert_memory_not_equal(&listed[earlier], &listed[count], sizeof *listed);
            }
            assert_true(++count < 1000);
        }
        assert_true(*puzzle != &SHEEP_PUZZLE || count > 30);
    }
}

TEST(work_follows_the_walks_and_not_the_size) {
    SheepSpecimen chain = {.node_count = 17};
    SheepSpecimen heap = {.node_count = 15};
    for (int32_t node = 1; node < 17; node++) {
        chain.edges[node - 1] = (Edge){{node - 1, node}};
        heap.edges[node - 1] = (Edge){{(node - 1) / 2, node}};
    }
    assert_in_range(sheep_work(&chain), 1, 17);
    assert_true(sheep_work(&heap) > 10000000);
    heap.animals[1] = heap.animals[2] = WOLF;
    assert_int_equal(sheep_work(&heap), 0);
}

int main(void) {
    api_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_theme_and_level_has_every_size),
        cmocka_unit_test(shrinking_stays_within_the_contest_and_ends_at_the_least_size),
        cmocka_unit_test(the_smallest_cases_are_listed_once_each_by_rising_size),
        cmocka_unit_test(work_follows_the_walks_and_not_the_size),
        cmocka_unit_test(harder_games_defeat_more_careless_play_and_none_is_trivial),
        cmocka_unit_test(a_monkey_for_people_can_be_caught_but_not_at_once),
    };
    return RUN_TESTS(tests);
}
