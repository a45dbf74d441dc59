#include "server/api/instance.h"

static const char *const VERDICTS[] = {
    [VERDICT_ILLEGAL] = "illegal",           [VERDICT_IMPOSSIBLE] = "impossible",
    [VERDICT_SUBOPTIMAL] = "suboptimal",     [VERDICT_ON_TRACK] = "on_track",
    [VERDICT_NOT_SMALLEST] = "not_smallest", [VERDICT_OPTIMAL] = "optimal",
};

static bool is_offered(const Puzzle *puzzle) {
    return puzzle->review != NULL;
}

static void write_or_null(Writer *json, const char *name, int32_t value) {
    if (value == NONE) {
        writer_null(json, name);
    } else {
        writer_integer(json, name, value);
    }
}

static void write_next_moves(const Review *review, Writer *json) {
    writer_array(json, "moves");
    for (int32_t i = 0; i < review->next_count; i++) {
        writer_object(json, NULL);
        writer_integer(json, "move", review->next[i].move);
        write_or_null(json, "reachable", review->next[i].reachable);
        writer_end(json);
    }
    writer_end(json);
}

static bool handle(Call *call) {
    const void *instance = instance_with_plan_from_json(call);
    Review review;
    const Puzzle *puzzle = call->route->puzzle;
    if (instance == NULL || !puzzle->review(call, instance, &review)) {
        return false;
    }
    Writer *json = &call->json;
    writer_object(json, NULL);
    writer_string(json, "verdict", VERDICTS[review.verdict]);
    write_or_null(json, "optimum", review.optimum);
    write_or_null(json, "reachable", review.reachable);
    write_or_null(json, "first_mistake", review.first_mistake);
    writer_integers(json, "continuation", review.continuation.moves, review.continuation.length);
    if (call->arguments.moves) {
        write_next_moves(&review, json);
    }
    if (review.fault != MOVE_LEGAL) {
        puzzle->refuse_move(call, instance, review.fault, review.legal_length);
        writer_object(json, "illegal");
        writer_integer(json, "at", review.legal_length);
        writer_string(json, "reason", move_fault_name(review.fault));
        writer_string(json, "detail", call->problem.detail);
        writer_end(json);
        call->problem = (Problem){0};
    }
    writer_end(json);
    return true;
}

const Verb REVIEW_VERB = {
    .name = "review",
    .method = "POST",
    .content_type = "application/json",
    .summary = "Find the first mistake in a plan, and the best moves after its end.",
    .arguments = TAKES(ARGUMENT_MOVES),
    .is_offered = is_offered,
    .handle = handle,
};
