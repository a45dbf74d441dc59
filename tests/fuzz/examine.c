#include "tests/fuzz/examine.h"

#include "server/api/document.h"
#include "tests/reference/bodies.h"
#include "tests/reference/families.h"
#include "tests/reference/ration.h"
#include "tests/reference/textbook.h"
#include "tests/reference/verify.h"

#include <stdlib.h>

/* Up to these sizes the optimum is checked too. */
enum {
    SEARCHED_NODES = 16,
    SEARCHED_PLAYERS = 10
};

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static void require(bool holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "examine.c:%d: the reply breaks %s\n", line, condition);
        abort();
    }
}

typedef struct {
    const json_t *asked;
    const json_t *answered;
    bool proven;
    Arena arena;
} Exam;

static int32_t whole(const json_t *number) {
    REQUIRE(json_is_number(number) &&
            json_number_value(number) == (int32_t)json_number_value(number));
    return (int32_t)json_number_value(number);
}

static int32_t whole_at(const json_t *object, const char *field) {
    return whole(json_object_get(object, field));
}

static int32_t length_at(const json_t *object, const char *field) {
    return (int32_t)json_array_size(json_object_get(object, field));
}

static const json_t *item_at(const json_t *object, const char *field, int32_t index) {
    return json_array_get(json_object_get(object, field), (size_t)index);
}

static bool text_at_is(const json_t *object, const char *field, const char *text) {
    const char *found = json_string_value(json_object_get(object, field));
    return found != NULL && strcmp(found, text) == 0;
}

static int32_t *copy_list(const json_t *list, int32_t *into) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        into[i] = whole(json_array_get(list, i));
    }
    return into;
}

static int32_t *list_at(Exam *exam, const json_t *object, const char *field) {
    int32_t *items = ARENA_NEW(&exam->arena, int32_t, length_at(object, field));
    REQUIRE(items != NULL);
    return copy_list(json_object_get(object, field), items);
}

static EdgeList edges_at(Exam *exam, const json_t *object, int32_t node_count) {
    int32_t count = length_at(object, "edges");
    Edge *edges = ARENA_NEW(&exam->arena, Edge, count);
    for (int32_t i = 0; i < count; i++) {
        REQUIRE(json_array_size(item_at(object, "edges", i)) == 2);
        copy_list(item_at(object, "edges", i), edges[i].ends);
    }
    return (EdgeList){node_count, count, edges};
}

static void examine_monkey(Exam *exam) {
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

static void examine_bounds(const Exam *exam, int32_t reached, int32_t optimum) {
    REQUIRE(optimum >= reached &&
            optimum <= (exam->proven ? reached : whole_at(exam->answered, "upper_bound")));
}

static void examine_mafia(Exam *exam) {
    MafiaGame game = {.player_count = length_at(exam->asked, "guilt"),
                      .mafia = whole_at(exam->asked, "mafia")};
    copy_list(json_object_get(exam->asked, "guilt"), game.guilt);
    for (int32_t row = 0; row < game.player_count; row++) {
        copy_list(item_at(exam->asked, "reactions", row), game.reactions[row]);
    }
    MafiaAnswer answer = {
        .nights = whole_at(exam->answered, exam->proven ? "max_nights" : "lower_bound"),
        .mafia_wins = json_is_true(json_object_get(exam->answered, "mafia_wins"))};
    REQUIRE(length_at(exam->answered, "kills") == answer.nights);
    copy_list(json_object_get(exam->answered, "kills"), answer.kills);
    REQUIRE(verify_mafia(&game, &answer));
    if (game.player_count <= SEARCHED_PLAYERS) {
        examine_bounds(exam, answer.nights, textbook_mafia(&game));
    }
}

static void examine_sheep(Exam *exam) {
    EdgeList tree = edges_at(exam, exam->asked, length_at(exam->asked, "info"));
    SheepPuzzle puzzle = {family_graph(tree, &exam->arena), list_at(exam, exam->asked, "info")};
    SheepAnswer answer = {.sheep =
                              whole_at(exam->answered, exam->proven ? "max_sheep" : "lower_bound"),
                          .order = list_at(exam, exam->answered, "order"),
                          .order_length = length_at(exam->answered, "order")};
    REQUIRE(verify_sheep(&puzzle, &answer));
    if (tree.node_count <= TEXTBOOK_MAX_NODES) {
        examine_bounds(exam, answer.sheep, textbook_sheep_large(tree, puzzle.animals));
    }
}

static void examine_monkey_replay(Exam *exam) {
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

static void examine_mafia_replay(Exam *exam) {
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

static void examine_sheep_replay(Exam *exam) {
    int32_t count[2] = {0, 0};
    for (int32_t i = 0; i < length_at(exam->answered, "steps"); i++) {
        const json_t *step = item_at(exam->answered, "steps", i);
        REQUIRE(i == 0 || count[SHEEP] > count[WOLF]);
        count[whole(item_at(exam->asked, "info", whole(item_at(exam->asked, "order", i))))]++;
        REQUIRE(whole_at(step, "sheep") == count[SHEEP] && whole_at(step, "wolves") == count[WOLF]);
    }
    REQUIRE(text_at_is(exam->answered, "outcome", count[SHEEP] > count[WOLF] ? "safe" : "eaten"));
}

/* Only for text that the service accepted, in which anything else is white space. 0 at the end. */
static int32_t next_number(char **text) {
    *text += strcspn(*text, "+-0123456789");
    return (int32_t)strtod(*text, text);
}

static void examine_monkey_judge(char *asked, char *answered, Arena *arena) {
    for (int32_t node_count = 0; (node_count = next_number(&asked)) > 0;) {
        int32_t edge_count = next_number(&asked);
        Edge *edges = ARENA_NEW(arena, Edge, edge_count);
        for (int32_t i = 0; i < 2 * edge_count; i++) {
            edges[i / 2].ends[i % 2] = next_number(&asked);
        }
        Graph graph = family_graph((EdgeList){node_count, edge_count, edges}, arena);
        MonkeyAnswer answer;
        REQUIRE(monkey_solve(&graph, arena, &answer) == SOLVE_DONE &&
                verify_monkey(&graph, &answer));
        REQUIRE(answer.verdict == MONKEY_CAUGHT ? next_number(&answered) == answer.shot_count
                                                : *answered == 'I');
        for (int32_t i = 0; i < answer.shot_count; i++) {
            REQUIRE(next_number(&answered) == answer.shots[i]);
        }
        answered = strchr(answered, '\n') + 1;
    }
    REQUIRE(*answered == '\0');
}

static void examine_mafia_judge(char *asked, char *answered) {
    MafiaGame game = {.player_count = next_number(&asked)};
    for (int32_t row = -1; row < game.player_count; row++) {
        for (int32_t player = 0; player < game.player_count; player++) {
            (row < 0 ? game.guilt : game.reactions[row])[player] = next_number(&asked);
        }
    }
    game.mafia = next_number(&asked);
    REQUIRE(game.player_count > SEARCHED_PLAYERS ||
            next_number(&answered) == textbook_mafia(&game));
}

static char *terminated(const char *bytes, size_t length, Arena *arena) {
    return memcpy(ARENA_ZEROED(arena, char, length + 1), bytes, length);
}

static void examine_answer(const char *path, char *body, char *reply, Exam *exam) {
    static const struct {
        const char *path;
        void (*examine)(Exam *);
    } EXAMINERS[] = {
        {"/monkey", examine_monkey}, {"/monkey/replay", examine_monkey_replay},
        {"/mafia", examine_mafia},   {"/mafia/replay", examine_mafia_replay},
        {"/sheep", examine_sheep},   {"/sheep/replay", examine_sheep_replay},
    };
    for (size_t i = 0; i < sizeof EXAMINERS / sizeof *EXAMINERS; i++) {
        if (strcmp(path, EXAMINERS[i].path) == 0) {
            json_t *asked = json_loads(strchr(body, '{'), 0, NULL);
            REQUIRE(asked != NULL && exam->answered != NULL);
            exam->asked = asked;
            EXAMINERS[i].examine(exam);
            json_decref(asked);
        }
    }
    if (exam->proven && strcmp(path, "/monkey/judge") == 0) {
        examine_monkey_judge(body, reply, &exam->arena);
    } else if (exam->proven && strcmp(path, "/mafia/judge") == 0) {
        examine_mafia_judge(body, reply);
    }
}

void examine_reply(const Route *route, const char *body, size_t length, const Reply *reply) {
    json_set_alloc_funcs(malloc, free);
    json_t *answered = json_loadb(reply->bytes, reply->length, JSON_REJECT_DUPLICATES, NULL);
    Exam exam = {.answered = answered,
                 .proven = reply->status == 200,
                 .arena = {.budget = &BUDGET_UNLIMITED}};
    if (!exam.proven) {
        REQUIRE(reply->status != 500 && whole_at(answered, "status") == (int32_t)reply->status);
        const json_t *detail = json_object_get(answered, "detail");
        REQUIRE(json_is_string(detail) &&
                json_string_value(detail)[json_string_length(detail) - 1] == '.');
        REQUIRE(reply->status != 400 || whole_at(answered, "line") > 0);
    }
    if (exam.proven || text_at_is(answered, "code", "search_limit")) {
        examine_answer(route->path, terminated(body, length, &exam.arena),
                       terminated(reply->bytes, reply->length, &exam.arena), &exam);
    }
    arena_release(&exam.arena);
    json_decref(answered);
    document_init();
}

void examine_call(const Route *route, const char *body, size_t length) {
    Ration ration = {.allocations_left = ENDLESS, .polls_left = 500, .most_bytes = 4 << 20};
    Budget budget = ration_budget(&ration);
    Call call;
    bodies_call(route, body, length, &budget, &call);
    examine_reply(route, body, length, &call.reply);
    REQUIRE(call.reply.status != 503 || ration.ran_out);
    call_close(&call);
    REQUIRE(ration.bytes_lent == 0);
}
