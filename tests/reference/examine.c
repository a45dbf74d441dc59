#include "tests/reference/examine.h"

#include "tests/reference/bodies.h"
#include "tests/reference/exam.h"
#include "tests/reference/ration.h"

static const Examiner *const EXAMINERS[] = {&MONKEY_EXAMINER, &MAFIA_EXAMINER, &SHEEP_EXAMINER,
                                            &HUNTERS_EXAMINER, NULL};

static const Examiner *examiner_of(const Route *route) {
    const Examiner *const *examiner = EXAMINERS;
    while (*examiner != NULL && strcmp((*examiner)->puzzle, route->puzzle->name) != 0) {
        examiner++;
    }
    return *examiner;
}

/* NULL unless the verb reads JSON. */
static void (*json_examiner(const Examiner *examiner, const Verb *verb))(Exam *) {
    if (verb == &SOLVE_VERB || verb == &REPLAY_VERB) {
        return verb == &SOLVE_VERB ? examiner->solve : examiner->replay;
    }
    return verb == &REVIEW_VERB ? examiner->review : NULL;
}

bool examine_knows(const Route *route) {
    const Examiner *examiner = examiner_of(route);
    const Verb *verb = route->verb;
    bool is_about_text = verb == &JUDGE_VERB || verb == &PARSE_VERB || verb == &GENERATE_VERB;
    return examiner != NULL &&
           (is_about_text ? examiner->read_case != NULL : json_examiner(examiner, verb) != NULL);
}

static char *terminated(const char *bytes, size_t length, Arena *arena) {
    return memcpy(ARENA_ZEROED(arena, char, length + 1), length > 0 ? bytes : "", length);
}

static char *string_at(Exam *exam, const json_t *object, const char *field) {
    const json_t *string = json_object_get(object, field);
    return terminated(json_string_value(string), json_string_length(string), &exam->arena);
}

static json_t *read_cases(const Examiner *examiner, char *text) {
    bool has_brackets = strpbrk(text, "[]{}()") != NULL;
    json_t *cases = json_array();
    while (json_array_append_new(cases, examiner->read_case(&text, has_brackets)) == 0) {
    }
    return cases;
}

static void examine_lines(const Examiner *examiner, Exam *exam, const json_t *cases, char *lines) {
    for (size_t i = 0; i < json_array_size(cases); i++) {
        exam->asked = json_array_get(cases, i);
        REQUIRE(strchr(lines, '\n') != NULL);
        examiner->line(exam, lines);
        lines = strchr(lines, '\n') + 1;
    }
    REQUIRE(*lines == '\0');
}

static void examine_generated(const Examiner *examiner, Exam *exam) {
    const json_t *reply = exam->answered;
    REQUIRE(length_at(reply, "cases") > 0);
    for (int32_t i = 0; i < length_at(reply, "cases"); i++) {
        const json_t *made = item_at(reply, "cases", i);
        json_t *cases = read_cases(examiner, string_at(exam, made, "input"));
        REQUIRE(json_array_size(cases) == 1 &&
                json_equal(json_array_get(cases, 0), json_object_get(made, "puzzle")));
        examine_lines(examiner, exam, cases, string_at(exam, made, "output"));
        exam->answered = json_object_get(made, "answer");
        examiner->solve(exam);
        json_decref(cases);
    }
}

static void examine_answer(const Route *route, char *body, char *reply, Exam *exam) {
    const Examiner *examiner = examiner_of(route);
    void (*examine_json)(Exam *) = json_examiner(examiner, route->verb);
    if (route->verb == &GENERATE_VERB) {
        examine_generated(examiner, exam);
        return;
    }
    json_t *asked = examine_json != NULL
                        ? json_loads(strchr(body, '{'), JSON_DECODE_INT_AS_REAL, NULL)
                        : read_cases(examiner, body);
    REQUIRE(asked != NULL);
    exam->asked = asked;
    if (examine_json != NULL) {
        examine_json(exam);
    } else if (route->verb == &JUDGE_VERB) {
        examine_lines(examiner, exam, asked, reply);
    } else {
        REQUIRE(json_equal(asked, json_object_get(exam->answered, "puzzles")));
    }
    json_decref(asked);
}

void examine_reply(const Route *route, const char *body, size_t length, const Reply *reply) {
    REQUIRE(examine_knows(route));
    json_t *answered = json_loadb(reply->bytes, reply->length, JSON_REJECT_DUPLICATES, NULL);
    Exam exam = {.answered = answered,
                 .proven = reply->status == 200,
                 .arena = {.budget = &BUDGET_UNLIMITED}};
    if (!exam.proven) {
        REQUIRE(reply->status != 500 && whole_at(answered, "status") == (int32_t)reply->status);
        const json_t *detail = json_object_get(answered, "detail");
        REQUIRE(json_is_string(detail) &&
                json_string_value(detail)[json_string_length(detail) - 1] == '.');
        REQUIRE(reply->status != 400 ||
                whole_at(answered, "line") + whole_at(answered, "column") >= 2);
    }
    if (exam.proven ||
        (route->verb == &SOLVE_VERB && text_at_is(answered, "code", "search_limit"))) {
        examine_answer(route, terminated(body, length, &exam.arena),
                       terminated(reply->bytes, reply->length, &exam.arena), &exam);
    }
    arena_release(&exam.arena);
    json_decref(answered);
}

unsigned examine_call(const Route *route, const char *body, size_t length) {
    Ration ration = {.allocations_left = ENDLESS, .polls_left = 2000, .most_bytes = 4 << 20};
    Budget budget = ration_budget(&ration);
    Call call;
    bodies_call(route, body, length, &budget, &call);
    examine_reply(route, body, length, &call.reply);
    REQUIRE(call.reply.status != 503 || ration.ran_out);
    call_close(&call);
    REQUIRE(ration.bytes_lent == 0);
    return call.reply.status;
}
