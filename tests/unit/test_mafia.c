#include "tests/unit/unit.h"

#include "solvers/mafia/search/lynchings.h"
#include "tests/unit/asking.h"

#include <stdlib.h>
#include <string.h>

static const MafiaGame *game_of(uint64_t seed, int32_t fewest, int32_t most) {
    static MafiaGame game;
    Dice dice = {~seed};
    GameKind kind = seed % 9 == 8 ? GAME_STEADY : (GameKind)(seed % GAME_KINDS);
    family_game(kind, dice_roll(&dice, fewest, most), seed, &game);
    assert_int_equal(mafia_check(&game).kind, MAFIA_SOUND);
    return &game;
}

static MafiaAnswer solved(const MafiaGame *game) {
    MafiaAnswer answer;
    assert_int_equal(mafia_solve(game, &BUDGET_UNLIMITED, &answer), SOLVE_DONE);
    assert_int_equal(answer.upper_bound, answer.nights);
    assert_true(verify_mafia(game, &answer));
    return answer;
}

TEST(games_agree_with_backtracking) {
    for (uint64_t seed = 0; seed < SEEDS(10000); seed++) {
        const MafiaGame *game = seed % 101 != 0 ? game_of(seed, 1, 13) : game_of(seed, 14, 18);
        assert_int_equal(solved(game).nights, textbook_mafia(game));
    }
}

static void assert_survived(const Town *town, const int32_t *kills, int32_t days) {
    Dusk dusk = town->first_dusk;
    for (int32_t day = 0; day < days; day++) {
        Dusk before = dusk;
        assert_true(bits_has(before.alive, kills[day]));
        int32_t lynched = town_lynches(town, &before, kills[day], before.alive);
        assert_int_not_equal(lynched, NONE);
        town_advance(town, &before, kills[day], lynched, &dusk);
    }
}

static bool survives_in_turns(CompleteSearch *const *searches, int32_t count, const Town *town,
                              int32_t days) {
    int32_t kills[MAFIA_MAX_NIGHTS];
    SearchResult result = ask(searches, count, town, days, ENDLESS, &BUDGET_UNLIMITED, kills);
    assert_int_not_equal(result, SEARCH_GAVE_UP);
    assert_survived(town, kills, result == SEARCH_FOUND ? days : 0);
    return result == SEARCH_FOUND;
}

static bool survives(CompleteSearch *search, const Town *town, int32_t days) {
    return survives_in_turns(&search, 1, town, days);
}

/* Annealing would otherwise hide a bound that cuts off the very games that it finds. */
TEST(each_complete_search_alone_finds_the_optimum_and_refutes_more) {
    static Town town;
    for (uint64_t seed = 0; seed < SEEDS(5000); seed++) {
        const MafiaGame *game = game_of(seed, 4, 13);
        int32_t nights = textbook_mafia(game);
        if (!town_open(game, &town)) {
            assert_int_equal(nights, 0);
        }
        for (int32_t days = town.most_nights - 1; days > 0; days--) {
            for (int32_t i = 0; i < COUNT(COMPLETE_SEARCHES); i++) {
                assert_int_equal(survives(COMPLETE_SEARCHES[i], &town, days), days < nights);
            }
        }
    }
}

/* Each game's mafia is made as guilty as it can be and still last so long, which leaves few ways.
 */
TEST(the_complete_searches_agree_on_the_brink_of_larger_games) {
    static MafiaGame game;
    static Town town;
    for (uint64_t seed = 0; seed < SEEDS(160); seed++) {
        bool is_steady = seed % 2 == 0;
        int32_t players = 14 + 2 * (int32_t)(seed % (is_steady ? 4 : 7));
        family_game(is_steady ? GAME_STEADY : GAME_SUSPECT, players, seed, &game);
        int32_t days = game.player_count / 2 - 1 - (int32_t)(seed % 3);
        int32_t *guilt = &game.guilt[game.mafia];
        *guilt = -2048;
        for (int32_t step = 2048; step > 0; step /= 2) {
            *guilt += step;
            assert_true(town_open(&game, &town));
            *guilt -= survives(search_forward, &town, days) ? 0 : step;
        }
        assert_true(town_open(&game, &town) && survives(search_backward, &town, days));
        assert_true(!is_steady || survives(search_victims, &town, days));
        assert_true(survives_in_turns(COMPLETE_SEARCHES, COUNT(COMPLETE_SEARCHES), &town, days));
        ++*guilt;
        assert_true(town_open(&game, &town) && !survives(search_backward, &town, days));
        assert_true(!is_steady || !survives(search_victims, &town, days));
    }
}

static int greatest_first(const void *a, const void *b) {
    return *(const int32_t *)b - *(const int32_t *)a;
}

/* The bound without quotas: any citizen's own best lifts count. */
static bool passes_without_quotas(const Town *town, int32_t days) {
    int32_t ready_by[MAFIA_MAX_NIGHTS] = {0};
    for (Players citizens = town->first_dusk.alive; citizens != 0;) {
        int32_t citizen = bits_pop(&citizens);
        int32_t lifts[MAFIA_MAX_PLAYERS];
        size_t count = 0;
        for (Players victims = town->first_dusk.alive & ~bits_only(citizen); victims != 0;) {
            lifts[count++] = town->lift[bits_pop(&victims)].exact[citizen];
        }
        qsort(lifts, count, sizeof *lifts, greatest_first);
        int32_t margin = town->first_dusk.margins.exact[citizen];
        bool ready = false;
        for (int32_t day = 0; day < days; day++) {
            ready |= (margin += lifts[day]) >= 0;
            ready_by[day] += ready;
        }
    }
    bool passes = true;
    for (int32_t day = 0; day < days; day++) {
        passes &= ready_by[day] > day;
    }
    return passes;
}

TEST(quotas_refute_what_plain_lifts_cannot_and_are_right) {
    static Town town;
    int32_t refuted_by_quotas = 0;
    int32_t victims_barred = 0;
    for (uint64_t seed = 0; seed < SEEDS(5000); seed++) {
        const MafiaGame *game = game_of(seed, 6, 12);
        int32_t nights = town_open(game, &town) ? textbook_mafia(game) : 0;
        for (int32_t days = 1; days < town.most_nights; days++) {
            Shields shields;
            if (shields_find(&town, &town.first_dusk, days, &shields)) {
                victims_barred += days < nights && shields.victims != town.first_dusk.alive;
            } else {
                assert_true(days >= nights);
                refuted_by_quotas += passes_without_quotas(&town, days);
            }
        }
    }
    assert_exercised(refuted_by_quotas, 50);
    assert_exercised(victims_barred, 50);
}

static SearchResult find_relaxed_game(Question *question) {
    Leads leads;
    Constraints constraints;
    for (int32_t day = 0; day < question->days; day++) {
        constraints.shields[day] = question->shields.on_day[day];
        constraints.victims[day] =
            (Victims){.possible = question->shields.victims, .unnamed = question->days};
    }
    assert_true(leads_open(&leads, question->town, question->meter, &question->arena));
    int32_t lynched[MAFIA_MAX_NIGHTS];
    return lynchings_find(lynchings_new(question, &leads), &constraints, 0, lynched);
}

TEST(the_relaxed_game_refutes_and_narrows_what_the_shields_cannot) {
    static MafiaGame game;
    static Town town;
    int32_t refuted = 0;
    int32_t narrowed = 0;
    for (uint64_t seed = 0; seed < SEEDS(4000); seed++) {
        family_game(GAME_STEADY, 10 + (int32_t)(seed % 5), seed, &game);
        int32_t nights = town_open(&game, &town) ? textbook_mafia(&game) : 0;
        for (int32_t days = max32(1, nights - 1); days <= nights && days < town.most_nights;
             days++) {
            Meter meter = {.budget = &BUDGET_UNLIMITED};
            Question question;
            int32_t kills[MAFIA_MAX_NIGHTS];
            if (question_open(&question, &town, days, &meter)) {
                question.turn_ends = ENDLESS;
                Players last_day = question.shields.on_day[days - 1];
                bool is_refuted = find_relaxed_game(&question) == SEARCH_REFUTED;
                assert_true(!is_refuted || days >= nights);
                assert_int_equal(search_victims(&question, kills) == SEARCH_FOUND, days < nights);
                refuted += is_refuted;
                narrowed += question.shields.on_day[days - 1] != last_day;
            }
            question_close(&question);
        }
    }
    assert_exercised(refuted, 40);
    assert_exercised(narrowed, 500);
}

TEST(small_games_of_mixed_scales_agree_with_backtracking) {
    static MafiaGame game;
    for (uint64_t seed = 0; seed < SEEDS(10000); seed++) {
        family_game(GAME_SCALES, 2 + (int32_t)(seed % 11), seed, &game);
        assert_int_equal(solved(&game).nights, textbook_mafia(&game));
    }
}

TEST(annealing_finds_games_that_hold_and_no_others) {
    static Town town;
    int32_t found = 0;
    for (uint64_t seed = 0; seed < SEEDS(400); seed++) {
        const MafiaGame *game = game_of(seed, 6, 12);
        int32_t nights = town_open(game, &town) ? textbook_mafia(game) : 0;
        for (int32_t days = max32(1, nights - 1); days <= nights && days < town.most_nights;
             days++) {
            int32_t kills[MAFIA_MAX_NIGHTS];
            bool holds = search_anneal(&town, days, 2000, &(Meter){.budget = &BUDGET_UNLIMITED},
                                       kills) == SEARCH_FOUND;
            assert_true(!holds || days < nights);
            assert_survived(&town, kills, holds ? days : 0);
            found += holds;
        }
    }
    assert_exercised(found, 200);
}

/* Spreads a small game over 64 seats. The added citizens are never lynched and are fatal to kill,
 * so the optimum stays the same. */
TEST(high_seats_work_like_low_ones) {
    static MafiaGame wide;
    for (uint64_t seed = 0; seed < SEEDS(300); seed++) {
        MafiaGame small;
        family_game(seed % 2 == 0 ? GAME_TIES : GAME_CLOSE, 8, seed, &small);
        wide = (MafiaGame){.player_count = 64, .mafia = 8 * small.mafia + 7};
        for (int32_t seat = 0; seat < 64; seat++) {
            wide.guilt[seat] = seat % 8 == 7 ? small.guilt[seat / 8] : -MAFIA_MAX_VALUE;
            for (int32_t other = 7; other < 64; other += 8) {
                int32_t fatal = other == wide.mafia ? MAFIA_MAX_VALUE : 0;
                wide.reactions[seat][other] =
                    seat % 8 == 7 ? small.reactions[seat / 8][other / 8] : fatal;
            }
        }
        assert_int_equal(solved(&wide).nights, textbook_mafia(&small));
    }
}

TEST(the_largest_values_do_not_overflow) {
    static MafiaGame game = {.player_count = 64};
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (int32_t player = 0; player < 64; player++) {
            game.guilt[player] = (player == 0 ? sign : -sign) * MAFIA_MAX_VALUE;
        }
        for (int32_t victim = 0; victim < 64; victim++) {
            memcpy(game.reactions[victim], game.guilt, sizeof game.guilt);
        }
        assert_int_equal(solved(&game).nights, sign < 0 ? 32 : 1);
    }
}

TEST(a_full_table_forgets_but_never_invents) {
    enum {
        KEYS = 5000000
    };
    TranspositionTable set = {.budget = &BUDGET_UNLIMITED};
    bool sound = true;
    for (Players key = 1; key <= KEYS; key++) {
        sound &= transpositions_add(&set, (DuskKey){key, key + 1}) &&
                 transpositions_has(&set, (DuskKey){key, key + 1}) &&
                 !transpositions_has(&set, (DuskKey){key, key});
    }
    assert_true(sound);
    assert_true(set.capacity < KEYS);
    transpositions_release(&set);
}

typedef struct {
    const MafiaGame *game;
    MafiaAnswer best;
} MafiaSolved;

static int32_t short_answers;

static void solve_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    const MafiaSolved *truth = subject;
    MafiaAnswer answer;
    SolveStatus status = mafia_solve(truth->game, budget, &answer);
    assert_true(verify_mafia(truth->game, &answer));
    assert_in_range(truth->best.nights, answer.nights, answer.upper_bound);
    assert_int_equal(status, answer.nights == answer.upper_bound ? SOLVE_DONE : shortage);
    if (status == SOLVE_DONE) {
        assert_memory_equal(answer.kills, truth->best.kills, sizeof answer.kills);
    }
    short_answers += status != SOLVE_DONE;
}

TEST(a_short_budget_still_gives_true_bounds_and_a_whole_game) {
    for (uint64_t seed = 0; seed < SEEDS(1500); seed++) {
        const MafiaGame *game = game_of(seed, 12, 16);
        MafiaSolved truth = {game, solved(game)};
        assert_int_equal(truth.best.nights, textbook_mafia(game));
        run_out_at_each_point(solve_with_faults, &truth);
    }
    assert_exercised(short_answers, 500);
}

typedef struct {
    MafiaSolved truth;
    CompleteSearch *search;
} SearchRequest;

static void search_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    (void)shortage;
    static Town town;
    const SearchRequest *request = subject;
    assert_true(town_open(request->truth.game, &town));
    int32_t days = min32(request->truth.best.nights, town.most_nights - 1);
    int32_t kills[MAFIA_MAX_NIGHTS];
    SearchResult result = ask(&request->search, 1, &town, days, ENDLESS, budget, kills);
    if (result == SEARCH_GAVE_UP) {
        assert_true(((FaultInjector *)budget->context)->ran_out);
        short_answers++;
    } else {
        assert_int_equal(result == SEARCH_FOUND, request->truth.best.mafia_wins);
    }
}

TEST(a_short_budget_never_passes_for_a_refutation) {
    static MafiaGame game;
    short_answers = 0;
    for (uint64_t seed = 0; seed < SEEDS(120); seed++) {
        bool is_steady = seed % 2 == 0;
        family_game(is_steady ? GAME_STEADY : GAME_SUSPECT, 20, seed, &game);
        SearchRequest request = {{&game, solved(&game)},
                                 is_steady ? search_victims : search_backward};
        run_out_at_each_point(search_with_faults, &request);
    }
    assert_exercised(short_answers, 500);
}

TEST(faults_say_where) {
    static MafiaGame game;
    assert_int_equal(mafia_check(&game).kind, MAFIA_NO_PLAYERS);
    game.player_count = 65;
    assert_int_equal(mafia_check(&game).kind, MAFIA_TOO_MANY_PLAYERS);
    game.player_count = game.mafia = 3;
    assert_int_equal(mafia_check(&game).kind, MAFIA_NOT_A_PLAYER);
    game.reactions[2][1] = -MAFIA_MAX_VALUE - 1;
    MafiaFault fault = mafia_check(&game);
    assert_true(fault.kind == MAFIA_REACTION_TOO_LARGE && fault.victim == 2 && fault.player == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_agree_with_backtracking),
        cmocka_unit_test(each_complete_search_alone_finds_the_optimum_and_refutes_more),
        cmocka_unit_test(the_complete_searches_agree_on_the_brink_of_larger_games),
        cmocka_unit_test(quotas_refute_what_plain_lifts_cannot_and_are_right),
        cmocka_unit_test(the_relaxed_game_refutes_and_narrows_what_the_shields_cannot),
        cmocka_unit_test(small_games_of_mixed_scales_agree_with_backtracking),
        cmocka_unit_test(annealing_finds_games_that_hold_and_no_others),
        cmocka_unit_test(high_seats_work_like_low_ones),
        cmocka_unit_test(the_largest_values_do_not_overflow),
        cmocka_unit_test(a_full_table_forgets_but_never_invents),
        cmocka_unit_test(a_short_budget_still_gives_true_bounds_and_a_whole_game),
        cmocka_unit_test(a_short_budget_never_passes_for_a_refutation),
        cmocka_unit_test(faults_say_where),
    };
    return RUN_TESTS(tests);
}
