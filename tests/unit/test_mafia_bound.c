/* The bound at sizes beyond exhaustive search: it must keep every line of play that really holds.
 */
#include "tests/unit/unit.h"

#include "solvers/mafia/shields.h"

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
    static const int32_t SCALES[] = {0, 1, 26, 249, 251, 3000};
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
                         const Peaks *peaks, const Line *line, int32_t today) {
    assert_true(bits_has(shields->victims, line->kills[today]));
    assert_true(shields_allow(town, shields, peaks, line->kills[today], line->lynched[today]));
    for (int32_t day = today; day < line->days; day++) {
        assert_true(bits_has(shields->on_day[day - today], line->lynched[day]));
    }
    for (Players victims = shields->victims; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        assert_int_equal(town_lynches(town, dusk, victim, shields->on_day[0]),
                         town_lynches(town, dusk, victim, dusk->alive));
    }
}

TEST(a_planted_line_is_kept_at_every_dusk) {
    static Line line;
    static Town town;
    static Peaks peaks;
    int32_t narrowed = 0;

    for (uint64_t seed = 0; seed < 500; seed++) {
        plant(seed, &line);
        assert_true(town_open(&line.game, &town));
        Dusk dusk = town.first_dusk;
        Shields inherited;
        assert_true(shields_find(&town, &dusk, line.days, &inherited, &peaks));
        for (int32_t day = 0; day < line.days; day++) {
            assert_keeps(&town, &dusk, &inherited, &peaks, &line, day);
            narrowed += inherited.on_day[inherited.days - 1] != dusk.alive;
            Shields shields;
            assert_true(shields_find(&town, &dusk, line.days - day, &shields, &peaks));
            assert_keeps(&town, &dusk, &shields, &peaks, &line, day);

            Dusk before = dusk;
            town_advance(&town, &before, line.kills[day], line.lynched[day], &dusk);
            shields = inherited;
            assert_true(shields_follow(&town, &dusk, &shields, &inherited, &peaks));
        }
    }
    assert_in_range(narrowed, 2000, INT32_MAX);
}

TEST(the_quick_filter_refuses_only_kills_that_the_full_bound_refuses) {
    static MafiaGame game;
    static Town town;
    static Peaks peaks[2];
    int32_t refused = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        family_game(GAME_SUSPECT, 12 + (int32_t)(seed % 53), seed, &game);
        Shields shields;
        int32_t days = town_open(&game, &town) ? town.most_nights - 1 : 0;
        while (days > 0 && !shields_find(&town, &town.first_dusk, days, &shields, &peaks[0])) {
            days--;
        }
        for (Players victims = days > 0 ? shields.victims : 0; victims != 0;) {
            int32_t victim = bits_pop(&victims);
            int32_t lynched = town_lynches(&town, &town.first_dusk, victim, town.first_dusk.alive);
            if (lynched != NONE && !shields_allow(&town, &shields, &peaks[0], victim, lynched)) {
                Dusk next;
                town_advance(&town, &town.first_dusk, victim, lynched, &next);
                assert_false(shields_follow(&town, &next, &shields, &(Shields){0}, &peaks[1]));
                refused++;
            }
        }
    }
    assert_in_range(refused, 50, INT32_MAX);
}

/* The searches poll the budget, so a few polls are a small, fixed amount of work. */
static int32_t settled_quickly(GameKind kind, int32_t player_count) {
    static MafiaGame game;
    int32_t settled = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        family_game(kind, player_count, seed, &game);
        Ration ration = {.allocations_left = ENDLESS, .polls_left = 2000};
        Budget budget = ration_budget(&ration);
        MafiaAnswer answer;
        settled += mafia_solve(&game, &budget, &answer) == SOLVE_DONE;
        assert_true(verify_mafia(&game, &answer));
    }
    return settled;
}

TEST(sure_leaders_settle_games_where_every_kill_is_alike) {
    assert_int_equal(settled_quickly(GAME_EQUAL_ROWS, 64), 20);
}

TEST(one_day_without_a_shield_refutes_a_game) {
    static MafiaGame game;
    static Town town;
    /* Day 17 has no candidate, though the days before it and after it have some to spare. */
    family_game(GAME_EQUAL_ROWS, 40, 1026, &game);
    assert_true(town_open(&game, &town));
    assert_true(shields_find(&town, &town.first_dusk, 16, &(Shields){0}, &(Peaks){0}));
    assert_false(shields_find(&town, &town.first_dusk, 19, &(Shields){0}, &(Peaks){0}));
}

TEST(one_fatal_kill_does_not_blur_the_bound) {
    assert_in_range(settled_quickly(GAME_HUGE_ROW, 24), 20, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_line_is_kept_at_every_dusk),
        cmocka_unit_test(the_quick_filter_refuses_only_kills_that_the_full_bound_refuses),
        cmocka_unit_test(sure_leaders_settle_games_where_every_kill_is_alike),
        cmocka_unit_test(one_day_without_a_shield_refutes_a_game),
        cmocka_unit_test(one_fatal_kill_does_not_blur_the_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
