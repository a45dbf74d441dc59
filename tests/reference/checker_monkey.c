#include "tests/reference/exam.h"

enum {
    SEARCHED_NODES = 16
};

static void check_monkey(Exam *exam) {
    Graph graph =
        family_graph(edges_at(exam, exam->asked, whole_at(exam->asked, "n")), &exam->arena);
    const json_t *obstacle = json_object_get(exam->answered, "obstacle");
    EdgeList dodged = edges_at(exam, obstacle, 0);
    MonkeyVerdict impossible =
        text_at_is(obstacle, "kind", "cycle") ? MONKEY_HAS_CYCLE : MONKEY_HAS_SPIDER;
    MonkeyAnswer answer = {obstacle == NULL ? MONKEY_CAUGHT : impossible,
                           list_at(exam, exam->answered, "shots"),
                           length_at(exam->answered, "shots"), dodged.edges, dodged.edge_count};
    REQUIRE(verify_monkey(&graph, &answer));
    if (graph.given.node_count <= SEARCHED_NODES) {
        int32_t shots[TEXTBOOK_MAX_SHOTS];
        REQUIRE(textbook_monkey(graph.given, shots) == answer.shot_count);
        REQUIRE(memcmp(shots, answer.shots, (size_t)answer.shot_count * sizeof *shots) == 0);
    }
}

static void check_monkey_replay(Exam *exam) {
    EdgeList graph = edges_at(exam, exam->asked, whole_at(exam->asked, "n"));
    int32_t shot_count = length_at(exam->asked, "shots");
    REQUIRE(length_at(exam->answered, "steps") == shot_count);
    bool caught = shot_count > 0 &&
                  length_at(item_at(exam->answered, "steps", shot_count - 1), "positions") == 0;
    REQUIRE(json_is_true(json_object_get(exam->answered, "caught")) == caught);
    REQUIRE(length_at(exam->answered, "escape") == (caught ? 0 : shot_count));
    const int32_t *walk = list_at(exam, exam->answered, "escape");
    for (int32_t turn = 0; turn < shot_count && !caught; turn++) {
        REQUIRE(walk[turn] != whole(item_at(exam->asked, "shots", turn)));
        REQUIRE(turn == 0 || verify_edge(graph, (Edge){{walk[turn - 1], walk[turn]}}));
    }
}

static int32_t best_after(Exam *exam, Plan fired) {
    EdgeList graph = edges_at(exam, exam->asked, whole_at(exam->asked, "n"));
    int32_t shots[TEXTBOOK_MAX_SHOTS];
    return textbook_monkey(graph, shots) == 0
               ? NONE
               : fired.length + textbook_monkey_after(graph, fired, shots);
}

static void check_monkey_review(Exam *exam) {
    check_review(exam, "shots", whole_at(exam->asked, "n") <= SEARCHED_NODES, best_after);
}

static json_t *read_case(char **text, bool has_brackets) {
    (void)has_brackets;
    int32_t node_count = next_number(text);
    int32_t edge_count = next_number(text);
    return node_count == 0
               ? NULL
               : json_pack("{si,so}", "n", node_count, "edges", next_rows(text, edge_count, 2));
}

static void check_line(Exam *exam, char *line) {
    Graph graph =
        family_graph(edges_at(exam, exam->asked, whole_at(exam->asked, "n")), &exam->arena);
    MonkeyAnswer answer;
    REQUIRE(monkey_solve(&graph, &exam->arena, &answer) == SOLVE_DONE &&
            verify_monkey(&graph, &answer));
    REQUIRE(answer.verdict == MONKEY_CAUGHT ? next_number(&line) == answer.shot_count
                                            : *line == 'I');
    for (int32_t i = 0; i < answer.shot_count; i++) {
        REQUIRE(next_number(&line) == answer.shots[i]);
    }
}

const ReplyChecker MONKEY_CHECKER = {
    "monkey", check_monkey, check_monkey_replay, check_monkey_review, read_case, check_line};
