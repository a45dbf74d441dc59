/* Trees too large to search node by node, built so that they can be searched den by den. A den is a
 * path of wolves and then sheep, and only its end has children, so a best walk takes it whole. */
#include "tests/unit/unit.h"

enum {
    MOST_DENS = 80,
    MOST_SLACK = 60,
    MOST_NODES = (1 + 2 * MOST_DENS) * (MOST_SLACK + 1)
};

typedef struct {
    int32_t wolves;
    int32_t sheep;
    int32_t parent; /* an earlier den, or NONE for the root */
} Den;

/* How many of the dens' sheep the solver collects, starting with this slack. */
static int32_t solve_dens(const Den *dens, int32_t den_count, int32_t slack) {
    static int32_t animals[MOST_NODES];
    static Edge edges[MOST_NODES];
    int32_t end_of[MOST_DENS];
    int32_t count = 1;
    for (; count <= slack; count++) {
        edges[count - 1] = (Edge){{0, count}};
        animals[count] = SHEEP;
    }
    for (int32_t den = 0; den < den_count; den++) {
        end_of[den] = dens[den].parent == NONE ? 0 : end_of[dens[den].parent];
        for (int32_t step = 0; step < dens[den].wolves + dens[den].sheep; step++) {
            edges[count - 1] = (Edge){{end_of[den], count}};
            animals[count] = step < dens[den].wolves ? WOLF : SHEEP;
            end_of[den] = count++;
        }
    }
    Arena arena = test_arena();
    SheepPuzzle puzzle = {family_graph((EdgeList){count, count - 1, edges}, &arena), animals};
    SheepAnswer answer;
    assert_int_equal(sheep_solve(&puzzle, &arena, &answer), SOLVE_DONE);
    assert_true(verify_sheep(&puzzle, &answer));
    arena_release(&arena);
    return answer.sheep - slack - 1;
}

/* Options here often tie in sheep, payments and top, and differ only in which slots they fill. */
TEST(trees_of_dens_agree_with_trying_every_set_of_dens) {
    enum {
        DENS = 11
    };
    for (uint64_t seed = 0; seed < SEEDS(4000); seed++) {
        Dice dice = {seed};
        int32_t slack = dice_roll(&dice, 5, 14);
        Den dens[DENS];
        for (int32_t den = 0; den < DENS; den++) {
            int32_t wolves = dice_roll(&dice, 2, slack);
            int32_t loss =
                dice_roll(&dice, 0, 9) == 0 ? dice_roll(&dice, -1, 0) : dice_roll(&dice, 1, 2);
            dens[den] = (Den){wolves, wolves - loss, max32(NONE, dice_roll(&dice, -3, den - 1))};
        }
        bool reached[1 << DENS] = {true};
        int32_t best = 0;
        for (uint32_t taken = 0; taken < 1 << DENS; taken++) {
            int32_t sheep = 0;
            int32_t left = slack;
            for (int32_t den = 0; den < DENS && reached[taken]; den++) {
                sheep += (int32_t)(taken >> den & 1) * dens[den].sheep;
                left += (int32_t)(taken >> den & 1) * (dens[den].sheep - dens[den].wolves);
            }
            for (int32_t den = 0; den < DENS && reached[taken]; den++) {
                bool open = dens[den].parent == NONE || (taken >> dens[den].parent & 1) != 0;
                reached[taken | 1U << den] |= open && dens[den].wolves <= left;
            }
            best = max32(best, sheep);
        }
        assert_int_equal(solve_dens(dens, DENS, slack), best);
    }
}

/* With all dens at the root, it is best to go by falling number of sheep, so a plain knapsack knows
 * the optimum. The floor rule fires at nearly every den. */
TEST(many_dens_agree_with_scheduling_by_deadline) {
    for (uint64_t seed = 0; seed < SEEDS(30); seed++) {
        Dice dice = {seed};
        Den dens[MOST_DENS];
        int32_t count = 0;
        int32_t best_by_loss[MOST_SLACK + 1] = {0};
        int32_t best = 0;
        for (int32_t sheep = MOST_SLACK - 4; count < MOST_DENS && sheep > 0; count++) {
            int32_t loss = dice_roll(&dice, 1, 4);
            dens[count] = (Den){sheep + loss, sheep, NONE};
            for (int32_t lost = MOST_SLACK - dens[count].wolves; lost >= 0; lost--) {
                best_by_loss[lost + loss] =
                    max32(best_by_loss[lost + loss], best_by_loss[lost] + sheep);
                best = max32(best, best_by_loss[lost + loss]);
            }
            sheep -= dice_roll(&dice, 0, 1);
        }
        assert_int_equal(solve_dens(dens, count, MOST_SLACK), best);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trees_of_dens_agree_with_trying_every_set_of_dens),
        cmocka_unit_test(many_dens_agree_with_scheduling_by_deadline),
    };
    return RUN_TESTS(tests);
}
