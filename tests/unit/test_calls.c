/* Whole requests, from body to reply, without a socket. */
#include "tests/unit/unit.h"

#include "server/api/document.h"
#include "tests/fuzz/examine.h"
#include "tests/reference/bodies.h"

#include <glob.h>

typedef struct {
    const Route *route;
    Text body;
    Call unhindered;
} Request;

static void call_on_a_ration(const void *subject, const Budget *budget, SolveStatus shortage) {
    (void)shortage;
    const Request *request = subject;
    const Vector *body = &request->body.chars;
    const Reply *right = &request->unhindered.reply;
    Call call;
    bodies_call(request->route, body->items, body->count, budget, &call);
    examine_reply(request->route, body->items, body->count, &call.reply);
    bool is_shortage = call.reply.status == 503 || call.problem.code == PROBLEM_SEARCH_LIMIT;
    if (is_shortage) {
        assert_true(((Ration *)budget->context)->ran_out);
    } else {
        assert_int_equal(call.reply.length, right->length);
        assert_memory_equal(call.reply.bytes, right->bytes, right->length);
    }
    call_close(&call);
}

/* Consumes `body`. */
static void starve(const Route *route, Text body, unsigned status) {
    Request request = {.route = route, .body = body};
    bodies_call(route, body.chars.items, body.chars.count, &BUDGET_UNLIMITED, &request.unhindered);
    assert_int_equal(request.unhindered.reply.status, status);
    run_out_at_each_point(call_on_a_ration, &request);
    call_close(&request.unhindered);
    text_release(&body);
}

TEST(each_allocation_may_fail_and_time_may_end_anywhere) {
    for (const Route *route = ROUTES; route_takes_body(route); route++) {
        for (uint64_t seed = 0; seed < 10; seed++) {
            Text body = text_create(&BUDGET_UNLIMITED);
            bodies_write(route->path, strstr(route->path, "mafia") != NULL ? 10 : 22, seed, &body);
            starve(route, body, 200);
        }
    }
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
        for (const Route *route = ROUTES; route_takes_body(route); route++) {
            examine_call(route, body, length);
        }
    }
    globfree(&files);
}

static bool fail_silently(Call *call) {
    text_add(&call->text, "half a reply");
    return false;
}

TEST(a_handler_that_fails_silently_is_an_internal_error) {
    static const Route BROKEN = {"POST", "/broken", fail_silently, "text/plain"};
    Call call;
    bodies_call(&BROKEN, "", 0, &BUDGET_UNLIMITED, &call);
    assert_int_equal(call.reply.status, 500);
    assert_ptr_equal(memchr(call.reply.bytes, '{', 1), call.reply.bytes);
    assert_non_null(memmem(call.reply.bytes, call.reply.length, "\"internal_error\"", 16));
    call_close(&call);
}

int main(void) {
    document_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_time_may_end_anywhere),
        cmocka_unit_test(long_tokens_and_errors_survive_failed_allocations),
        cmocka_unit_test(the_fuzzers_seeds_pass_on_every_route),
        cmocka_unit_test(a_handler_that_fails_silently_is_an_internal_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
