#include "tests/reference/checker.h"

#include "tests/reference/bodies.h"
#include "tests/reference/exam.h"
#include "tests/reference/injector.h"

static const ReplyChecker *const CHECKERS[] = {&MONKEY_CHECKER, &MAFIA_CHECKER, &SHEEP_CHECKER,
                                               &HUNTERS_CHECKER, NULL};

static const ReplyChecker *checker_of(const Route *route) {
    const ReplyChecker *const *checker = CHECKERS;
    while (*checker != NULL && strcmp((*checker)->puzzle, route->puzzle->name) != 0) {
        checker++;
    }
    return *checker;
}

/* NULL unless the verb reads JSON. */
static void (*json_checker(const ReplyChecker *checker, const Verb *verb))(Exam *) {
    if (verb == &SOLVE_VERB || verb == &REPLAY_VERB) {
        return verb == &SOLVE_VERB ? checker->solve : checker->replay;
    }
    return verb == &REVIEW_VERB ? checker->review : NULL;
}

bool checker_knows(const Route *route) {
    const ReplyChecker *checker = checker_of(route);
    const Verb *verb = route->verb;
    bool is_about_text = verb == &JUDGE_VERB || verb == &PARSE_VERB || verb == &GENERATE_VERB;
    return checker != NULL &&
           (is_about_text ? checker->read_case != NULL : json_checker(checker, verb) != NULL);
}

static char *terminated(const char *bytes, size_t length, Arena *arena) {
    return memcpy(ARENA_ZEROED(arena, char, length + 1), length > 0 ? bytes : "", length);
}

static char *string_at(Exam *exam, const json_t *object, const char *field) {
    const json_t *string = json_object_get(object, field);
    return terminated(json_string_value(string), json_string_length(string), &exam->arena);
}

static json_t *read_cases(const ReplyChecker *checker, char *text) {
    bool has_brackets = strpbrk(text, "[]{}()") != NULL;
    json_t *cases = json_array();
    while (json_array_append_new(cases, checker->read_case(&text, has_brackets)) == 0) {
    }
    return cases;
}

static void check_lines(const ReplyChecker *checker, Exam *exam, const json_t *cases, char *lines) {
    for (size_t i = 0; i < json_array_size(cases); i++) {
        exam->asked = json_array_get(cases, i);
        REQUIRE(strchr(lines, '\n') != NULL);
        checker->line(exam, lines);
        lines = strchr(lines, '\n') + 1;
    }
    REQUIRE(*lines == '\0');
}

static void check_generated(const ReplyChecker *checker, Exam *exam) {
    const json_t *reply = exam->answered;
    REQUIRE(length_at(reply, "cases") > 0);
    for (int32_t i = 0; i < length_at(reply, "cases"); i++) {
        const json_t *made = item_at(reply, "cases", i);
        json_t *cases = read_cases(checker, string_at(exam, made, "input"));
        REQUIRE(json_array_size(cases) == 1 &&
                json_equal(json_array_get(cases, 0), json_object_get(made, "puzzle")));
        check_lines(checker, exam, cases, string_at(exam, made, "output"));
        exam->answered = json_object_get(made, "answer");
        checker->solve(exam);
        json_decref(cases);
    }
}

static void check_answer(const Route *route, char *body, char *reply, Exam *exam) {
    const ReplyChecker *checker = checker_of(route);
    void (*check_json)(Exam *) = json_checker(checker, route->verb);
    if (route->verb == &GENERATE_VERB) {
        check_generated(checker, exam);
        return;
    }
    json_t *asked = check_json != NULL
                        ? json_loads(strchr(body, '{'), JSON_DECODE_INT_AS_REAL, NULL)
                        : read_cases(checker, body);
    REQUIRE(asked != NULL);
    exam->asked = asked;
    if (check_json != NULL) {
        check_json(exam);
    } else if (route->verb == &JUDGE_VERB) {
        check_lines(checker, exam, asked, reply);
    } else {
        REQUIRE(json_equal(asked, json_object_get(exam->answered, "puzzles")));
    }
    json_decref(asked);
}

void check_reply(const Route *route, const char *body, size_t length, const Reply *reply) {
    REQUIRE(checker_knows(route));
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
        check_answer(route, terminated(body, length, &exam.arena),
                     terminated(reply->bytes, reply->length, &exam.arena), &exam);
    }
    arena_release(&exam.arena);
    json_decref(answered);
}

unsigned check_call(const Route *route, const char *body, size_t length) {
    FaultInjector injector = {
        .allocations_left = ENDLESS, .polls_left = 2000, .most_bytes = 4 << 20};
    Budget budget = injector_budget(&injector);
    Call call;
    bodies_call(route, body, length, &budget, &call);
    check_reply(route, body, length, &call.reply);
    REQUIRE(call.reply.status != 503 || injector.ran_out);
    call_close(&call);
    REQUIRE(injector.bytes_lent == 0);
    return call.reply.status;
}
