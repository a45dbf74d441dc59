#include "tests/reference/exam.h"

#include <regex.h>
#include <strings.h>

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

/* 'e' or 'i' for the last of the names edges and info before the next list; 0 for neither. */
static int name_before_list(char *text) {
    char *end = text;
    json_t *list = next_list(&end);
    if (list == NULL) {
        return 'e';
    }
    json_decref(list);
    int name = 0;
    for (; text < end; text++) {
        name = strncasecmp(text, "edges", 5) == 0 ? 'e' : name;
        name = strncasecmp(text, "info", 4) == 0 ? 'i' : name;
    }
    return name;
}

static bool next_list_is_nested(char *text) {
    char *end = text;
    json_decref(next_list(&end));
    char last_three[3] = {0}; /* of the brackets up to the list's end */
    for (; text < end; text++) {
        if (strchr("[]{}()", *text) != NULL) {
            memmove(last_three, last_three + 1, 2);
            last_three[2] = *text;
        }
    }
    return last_three[0] != '\0' && strchr("[{(", last_three[0]) != NULL;
}

/* NULL unless the text names its edges first, and then its animals. */
static json_t *read_edges_first(char **text) {
    char *at = *text;
    json_t *edges = json_array();
    int name = name_before_list(at) == 'e' && next_list_is_nested(at) ? 0 : 'e';
    while (name == 0 && json_array_append_new(edges, next_list(&at)) == 0) {
        name = name_before_list(at);
    }
    if (name != 'i' || json_array_size(json_array_get(edges, 0)) != 2) {
        json_decref(edges);
        return NULL;
    }
    *text = at;
    return json_pack("{so,so}", "info", next_list(text), "edges", edges);
}

static json_t *read_case(char **text, bool has_brackets) {
    json_t *named = has_brackets ? read_edges_first(text) : NULL;
    if (named != NULL) {
        return named;
    }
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
