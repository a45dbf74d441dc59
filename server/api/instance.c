#include "server/api/instance.h"

#include "server/api/advice.h"
#include "server/api/formats/document.h"

void *instance_create(Call *call) {
    void *instance = arena_take_zeroed(&call->arena, 1, call->route->puzzle->instance_bytes);
    if (instance == NULL) {
        call_out_of_memory(call);
    }
    return instance;
}

static bool read_document(Call *call, bool has_plan, Arena *scratch, void *instance) {
    const Puzzle *puzzle = call->route->puzzle;
    Schema schema = {puzzle->fields, puzzle->optional_fields, has_plan ? puzzle->plan_field : NULL};
    json_t *root = NULL;
    if (!document_parse(call, &schema, scratch, &root)) {
        return advise_on_json(call, root);
    }
    return puzzle->read_json(call, root, instance) &&
           (!has_plan || puzzle->read_plan(call, root, instance));
}

static void *from_json(Call *call, bool has_plan) {
    void *instance = instance_create(call);
    /* The parsed document is far larger than the puzzle, so it goes before the work begins. */
    Arena scratch = {.budget = call->arena.budget};
    bool read = instance != NULL && read_document(call, has_plan, &scratch, instance);
    arena_release(&scratch);
    return read && call->route->puzzle->check(call, instance) ? instance : NULL;
}

void *instance_from_json(Call *call) {
    return from_json(call, false);
}

void *instance_with_plan_from_json(Call *call) {
    return from_json(call, true);
}

void *instance_from_specimen(Call *call, const void *specimen) {
    const Puzzle *puzzle = call->route->puzzle;
    void *instance = instance_create(call);
    if (instance == NULL) {
        return NULL;
    }
    puzzle->generator->load(specimen, instance);
    return puzzle->check(call, instance) && instance_solve(call, instance) ? instance : NULL;
}

bool instance_solve(Call *call, void *instance) {
    const Puzzle *puzzle = call->route->puzzle;
    bool solved = puzzle->solve(call, instance);
    bool has_plan = solved || call->problem.code == PROBLEM_SEARCH_LIMIT;
    if (!has_plan || puzzle->confirm == NULL) {
        return solved;
    }
    Arena scratch = {.budget = call->arena.budget};
    SolveStatus played = puzzle->confirm(instance, &scratch);
    arena_release(&scratch);
    return call_finished(call, played) && solved;
}

void instance_write_puzzle(const Call *call, const void *instance, Writer *json, const char *name) {
    writer_object(json, name);
    call->route->puzzle->write_puzzle(instance, json);
    writer_end(json);
}

void instance_write_answer(const Call *call, const void *instance, Writer *json, const char *name) {
    writer_object(json, name);
    call->route->puzzle->write_answer(instance, json);
    writer_end(json);
}
