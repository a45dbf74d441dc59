#include "server/api/instance.h"

static bool is_offered(const Puzzle *puzzle) {
    return puzzle->replay != NULL;
}

static bool handle(Call *call) {
    const void *instance = instance_with_plan_from_json(call);
    if (instance == NULL) {
        return false;
    }
    writer_object(&call->json, NULL);
    bool played = call->route->puzzle->replay(call, instance, &call->json);
    writer_end(&call->json);
    return played;
}

const Verb REPLAY_VERB = {
    .name = "replay",
    .method = "POST",
    .content_type = "application/json",
    .summary = "Print each step of the plan that a puzzle in JSON holds.",
    .is_offered = is_offered,
    .handle = handle,
};
