#include "server/api/cases.h"

static bool is_offered(const Puzzle *puzzle) {
    return puzzle->text != NULL;
}

static bool judge_case(Call *call, void *instance, void *context) {
    (void)context;
    if (!instance_solve(call, instance)) {
        return false;
    }
    call->route->puzzle->text->write_answer(instance, &call->text);
    return true;
}

static bool handle(Call *call) {
    return cases_visit(call, judge_case, NULL);
}

const Verb JUDGE_VERB = {
    .name = "judge",
    .method = "POST",
    .content_type = "text/plain; charset=utf-8",
    .summary = "Print the output that the online judge expects for its input.",
    .is_offered = is_offered,
    .handle = handle,
};
