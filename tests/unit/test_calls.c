/* Whole requests, from body to reply, without a socket. */
#include "tests/unit/unit.h"

#include "server/api/series.h"
#include "tests/reference/bodies.h"
#include "tests/reference/checker.h"

#include <glob.h>
#include <stdlib.h>

typedef struct {
    const Route *route;
    Text body;
    Call unhindered;
} CallRequest;

/* Whatever the refusal of memory, it is about the service if others hold the memory. */
static void call_among_others(const void *subject, const Budget *budget, SolveStatus shortage) {
    (void)shortage;
    const CallRequest *request = subject;
    const FaultInjector *injector = budget->context;
    Call call;
    bodies_open_call(request->route, text_span(&request->body), budget, &call);
    call.crowded_out = &injector->ran_out;
    assert_true(call_run(&call));
    assert_int_equal(call.reply.status, injector->ran_out ? 503 : request->unhindered.reply.status);
    if (injector->ran_out) {
        assert_string_equal(call.problem.reason, "memory");
    }
    call_close(&call);
}

static void call_alone(const void *subject, const Budget *budget, SolveStatus shortage) {
    const CallRequest *request = subject;
    const FaultInjector *injector = budget->context;
    const Vector *body = &request->body.chars;
    const Reply *right = &request->unhindered.reply;
    Call call;
    bodies_call(request->route, body->items, body->count, budget, &call);
    check_reply(request->route, body->items, body->count, &call.reply);
    ProblemCode code = call.problem.code;
    if (code == PROBLEM_OVERLOADED) {
        /* Time ran out outside a search, or not even a problem could be written. */
        assert_true(injector->ran_out && !injector->refuses_once);
        assert_true(shortage == SOLVE_STOPPED || call.reply.bytes == PROBLEM_WITHOUT_MEMORY);
    } else if (code == PROBLEM_SEARCH_LIMIT || code == PROBLEM_BODY_TOO_LARGE) {
        assert_true(injector->ran_out);
    } else {
        assert_int_equal(call.reply.length, right->length);
        assert_memory_equal(call.reply.bytes, right->bytes, right->length);
    }
    call_close(&call);
}

/* Consumes `body`. */
static void starve(const Route *route, Text body, unsigned status) {
    CallRequest request = {.route = route, .body = body};
    bodies_call(route, body.chars.items, body.chars.count, &BUDGET_UNLIMITED, &request.unhindered);
    assert_int_equal(request.unhindered.reply.status, status);
    run_out_at_each_point(call_alone, &request);
    run_out_at_some_points(call_among_others, &request, ONE_REFUSAL, 1);
    call_close(&request.unhindered);
    text_release(&body);
}

TEST(each_allocation_may_fail_and_time_may_end_anywhere) {
    for (const Route *route = route_at(0); route->puzzle != NULL; route++) {
        for (uint64_t seed = 0; seed < 10 && verb_takes_body(route->verb); seed++) {
            Text body = text_create(&BUDGET_UNLIMITED);
            bodies_write(
                route,
                min32(bodies_largest(route->puzzle) / 2, route->verb == &REVIEW_VERB ? 7 : 22),
                seed, &body);
            starve(route, body, 200);
        }
    }
}

TEST(generating_may_run_short_anywhere) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        if (route_of(*puzzle, &GENERATE_VERB) != NULL) {
            starve(route_of(*puzzle, &GENERATE_VERB), text_create(&BUDGET_UNLIMITED), 200);
        }
    }
}

/* A new verb or puzzle fails here until it has a checker and a writer of bodies. */
TEST(every_route_of_a_puzzle_is_examined) {
    for (const Route *route = route_at(0); route->puzzle != NULL; route++) {
        assert_true(checker_knows(route));
        for (uint64_t seed = 0; seed < 150; seed++) {
            Text body = text_create(&BUDGET_UNLIMITED);
            bodies_write(route, 1 + (int32_t)seed % 12, seed, &body);
            assert_int_equal(check_call(route, body.chars.items, body.chars.count), 200);
            text_release(&body);
        }
    }
    assert_false(checker_knows(&(Route){.verb = &(Verb){.name = "new"}, .puzzle = PUZZLES[0]}));
    assert_false(checker_knows(&(Route){.verb = &SOLVE_VERB, .puzzle = &(Puzzle){.name = "new"}}));
}

/* Runs a call with so much work, and returns what is left. */
static int64_t run_with_work(const Route *route, Span body, int64_t work) {
    Budget budget = BUDGET_UNLIMITED;
    budget.work_left = &work;
    Call call;
    bodies_open_call(route, body, &budget, &call);
    bool answered = call_run(&call);
    assert_int_equal(answered, work >= 0);
    /* The second run is a worker's. */
    budget.work_left = NULL;
    assert_true(answered || call_run(&call));
    Call unhindered;
    bodies_call(route, body.start, span_length(body), &BUDGET_UNLIMITED, &unhindered);
    assert_int_equal(call.reply.length, unhindered.reply.length);
    assert_memory_equal(call.reply.bytes, unhindered.reply.bytes, call.reply.length);
    call_close(&unhindered);
    call_close(&call);
    return work;
}

TEST(a_call_always_needs_the_same_work_and_with_less_it_is_run_again) {
    const int64_t plenty = INT64_MAX / 2;
    for (const Route *route = route_at(0); route->puzzle != NULL; route++) {
        for (uint64_t seed = 0; seed < SEEDS(20) && verb_takes_body(route->verb); seed++) {
            Text text = text_create(&BUDGET_UNLIMITED);
            bodies_write(route, 12 - (int32_t)seed % 10, seed, &text);
            Span body = text_span(&text);
            body.end -= seed % 5 == 1 ? 4 : 0; /* most of these are refused */
            int64_t needed = plenty - run_with_work(route, body, plenty);
            assert_int_equal(run_with_work(route, body, needed), 0);
            for (int64_t eighths = 0; eighths <= 8; eighths++) {
                assert_true(run_with_work(route, body, (needed - 1) * eighths / 8) < 0);
            }
            text_release(&text);
        }
    }
}

static bool is_small(const Route *route, Span body) {
    return run_with_work(route, body, SMALL_CALL_WORK) >= 0;
}

TEST(no_generated_case_needs_a_worker) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        const Route *generate = route_of(*puzzle, &GENERATE_VERB);
        if (generate == NULL) {
            continue;
        }
        Call call;
        bodies_open_call(generate, span_of(""), &BUDGET_UNLIMITED, &call);
        call.arguments.size = (*puzzle)->generator->most_size;
        Series series = series_open(&call);
        for (int32_t i = 0; i < SEEDS(30); i++) {
            Text body = text_create(&BUDGET_UNLIMITED);
            instance_write_puzzle(&call, series_next(&series), &(Writer){.text = &body}, NULL);
            assert_true(is_small(route_of(*puzzle, &SOLVE_VERB), text_span(&body)));
            text_release(&body);
        }
        series_close(&series);
        call_close(&call);
    }
}

TEST(the_largest_file_of_the_monkeys_contest_needs_no_worker) {
    Text file = text_create(&BUDGET_UNLIMITED);
    for (int32_t i = 0; i < 15; i++) {
        text_add(&file, "21 210\r\n");
        for (int32_t pair = 0; pair < 21 * 21; pair++) {
            if (pair / 21 < pair % 21) {
                text_add_format(&file, "%d %d\r\n", pair / 21, pair % 21);
            }
        }
    }
    assert_true(is_small(route_find("/monkey/judge"), text_span(&file)));
    assert_true(is_small(route_find("/monkey/parse"), text_span(&file)));
    text_release(&file);
}

static const Puzzle *honest;
static void *decoy;

/* Leaves the answer of another puzzle, whose plan cannot be played on this one. */
static SolveStatus confirm_with_wrong_plan(const void *instance, Arena *arena) {
    (void)instance;
    return honest->confirm(decoy, arena);
}

TEST(a_plan_that_misses_its_claim_is_an_internal_error) {
    static const char *const SOLVED_THEN_PLAYED_ON[][3] = {
        {"/mafia", "{\"guilt\":[1,2],\"reactions\":[[0,0],[0,0]],\"mafia\":0}",
         "{\"guilt\":[1,2],\"reactions\":[[0,0],[0,0]],\"mafia\":1}"},
        {"/sheep", "{\"info\":[0,0,0],\"edges\":[[0,1],[0,2]]}",
         "{\"info\":[0,0,1],\"edges\":[[0,1],[0,2]]}"},
        {"/hunters", "{\"n\":2,\"edges\":[]}", "{\"n\":2,\"edges\":[[0,1]]}"},
    };
    for (int32_t i = 0; i < COUNT(SOLVED_THEN_PLAYED_ON); i++) {
        const char *const *row = SOLVED_THEN_PLAYED_ON[i];
        const Route *route = route_find(row[0]);
        Call first;
        bodies_open_call(route, span_of(row[1]), &BUDGET_UNLIMITED, &first);
        honest = route->puzzle;
        decoy = instance_from_json(&first);
        assert_true(instance_solve(&first, decoy));
        json_t *other = json_loads(row[2], 0, NULL);
        assert_true(honest->read_json(&first, other, decoy) && honest->check(&first, decoy));
        json_decref(other);

        Puzzle faulty = *honest;
        faulty.confirm = confirm_with_wrong_plan;
        Call call;
        bodies_call(&(Route){.verb = &SOLVE_VERB, .puzzle = &faulty}, row[2], strlen(row[2]),
                    &BUDGET_UNLIMITED, &call);
        assert_int_equal(call.problem.code, PROBLEM_INTERNAL_ERROR);
        call_close(&call);
        call_close(&first);
    }
}

TEST(jansson_is_usable_outside_a_parse) {
    json_t *value = json_pack("{s:[i,s]}", "list", 1, "two");
    char *text = json_dumps(value, JSON_COMPACT);
    assert_string_equal(text, "{\"list\":[1,\"two\"]}");
    free(text);
    json_decref(value);
}

/* On its own, jansson aborts or drops a digit when it cannot grow the buffer for a long token. */
TEST(long_tokens_and_errors_survive_failed_allocations) {
    static const struct {
        const char *body;
        unsigned status;
    } CASES[] = {
        {"{\"n\":2.00000000000000000000000000000000000000,\"edges\":[[0,100000000000000000000e-20]]"
         "}",
         200},
        {"{\"n\":1,\"edges\":[],\"a name of well over sixteen bytes, and then some more\":0}", 422},
        {"{\"n\":100000000000000000000000000000,\"edges\":[]}", 422},
        {"{\"n\":1,", 400},
    };
    for (int32_t i = 0; i < COUNT(CASES); i++) {
        Text body = text_create(&BUDGET_UNLIMITED);
        text_add(&body, CASES[i].body);
        starve(route_find("/monkey"), body, CASES[i].status);
    }
}

TEST(the_fuzzers_seeds_pass_on_every_route) {
    glob_t files;
    assert_int_equal(glob("tests/fuzz/seeds/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        static char body[1 << 16];
        FILE *file = fopen(files.gl_pathv[i], "rb");
        size_t length = fread(body, 1, sizeof body, file);
        fclose(file);
        for (const Route *route = route_at(0); route->puzzle != NULL; route++) {
            check_call(route, body, length);
        }
    }
    globfree(&files);
}

static bool fail_silently(Call *call) {
    text_add(&call->text, "half a reply");
    return false;
}

TEST(a_handler_that_fails_silently_is_an_internal_error) {
    static const Verb VERB = {.handle = fail_silently};
    static const Route BROKEN = {.verb = &VERB};
    Call call;
    bodies_call(&BROKEN, "", 0, &BUDGET_UNLIMITED, &call);
    assert_int_equal(call.reply.status, 500);
    assert_ptr_equal(memchr(call.reply.bytes, '{', 1), call.reply.bytes);
    assert_non_null(memmem(call.reply.bytes, call.reply.length, "\"internal_error\"", 16));
    call_close(&call);
}

int main(void) {
    api_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_time_may_end_anywhere),
        cmocka_unit_test(generating_may_run_short_anywhere),
        cmocka_unit_test(every_route_of_a_puzzle_is_examined),
        cmocka_unit_test(a_call_always_needs_the_same_work_and_with_less_it_is_run_again),
        cmocka_unit_test(no_generated_case_needs_a_worker),
        cmocka_unit_test(the_largest_file_of_the_monkeys_contest_needs_no_worker),
        cmocka_unit_test(a_plan_that_misses_its_claim_is_an_internal_error),
        cmocka_unit_test(jansson_is_usable_outside_a_parse),
        cmocka_unit_test(long_tokens_and_errors_survive_failed_allocations),
        cmocka_unit_test(the_fuzzers_seeds_pass_on_every_route),
        cmocka_unit_test(a_handler_that_fails_silently_is_an_internal_error),
    };
    return RUN_TESTS(tests);
}
