#include "server/api/instance.h"

static bool handle(Call *call) {
    void *instance = instance_from_json(call);
    if (instance == NULL || !instance_solve(call, instance)) {
        return false;
    }
    instance_write_answer(call, instance, &call->json, NULL);
    return true;
}

const Verb SOLVE_VERB = {
    .name = "solve",
    .method = "POST",
    .content_type = "application/json",
    .summary = "Print the proven optimum of a puzzle in JSON, with a plan.",
    .handle = handle,
};
