#include "server/api/cases.h"

static bool is_offered(const Puzzle *puzzle) {
    return puzzle->text != NULL;
}

static bool write_case(Call *call, void *instance, void *json) {
    if (budget_should_stop(call->arena.budget)) {
        return call_finished(call, SOLVE_STOPPED);
    }
    instance_write_puzzle(call, instance, json, NULL);
    return true;
}

static bool handle(Call *call) {
    writer_object(&call->json, NULL);
    writer_array(&call->json, "puzzles");
    bool read = cases_visit(call, write_case, &call->json);
    writer_end(&call->json);
    writer_end(&call->json);
    return read;
}

const Verb PARSE_VERB = {
    .name = "parse",
    .method = "POST",
    .content_type = "application/json",
    .summary = "Check the online judge's input, and print its cases as JSON.",
    .arguments = TAKES(ARGUMENT_STRICT),
    .is_offered = is_offered,
    .handle = handle,
};
