#include "tests/reference/exam.h"

#include <regex.h>

enum {
    SEARCHED_NODES = 16
};

static void check_sheep(Exam *exam) {
    EdgeList tree = edges_at(exam, exam->asked, length_at(exam->asked, "info"));
    SheepPuzzle puzzle = {family_graph(tree, &exam->arena), list_at(exam, exam->asked, "info")};
    SheepAnswer answer = {.sheep =
                              whole_at(exam->answered, exam->proven ? "max_sheep" : "lower_bound"),
                          .order = list_at(exam, exam->answered, "order"),
                          .order_length = length_at(exam->answered, "order")};
    REQUIRE(verify_sheep(&puzzle, &answer));
    if (tree.node_count <= TEXTBOOK_MAX_NODES) {
        check_bounds(exam, answer.sheep, textbook_sheep_large(tree, puzzle.animals));
    }
}

static void check_sheep_replay(Exam *exam) {
    int32_t count[2] = {0, 0};
    for (int32_t i = 0; i < length_at(exam->answered, "steps"); i++) {
        const json_t *step = item_at(exam->answered, "steps", i);
        REQUIRE(i == 0 || count[SHEEP] > count[WOLF]);
        count[whole(item_at(exam->asked, "info", whole(item_at(exam->asked, "order", i))))]++;
        REQUIRE(whole_at(step, "sheep") == count[SHEEP] && whole_at(step, "wolves") == count[WOLF]);
    }
    REQUIRE(text_at_is(exam->answered, "outcome", count[SHEEP] > count[WOLF] ? "safe" : "eaten"));
}

static int32_t best_after(Exam *exam, Plan order) {
    return textbook_sheep_after(edges_at(exam, exam->asked, length_at(exam->asked, "info")),
                                list_at(exam, exam->asked, "info"), order);
}

static void check_sheep_review(Exam *exam) {
    check_review(exam, "order", length_at(exam->asked, "info") <= SEARCHED_NODES, best_after);
}

/* The rule for lists, as one regular expression. NULL at the end. */
static json_t *next_list(char **text) {
    static regex_t innermost;
    static bool compiled;
    compiled =
        compiled || regcomp(&innermost, "[[{(]([^][{}()]*[^][{}()A-Za-z0-9_])?[0-9][^][{}()]*[]})]",
                            REG_EXTENDED) == 0;
    regmatch_t match;
    if (regexec(&innermost, *text, 1, &match, 0) != 0) {
        return NULL;
    }
    char *at = *text + match.rm_so;
    *text += match.rm_eo;
    json_t *list = json_array();
    while (at + strcspn(at, "0123456789") < *text) {
        json_array_append_new(list, json_integer(next_number(&at)));
    }
    return list;
}

static json_t *read_case(char **text, bool has_brackets) {
    json_t *info = has_brackets ? next_list(text) : next_numbers(text, next_number(text));
    if (json_array_size(info) == 0) {
        json_decref(info);
        return NULL;
    }
    json_t *edges = json_array();
    for (size_t i = 1; i < json_array_size(info); i++) {
        json_array_append_new(edges, has_brackets ? next_list(text) : next_numbers(text, 2));
    }
    return json_pack("{so,so}", "info", info, "edges", edges);
}

static void check_line(Exam *exam, char *line) {
    REQUIRE(length_at(exam->asked, "info") > SEARCHED_NODES ||
            next_number(&line) == best_after(exam, (Plan){0}));
}

const ReplyChecker SHEEP_CHECKER = {"sheep",   check_sheep, check_sheep_replay, check_sheep_review,
                                    read_case, check_line};
