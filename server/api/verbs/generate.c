#include "server/api/cases.h"
#include "server/api/series.h"

static bool is_offered(const Puzzle *puzzle) {
    return puzzle->generator != NULL;
}

static bool write_file(Call *call, const char *name, Text *file) {
    writer_span(&call->json, name, text_span(file));
    bool whole = !file->failed;
    text_release(file);
    return whole || call_out_of_memory(call);
}

static bool write_case(Call *call, const void *instance) {
    const Puzzle *puzzle = call->route->puzzle;
    Text file = text_create(call->arena.budget);
    writer_object(&call->json, NULL);
    instance_write_puzzle(call, instance, &call->json, "puzzle");
    instance_write_answer(call, instance, &call->json, "answer");
    puzzle->text->write_case(instance, &file);
    cases_write_closing(puzzle, &file);
    bool written = write_file(call, "input", &file);
    puzzle->text->write_answer(instance, &file);
    written &= write_file(call, "output", &file);
    writer_end(&call->json);
    return written;
}

static bool handle(Call *call) {
    Series series = series_open(call);
    bool going = true;
    writer_object(&call->json, NULL);
    writer_integer(&call->json, "seed", call->arguments.seed);
    writer_array(&call->json, "cases");
    for (int32_t i = 0; i < call->arguments.count && going; i++) {
        const void *instance = series_next(&series);
        going = instance != NULL && write_case(call, instance);
    }
    writer_end(&call->json);
    writer_end(&call->json);
    series_close(&series);

    if (call->problem.code == PROBLEM_SEARCH_LIMIT) {
        /* Bounds on a puzzle that the caller has not seen would tell nothing. */
        return call_finished(call, budget_should_stop(call->arena.budget) ? SOLVE_STOPPED
                                                                          : SOLVE_OUT_OF_MEMORY);
    }
    return going;
}

const Verb GENERATE_VERB = {
    .name = "generate",
    .method = "GET",
    .content_type = "application/json",
    .summary = "Make test cases within the contest's limits, with their answers.",
    .arguments = TAKES(ARGUMENT_SEED) | TAKES(ARGUMENT_COUNT) | TAKES(ARGUMENT_SIZE) |
                 TAKES(ARGUMENT_DIFFICULTY),
    .if_unknown_argument = "An argument is unknown. Use only seed, count, size and difficulty.",
    .is_offered = is_offered,
    .handle = handle,
};
