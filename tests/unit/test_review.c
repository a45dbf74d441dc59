/* Reviews against exhaustive search. The plans are every plan of a small game, so every position.
 */
#include "tests/unit/unit.h"

#include "solvers/mafia/review.h"
#include "solvers/monkey/review.h"
#include "solvers/sheep/review.h"

#include <string.h>

enum {
    LONGEST_PLAN = 40
};

typedef struct {
    Graph graph;
    MafiaGame game;
    SheepPuzzle pasture;
} Subject;

typedef struct {
    SolveStatus (*review)(const Subject *, Plan, Arena *, Review *);
    int32_t (*best_after)(const Subject *, Plan);
    int32_t depth; /* of the plans that are tried */
} Game;

static SolveStatus review_monkey(const Subject *subject, Plan plan, Arena *arena, Review *review) {
    SolveStatus status = monkey_review(&subject->graph, plan, true, arena, review);
    if (status == SOLVE_DONE && review->fault == MOVE_LEGAL) {
        int32_t smallest[TEXTBOOK_MAX_SHOTS];
        int32_t count = review->optimum == NONE
                            ? 0
                            : textbook_monkey_after(subject->graph.given, plan, smallest);
        assert_int_equal(review->continuation.length, count);
        assert_memory_equal(review->continuation.moves, smallest, (size_t)count * sizeof *smallest);
    }
    return status;
}

static int32_t best_monkey(const Subject *subject, Plan plan) {
    int32_t shots[TEXTBOOK_MAX_SHOTS];
    return textbook_monkey(subject->graph.given, shots) == 0
               ? NONE
               : plan.length + textbook_monkey_after(subject->graph.given, plan, shots);
}

static SolveStatus review_mafia(const Subject *subject, Plan plan, Arena *arena, Review *review) {
    return mafia_review(&subject->game, plan, true, arena, review);
}

static int32_t best_mafia(const Subject *subject, Plan plan) {
    return textbook_mafia_after(&subject->game, plan);
}

static SolveStatus review_sheep(const Subject *subject, Plan plan, Arena *arena, Review *review) {
    return sheep_review(&subject->pasture, plan, true, arena, review);
}

static int32_t best_sheep(const Subject *subject, Plan plan) {
    return textbook_sheep_after(subject->pasture.tree.given, subject->pasture.animals, plan);
}

static int32_t verdicts[VERDICT_OPTIMAL + 1];

/* Checks the review of moves[0..length), and of each way to go on. `mistake` is the first so far.
 */
// NOLINTNEXTLINE(misc-no-recursion)
static void walk_plans(const Game *game, const Subject *subject, int32_t *moves, int32_t length,
                       int32_t mistake) {
    Arena arena = test_arena();
    Review review;
    assert_int_equal(game->review(subject, (Plan){moves, length}, &arena, &review), SOLVE_DONE);
    int32_t optimum = game->best_after(subject, (Plan){0});
    assert_int_equal(review.optimum, optimum);
    assert_int_equal(review.reachable, game->best_after(subject, (Plan){moves, length}));
    mistake = mistake == NONE && review.reachable != optimum ? length - 1 : mistake;
    assert_int_equal(review.first_mistake, mistake);
    assert_int_equal(review.verdict == VERDICT_SUBOPTIMAL, mistake != NONE);
    verdicts[review.verdict]++;
    Bits legal = 0;
    for (int32_t i = 0; i < review.next_count; i++) {
        legal |= bits_only(moves[length] = review.next[i].move);
        assert_int_equal(review.next[i].reachable,
                         game->best_after(subject, (Plan){moves, length + 1}));
        /* Past the depth, only the plans that are still optimal go on. */
        if (length < game->depth ||
            (optimum != NONE && review.next[i].reachable == optimum && length < LONGEST_PLAN)) {
            walk_plans(game, subject, moves, length + 1, mistake);
        }
    }
    Review illegal;
    moves[length] = bits_lowest(~legal);
    assert_int_equal(game->review(subject, (Plan){moves, length + 1}, &arena, &illegal),
                     SOLVE_DONE);
    assert_true(illegal.verdict == VERDICT_ILLEGAL && illegal.legal_length == length &&
                illegal.reachable == review.reachable);
    arena_release(&arena);
}

static void walk_all(const Game *game, const Subject *subject) {
    int32_t moves[LONGEST_PLAN + 2];
    walk_plans(game, subject, moves, 0, NONE);
}

TEST(monkey_reviews_agree_with_search) {
    static Subject subject;
    Arena arena = test_arena();
    memset(verdicts, 0, sizeof verdicts);
    for (uint64_t seed = 0; seed < 48; seed++) {
        int32_t nodes = 1 + (int32_t)(seed % 12);
        subject.graph =
            family_graph(seed % 8 == 7 ? family_grid(2, 3, &arena)
                                       : family_tree(SHAPE_LOBSTER, nodes, seed, &arena),
                         &arena);
        walk_all(&(Game){review_monkey, best_monkey, nodes <= 5 ? 4 : 2}, &subject);
    }
    for (Verdict verdict = VERDICT_IMPOSSIBLE; verdict <= VERDICT_OPTIMAL; verdict++) {
        assert_true(verdicts[verdict] >= 20);
    }
    arena_release(&arena);
}

TEST(mafia_reviews_agree_with_search) {
    static Subject subject;
    for (uint64_t seed = 0; seed < SEEDS(135); seed++) {
        family_game((GameKind)(seed % GAME_KINDS), 1 + (int32_t)(seed % 9), seed, &subject.game);
        walk_all(&(Game){review_mafia, best_mafia, LONGEST_PLAN}, &subject);
    }
}

TEST(sheep_reviews_agree_with_search) {
    static Subject subject;
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(270); seed++) {
        subject.pasture = family_mixed_pasture(1 + (int32_t)(seed % 9), seed, &arena);
        walk_all(&(Game){review_sheep, best_sheep, LONGEST_PLAN}, &subject);
    }
    arena_release(&arena);
}

TEST(a_long_walk_on_a_large_tree_is_reviewed) {
    Arena arena = test_arena();
    SheepPuzzle puzzle = family_dens(1, 3000, 1, &arena);
    SheepAnswer best;
    Review review;
    assert_int_equal(sheep_solve(&puzzle, &arena, &best), SOLVE_DONE);
    assert_int_equal(
        sheep_review(&puzzle, (Plan){best.order, best.order_length / 2}, false, &arena, &review),
        SOLVE_DONE);
    assert_true(review.verdict == VERDICT_ON_TRACK && review.reachable == best.sheep);
    arena_release(&arena);
}

/* Each night takes the guilts further past the range of an input. */
TEST(a_position_may_have_guilts_that_no_input_can) {
    static MafiaGame game = {.player_count = 64};
    int32_t kills[31];
    for (int32_t player = 1; player < 64; player++) {
        game.guilt[player] = MAFIA_MAX_VALUE;
        kills[(63 - player) % 31] = 63 - (63 - player) % 31;
    }
    game.guilt[0] = -MAFIA_MAX_VALUE;
    for (int32_t victim = 0; victim < 64; victim++) {
        memcpy(game.reactions[victim], game.guilt, sizeof game.guilt);
    }
    Arena arena = test_arena();
    Review review;
    assert_int_equal(mafia_review(&game, (Plan){kills, 29}, true, &arena, &review), SOLVE_DONE);
    assert_true(review.verdict == VERDICT_ON_TRACK && review.reachable == 32 &&
                review.next_count == 5);
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(monkey_reviews_agree_with_search),
        cmocka_unit_test(mafia_reviews_agree_with_search),
        cmocka_unit_test(sheep_reviews_agree_with_search),
        cmocka_unit_test(a_long_walk_on_a_large_tree_is_reviewed),
        cmocka_unit_test(a_position_may_have_guilts_that_no_input_can),
    };
    return RUN_TESTS(tests);
}
