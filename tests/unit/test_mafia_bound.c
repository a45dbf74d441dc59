/* The bound at sizes beyond exhaustive search: it must keep every line of play that really holds.
 */
#include "tests/unit/unit.h"

#include <assert.h>

#include "solvers/mafia/search/duels.h"
#include "solvers/mafia/search/lynchings.h"
#include "solvers/mafia/search/quantised.h"
#include "tests/unit/asking.h"

typedef struct {
    MafiaGame game;
    int32_t days;
    int32_t kills[MAFIA_MAX_NIGHTS];
    int32_t lynched[MAFIA_MAX_NIGHTS];
} Line;

static int32_t guiltiest(const int32_t *guilt, Players among) {
    int32_t found = bits_lowest(among);
    while (among != 0) {
        int32_t player = bits_pop(&among);
        found = guilt[player] > guilt[found] ? player : found;
    }
    return found;
}

static int32_t any_of(Players players, Dice *dice) {
    int32_t player = NONE;
    do {
        player = dice_roll(dice, 0, MAFIA_MAX_PLAYERS - 1);
    } while (!bits_has(players, player));
    return player;
}

/* An even number of players, each with reactions on a scale of its own. The mafia's drift one way.
 */
static void deal(Dice *dice, MafiaGame *game) {
    static const int32_t SCALES[] = {0, 1, 26, 124, 126, 3000};
    int32_t count = 2 * dice_roll(dice, 10, 32);
    int32_t widest = dice_roll(dice, 1, COUNT(SCALES) - 1);
    int32_t spread = SCALES[widest] * dice_roll(dice, 0, 60);
    int32_t drift = SCALES[widest] * dice_roll(dice, -3, 3);
    bool rows_are_equal = dice_one_in(dice, 4);
    *game = (MafiaGame){.player_count = count, .mafia = dice_roll(dice, 0, count - 1)};
    for (int32_t player = 0; player < count; player++) {
        int32_t scale = SCALES[dice_roll(dice, 0, widest)];
        game->guilt[player] = dice_roll(dice, -spread, spread);
        for (int32_t victim = 0; victim < count; victim++) {
            game->reactions[victim][player] =
                rows_are_equal && victim > 0
                    ? game->reactions[0][player]
                    : dice_roll(dice, -scale, scale) + (player == game->mafia ? drift : 0);
        }
    }
}

/* Plays random kills, and makes the mafia as guilty as it can be and still survive: on every day
 * through its reactions, or on the worst day through its first guilt. */
static void plant(uint64_t seed, Line *line) {
    Dice dice = {seed};
    MafiaGame *game = &line->game;
    deal(&dice, game);
    int32_t mafia = game->mafia;
    int32_t guilt[MAFIA_MAX_PLAYERS] = {0};
    Players alive = 0;
    for (int32_t player = 0; player < game->player_count; player++) {
        guilt[player] = game->guilt[player];
        alive |= player == mafia ? 0 : bits_only(player);
    }
    bool tight_every_day = seed % 2 == 0;
    int32_t least_room = INT32_MAX;
    line->days = game->player_count / 2 - 1;
    for (int32_t day = 0; day < line->days; day++) {
        int32_t victim = line->kills[day] = any_of(alive, &dice);
        alive &= ~bits_only(victim);
        for (int32_t player = 0; player < game->player_count; player++) {
            guilt[player] += game->reactions[victim][player];
        }
        int32_t lynched = line->lynched[day] = guiltiest(guilt, alive);
        alive &= ~bits_only(lynched);
        int32_t room = guilt[lynched] - guilt[mafia] - (lynched > mafia);
        game->reactions[victim][mafia] += tight_every_day ? room : 0;
        guilt[mafia] += tight_every_day ? room : 0;
        least_room = min32(least_room, room);
    }
    game->guilt[mafia] += tight_every_day ? 0 : least_room;
    assert_int_equal(mafia_check(game).kind, MAFIA_SOUND);
}

static void assert_keeps(const Town *town, const Dusk *dusk, const Shields *shields,
                         const Line *line, int32_t today) {
    assert_true(bits_has(shields->victims, line->kills[today]));
    for (int32_t day = today; day < line->days; day++) {
        assert_true(bits_has(shields->on_day[day - today], line->lynched[day]));
    }
    for (Players victims = shields->victims; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        assert_int_equal(town_lynches(town, dusk, victim, shields->suspects),
                         town_lynches(town, dusk, victim, dusk->alive));
    }
}

TEST(a_planted_line_is_kept_at_every_dusk) {
    static Line line;
    static Town town;
    int32_t narrowed = 0;

    for (uint64_t seed = 0; seed < SEEDS(500); seed++) {
        plant(seed, &line);
        assert_true(town_open(&line.game, &town));
        Dusk dusk = town.first_dusk;
        Shields inherited;
        assert_true(shields_find(&town, &dusk, line.days, &inherited));
        for (int32_t day = 0; day < line.days; day++) {
            assert_keeps(&town, &dusk, &inherited, &line, day);
            narrowed += inherited.on_day[inherited.days - 1] != dusk.alive;
            Shields shields;
            assert_true(shields_find(&town, &dusk, line.days - day, &shields));
            assert_keeps(&town, &dusk, &shields, &line, day);

            Dusk before = dusk;
            town_advance(&town, &before, line.kills[day], line.lynched[day], &dusk);
            shields = inherited;
            assert_true(shields_follow(&town, &dusk, &shields, &inherited));
        }
    }
    assert_exercised(narrowed, 2000);
}

static Players set_of(const int32_t *players, int32_t count) {
    Players set = 0;
    for (int32_t i = 0; i < count; i++) {
        set |= bits_only(players[i]);
    }
    return set;
}

TEST(a_planted_line_is_kept_as_its_shields_become_sure) {
    static Line line;
    static Town town;
    int32_t narrowed = 0;
    for (uint64_t seed = 0; seed < SEEDS(300); seed++) {
        plant(seed, &line);
        assert_true(town_open(&line.game, &town));
        Shields shields;
        assert_true(shields_find(&town, &town.first_dusk, line.days, &shields));
        Players last_day = shields.on_day[line.days - 1];
        Players sure = 0;
        for (Players cast = set_of(line.lynched, line.days); cast != 0;) {
            sure |= bits_only(bits_pop(&cast));
            assert_true(shields_assume(&town, &town.first_dusk, sure, &shields));
            assert_keeps(&town, &town.first_dusk, &shields, &line, 0);
            assert_int_equal(shields.victims & sure, 0);
        }
        narrowed += shields.on_day[line.days - 1] != last_day;
    }
    assert_exercised(narrowed, 100);
}

/* Takes the pool down to the line's victims, and then those back one by one. Returns how often a
 * shield, as a rival, removed what the mafia did not. */
static int32_t assert_duels_keep(const Town *town, const Line *line, int32_t days) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    Duels *duels = duels_new(town, days, &arena);
    Players cast = set_of(line->lynched, days);
    Players survivors = town->first_dusk.alive & ~cast & ~set_of(line->kills, days);
    const int32_t *seated = duels_seat(duels, cast);
    Seats own[MAFIA_MAX_PLAYERS] = {0};
    Domains domains = {.days = days};
    for (int32_t seat = 0; seat < days; seat++) {
        own[seated[seat]] = bits_only(seat);
        domains.on_day[seat] = bits_below(days);
    }
    int32_t narrowed = 0;
    for (int32_t size = days + bits_count(survivors); size > 0; size--) {
        assert_true(duels_quick_check(duels, size, &domains));
        Domains quickly_checked = domains;
        assert_true(duels_narrow(duels, size, &domains));
        narrowed += quickly_checked.on_day[domains.days - 1] != domains.on_day[domains.days - 1];
        for (int32_t day = 0; day < domains.days; day++) {
            assert_int_not_equal(domains.on_day[day] & own[line->lynched[day]], 0);
            domains.on_day[day] &= size <= days ? ~own[line->lynched[size - 1]] : UINT64_MAX;
        }
        domains.days = min32(days, size - 1);
        duels_spare(duels, size, size > days ? bits_pop(&survivors) : line->kills[size - 1]);
    }
    arena_release(&arena);
    return narrowed;
}

TEST(a_planted_line_is_kept_by_the_duels_of_its_cast) {
    static Line line;
    static Town town;
    int32_t narrowed = 0;
    for (uint64_t seed = 0; seed < SEEDS(300); seed++) {
        plant(seed, &line);
        assert_true(town_open(&line.game, &town));
        int32_t days = max32(1, line.days - (seed % 3 == 0 ? (int32_t)seed % 23 : 0));
        narrowed += assert_duels_keep(&town, &line, days);
    }
    assert_exercised(narrowed, 300);
}

/* Fixes some of the line's victims for each day, and spares some other citizens. */
static void constrain_to_line(const Town *town, const Line *line, Dice *dice,
                              Constraints *constraints) {
    Players victims = set_of(line->kills, line->days);
    Players doomed = victims & dice_bits(dice);
    Victims open = {.possible = town->first_dusk.alive & (victims | dice_bits(dice)),
                    .doomed = doomed,
                    .unnamed = line->days - bits_count(doomed)};
    assert(line->days > 0);
    int32_t open_days = dice_roll(dice, 0, line->days);
    for (int32_t day = 0; day < line->days; day++) {
        Players killed = set_of(line->kills, day + 1);
        constraints->shields[day] = bits_only(line->lynched[day]);
        constraints->victims[day] =
            day < open_days ? open : (Victims){.possible = killed, .doomed = killed};
    }
}

/* With the last two lynchings swapped, and their victims named, the line is no real game. */
TEST(a_planted_line_is_a_relaxed_game_and_a_false_one_is_not) {
    static Line line;
    static Town town;
    int32_t refuted = 0;
    for (uint64_t seed = 0; seed < SEEDS(300); seed++) {
        plant(seed, &line);
        assert_true(town_open(&line.game, &town));
        Meter meter = {.budget = &BUDGET_UNLIMITED};
        Question question;
        Leads leads;
        assert_true(question_open(&question, &town, line.days, &meter));
        assert_true(leads_open(&leads, &town, &meter, &question.arena));
        question.turn_ends = ENDLESS;
        Lynchings *lynchings = lynchings_new(&question, &leads);
        Dice dice = {seed};
        for (int32_t trial = 0; trial < 4; trial++) {
            Constraints constraints;
            int32_t lynched[MAFIA_MAX_NIGHTS];
            constrain_to_line(&town, &line, &dice, &constraints);
            assert_int_equal(lynchings_find(lynchings, &constraints, 0, lynched), SEARCH_FOUND);
            assert_memory_equal(lynched, line.lynched, (size_t)line.days * sizeof *lynched);

            constraints.shields[line.days - 2] = bits_only(line.lynched[line.days - 1]);
            constraints.shields[line.days - 1] = bits_only(line.lynched[line.days - 2]);
            bool is_refuted = lynchings_find(lynchings, &constraints, 0, lynched) == SEARCH_REFUTED;
            assert_true(is_refuted || constraints.victims[line.days - 2].unnamed > 0);
            refuted += is_refuted;
        }
        question_close(&question);
    }
    assert_exercised(refuted, 1000);
}

/* No kill changes a guilt, so player k is lynched only after players 1 to k - 1 are gone. */
TEST(two_days_of_a_relaxed_game_remove_only_four) {
    static const MafiaGame GAME = {.player_count = 12, .guilt = {10, 70, 60, 50, 40, 30, 20}};
    static Town town;
    Meter meter = {.budget = &BUDGET_UNLIMITED};
    Question question;
    Leads leads;
    assert_true(town_open(&GAME, &town));
    assert_true(question_open(&question, &town, 3, &meter));
    assert_true(leads_open(&leads, &town, &meter, &question.arena));
    question.turn_ends = ENDLESS;
    Lynchings *lynchings = lynchings_new(&question, &leads);
    Players all = town.first_dusk.alive;
    Victims any = {.possible = all, .unnamed = 3};
    for (int32_t shield = 4; shield <= 5; shield++) {
        Constraints constraints = {{all, bits_only(shield), all}, {any, any, any}};
        int32_t lynched[MAFIA_MAX_NIGHTS];
        assert_int_equal(lynchings_find(lynchings, &constraints, 0, lynched),
                         shield == 4 ? SEARCH_FOUND : SEARCH_REFUTED);
    }
    question_close(&question);
}

/* Larger games are beyond refuting, but a search that says so of a planted one is wrong. */
TEST(each_complete_search_alone_finds_planted_games_of_34_to_64_players) {
    static Line line;
    static Town town;
    int32_t found[3][2] = {{0}}; /* by search, and by whether there are more than 48 players */
    for (uint64_t seed = 0; seed < SEEDS(200); seed++) {
        plant(seed, &line);
        /* As in a hard game, few citizens but the shields come near being lynched. */
        for (int32_t day = (int32_t)(seed % 4); day < line.days; day++) {
            line.game.guilt[line.kills[day]] -= MAFIA_MAX_VALUE / 2;
        }
        assert_true(town_open(&line.game, &town));
        for (int32_t which = 0; which < 3 && line.game.player_count >= 34; which++) {
            int32_t kills[MAFIA_MAX_NIGHTS];
            int64_t work = COMPLETE_SEARCHES[which] == search_victims ? 6000000 : 2000000;
            SearchResult result = ask_one(COMPLETE_SEARCHES[which], &town, line.days, work, kills);
            if (result != SEARCH_GAVE_UP) {
                static MafiaReplay replay;
                assert_int_equal(result, SEARCH_FOUND);
                assert_int_equal(mafia_replay(&line.game, kills, line.days, &replay),
                                 MAFIA_UNFINISHED);
                found[which][line.game.player_count > 48]++;
            }
        }
    }
    for (int32_t kind = 0; kind < 6; kind++) {
        assert_exercised(found[kind / 2][kind % 2], 5);
    }
}

/* In each of these the backward search is asked for a length that can be had, as the replay shows.
 */
TEST(the_whole_solver_keeps_games_that_take_it_long_to_find) {
    static const int32_t GAMES[][3] = {{34, 77015, 14}, {34, 77026, 17}, {40, 77002, 17},
                                       {40, 77010, 20}, {40, 77032, 20}, {40, 77035, 16},
                                       {48, 77021, 24}}; /* players, seed, nights */
    static MafiaGame game;
    for (int32_t i = 0; i < COUNT(GAMES); i++) {
        family_game(GAME_SUSPECT, GAMES[i][0], (uint64_t)GAMES[i][1], &game);
        MafiaAnswer answer;
        assert_int_equal(mafia_solve(&game, &BUDGET_UNLIMITED, &answer), SOLVE_DONE);
        assert_true(verify_mafia(&game, &answer));
        assert_int_equal(answer.nights, GAMES[i][2]);
    }
}

/* The searches poll the budget, so a few polls are a small, fixed amount of work. */
static int32_t settled_quickly(GameKind kind, int32_t player_count) {
    static MafiaGame game;
    int32_t settled = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        family_game(kind, player_count, seed, &game);
        FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = 2000};
        Budget budget = injector_budget(&injector);
        MafiaAnswer answer;
        settled += mafia_solve(&game, &budget, &answer) == SOLVE_DONE;
        assert_true(verify_mafia(&game, &answer));
    }
    return settled;
}

TEST(sure_leaders_settle_games_where_every_kill_is_alike) {
    assert_int_equal(settled_quickly(GAME_EQUAL_ROWS, 64), 20);
}

TEST(the_search_of_victims_settles_steady_games) {
    assert_int_equal(settled_quickly(GAME_STEADY, 40), 20);
}

TEST(one_day_without_a_shield_refutes_a_game) {
    static MafiaGame game;
    static Town town;
    /* Day 17 has no candidate, though the days before it and after it have some to spare. */
    family_game(GAME_EQUAL_ROWS, 40, 1026, &game);
    assert_true(town_open(&game, &town));
    assert_true(shields_find(&town, &town.first_dusk, 16, &(Shields){0}));
    assert_false(shields_find(&town, &town.first_dusk, 19, &(Shields){0}));
}

/* The depth-first search alone needs over a million dusks for each of these. */
TEST(the_backward_search_refutes_games_that_are_nearly_won) {
    static const int32_t SEEDS[] = {1009, 1017, 1033, 1034, 1042, 1048};
    static MafiaGame game;
    static Town town;
    for (int32_t i = 0; i < COUNT(SEEDS); i++) {
        family_game(GAME_SUSPECT, 40, (uint64_t)SEEDS[i], &game);
        assert_true(town_open(&game, &town));
        int32_t kills[MAFIA_MAX_NIGHTS];
        assert_int_equal(ask_one(search_backward, &town, 19, 40000000, kills), SEARCH_REFUTED);
    }
}

/* The bounds on each part are what keeps the whole sum inside 16 bits. */
TEST(a_quantised_sum_with_rare_huge_drops_stays_small_and_hopeful) {
    int32_t reached = 0;
    for (uint64_t seed = 0; seed < SEEDS(500); seed++) {
        Dice dice = {seed};
        int32_t count = dice_roll(&dice, 8, MAFIA_MAX_PLAYERS);
        int32_t scale = dice_roll(&dice, 1, 2000);
        LinearSum exact = {.start = dice_roll(&dice, -4 * scale, 4 * scale)};
        for (int32_t victim = 0; victim < count; victim++) {
            exact.lift[victim] = dice_one_in(&dice, 8) ? -dice_roll(&dice, 0, 2 * MAFIA_MAX_VALUE)
                                                       : dice_roll(&dice, -scale, scale);
        }
        QuantisedSum quantised;
        quantise(&exact, bits_below(count), &quantised);

        int32_t exact_sum = exact.start;
        int32_t quantised_sum = quantised.start;
        for (int32_t victim = 0; victim < count; victim++) {
            assert_true(abs(quantised.lift[victim]) <= QUANTISED_LIFT);
            exact_sum += exact.lift[victim];
            quantised_sum += quantised.lift[victim];
            assert_true(exact_sum < 0 || quantised_sum >= 0);
            reached += exact_sum >= 0;
        }
    }
    assert_exercised(reached, 500);
}

TEST(one_fatal_kill_does_not_blur_the_bound) {
    assert_in_range(settled_quickly(GAME_HUGE_ROW, 24), 20, 20);
}

/* A mean that counted the huge reactions would leave annealing far too hot for the small ones. */
TEST(outliers_do_not_hide_long_games) {
    static const int32_t SEEDS[] = {11, 14, 40, 41, 43, 46, 57, 60};
    static MafiaGame game;
    for (int32_t i = 0; i < COUNT(SEEDS); i++) {
        family_game(GAME_OUTLIERS, 32, (uint64_t)SEEDS[i], &game);
        FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = 2000};
        Budget budget = injector_budget(&injector);
        MafiaAnswer answer;
        assert_int_equal(mafia_solve(&game, &budget, &answer), SOLVE_DONE);
        assert_true(verify_mafia(&game, &answer));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_line_is_kept_at_every_dusk),
        cmocka_unit_test(a_planted_line_is_kept_as_its_shields_become_sure),
        cmocka_unit_test(a_planted_line_is_kept_by_the_duels_of_its_cast),
        cmocka_unit_test(two_days_of_a_relaxed_game_remove_only_four),
        cmocka_unit_test(a_planted_line_is_a_relaxed_game_and_a_false_one_is_not),
        cmocka_unit_test(each_complete_search_alone_finds_planted_games_of_34_to_64_players),
        cmocka_unit_test(the_whole_solver_keeps_games_that_take_it_long_to_find),
        cmocka_unit_test(sure_leaders_settle_games_where_every_kill_is_alike),
        cmocka_unit_test(the_search_of_victims_settles_steady_games),
        cmocka_unit_test(one_day_without_a_shield_refutes_a_game),
        cmocka_unit_test(the_backward_search_refutes_games_that_are_nearly_won),
        cmocka_unit_test(outliers_do_not_hide_long_games),
        cmocka_unit_test(a_quantised_sum_with_rare_huge_drops_stays_small_and_hopeful),
        cmocka_unit_test(one_fatal_kill_does_not_blur_the_bound),
    };
    return RUN_TESTS(tests);
}
