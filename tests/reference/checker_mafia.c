#include "tests/reference/exam.h"

enum {
    SEARCHED_PLAYERS = 10
};

static MafiaGame game_of(const Exam *exam) {
    MafiaGame game = {.player_count = length_at(exam->asked, "guilt"),
                      .mafia = whole_at(exam->asked, "mafia")};
    copy_list(json_object_get(exam->asked, "guilt"), game.guilt);
    for (int32_t row = 0; row < game.player_count; row++) {
        copy_list(item_at(exam->asked, "reactions", row), game.reactions[row]);
    }
    return game;
}

static void check_mafia(Exam *exam) {
    MafiaGame game = game_of(exam);
    MafiaAnswer answer = {
        .nights = whole_at(exam->answered, exam->proven ? "max_nights" : "lower_bound"),
        .mafia_wins = json_is_true(json_object_get(exam->answered, "mafia_wins"))};
    REQUIRE(length_at(exam->answered, "kills") == answer.nights);
    copy_list(json_object_get(exam->answered, "kills"), answer.kills);
    REQUIRE(verify_mafia(&game, &answer));
    if (game.player_count <= SEARCHED_PLAYERS) {
        check_bounds(exam, answer.nights, textbook_mafia(&game));
    }
}

static void check_mafia_replay(Exam *exam) {
    int32_t nights = 0;
    for (int32_t i = 0; i < length_at(exam->answered, "steps"); i++) {
        const json_t *step = item_at(exam->answered, "steps", i);
        REQUIRE(json_is_null(item_at(step, "guilt", whole_at(step, "victim"))));
        if (text_at_is(step, "phase", "night")) {
            REQUIRE(whole_at(step, "victim") == whole(item_at(exam->asked, "kills", nights++)));
        }
    }
    REQUIRE(nights == whole_at(exam->answered, "nights") &&
            nights == length_at(exam->asked, "kills"));
}

static int32_t best_after(Exam *exam, Plan kills) {
    MafiaGame game = game_of(exam);
    return textbook_mafia_after(&game, kills);
}

static void check_mafia_review(Exam *exam) {
    check_review(exam, "kills", length_at(exam->asked, "guilt") <= SEARCHED_PLAYERS, best_after);
}

static json_t *read_case(char **text, bool has_brackets) {
    (void)has_brackets;
    int32_t count = next_number(text);
    if (count == 0) {
        return NULL;
    }
    json_t *guilt = next_numbers(text, count);
    json_t *reactions = next_rows(text, count, count);
    return json_pack("{so,so,si}", "guilt", guilt, "reactions", reactions, "mafia",
                     next_number(text));
}

static void check_line(Exam *exam, char *line) {
    REQUIRE(length_at(exam->asked, "guilt") > SEARCHED_PLAYERS ||
            next_number(&line) == best_after(exam, (Plan){0}));
}

const ReplyChecker MAFIA_CHECKER = {"mafia",   check_mafia, check_mafia_replay, check_mafia_review,
                                    read_case, check_line};
