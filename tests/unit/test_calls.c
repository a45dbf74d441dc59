/* Whole requests, from body to reply, without a socket. */
#include "tests/unit/unit.h"

#include "server/api/instance.h"
#include "tests/reference/bodies.h"
#include "tests/reference/checker.h"

#include <glob.h>
#include <stdlib.h>

typedef struct {
    const Route *route;
    Text body;
    Call unhindered;
} CallRequest;

static void call_with_faults(const void *subject, const Budget *budget, SolveStatus shortage) {
    (void)shortage;
    const CallRequest *request = subject;
    const Vector *body = &request->body.chars;
    const Reply *right = &request->unhindered.reply;
    Call call;
    bodies_call(request->route, body->items, body->count, budget, &call);
    check_reply(request->route, body->items, body->count, &call.reply);
    bool is_shortage = call.reply.status == 503 || call.problem.code == PROBLEM_SEARCH_LIMIT;
    if (is_shortage) {
        assert_true(((FaultInjector *)budget->context)->ran_out);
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
    run_out_at_each_point(call_with_faults, &request);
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

static bool never_small(const void *instance, Task task) {
    (void)instance;
    (void)task;
    return false;
}

TEST(no_verb_works_on_the_event_loop_without_asking_the_puzzle) {
    for (const Route *route = route_at(0); route->puzzle != NULL; route++) {
        Puzzle large = *route->puzzle;
        large.is_small = never_small;
        Text body = text_create(&BUDGET_UNLIMITED);
        bodies_write(route, 4, 0, &body);
        Call call;
        bodies_open_call(&(Route){.verb = route->verb, .puzzle = &large}, text_span(&body),
                         &BUDGET_UNLIMITED, &call);
        call.small_only = true;
        assert_false(call_run(&call));
        text_release(&body);
    }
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
        decoy = instance_from_json(&first, TASK_SOLVE);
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
        cmocka_unit_test(no_verb_works_on_the_event_loop_without_asking_the_puzzle),
        cmocka_unit_test(a_plan_that_misses_its_claim_is_an_internal_error),
        cmocka_unit_test(jansson_is_usable_outside_a_parse),
        cmocka_unit_test(long_tokens_and_errors_survive_failed_allocations),
        cmocka_unit_test(the_fuzzers_seeds_pass_on_every_route),
        cmocka_unit_test(a_handler_that_fails_silently_is_an_internal_error),
    };
    return RUN_TESTS(tests);
}
