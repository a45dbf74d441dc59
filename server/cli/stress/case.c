#include "server/cli/stress/case.h"

#include "server/api/cases.h"
#include "server/cli/stress/excerpt.h"

#include <stdlib.h>

static const Puzzle *puzzle_of(const Case *test) {
    return test->call->route->puzzle;
}

Case *case_create(Call *call, int32_t room) {
    Case *test =
        malloc(sizeof *test + (size_t)room * call->route->puzzle->generator->specimen_bytes);
    if (test == NULL) {
        call_out_of_memory(call);
        return NULL;
    }
    Text empty = text_create(call->arena.budget);
    *test = (Case){.call = call, .input = empty, .json = empty, .expected = empty};
    test->specimens = (char *)(test + 1);
    for (TrialKind kind = 0; kind < TRIAL_KINDS; kind++) {
        test->trials.of[kind].printed = empty;
    }
    return test;
}

void case_destroy(Case *test) {
    if (test != NULL) {
        text_release(&test->input);
        text_release(&test->json);
        text_release(&test->expected);
        for (TrialKind kind = 0; kind < TRIAL_KINDS; kind++) {
            text_release(&test->trials.of[kind].printed);
        }
        free(test);
    }
}

const void *case_specimen(const Case *test, int32_t index) {
    return test->specimens + (size_t)index * puzzle_of(test)->generator->specimen_bytes;
}

bool case_add_instance(Case *test, const void *instance) {
    test->count++;
    test->size = max32(test->size, puzzle_of(test)->text->size_of(instance));
    puzzle_of(test)->text->write_case(instance, &test->input);
    instance_write_puzzle(test->call, instance, &(Writer){.text = &test->json}, NULL);
    puzzle_of(test)->text->write_answer(instance, &test->expected);
    return !(test->input.failed || test->json.failed || test->expected.failed) ||
           call_out_of_memory(test->call);
}

bool case_add_specimen(Case *test, const void *specimen) {
    const Generator *generator = puzzle_of(test)->generator;
    memcpy(test->specimens + (size_t)test->count * generator->specimen_bytes, specimen,
           generator->specimen_bytes);
    test->work = max64(test->work, generator->measure(specimen).work);
    arena_release(&test->call->arena);
    const void *instance = instance_from_specimen(test->call, specimen);
    return instance != NULL && case_add_instance(test, instance);
}

Case *case_edit(const Case *test, int32_t first, int32_t dropped, const void *instead) {
    Case *edited = case_create(test->call, test->count);
    for (int32_t i = 0; edited != NULL && i < test->count; i++) {
        const void *specimen = case_specimen(test, i);
        if (i >= first && i < first + dropped) {
            specimen = i == first ? instead : NULL;
        }
        if (specimen != NULL && !case_add_specimen(edited, specimen)) {
            case_destroy(edited);
            return NULL;
        }
    }
    return edited;
}

void case_write(const Case *test, bool as_json, Text *text) {
    text_add_span(text, text_span(as_json ? &test->json : &test->input));
    if (!as_json) {
        cases_write_closing(puzzle_of(test), text);
    }
}

Culprit case_culprit(const Case *test) {
    Span expected = text_span(&test->expected);
    Span puzzles = text_span(&test->json);
    Span output = case_evidence(test)->output;
    Culprit culprit = {.index = -1};
    do {
        culprit.line = line_take(&output);
        culprit.json = line_take(&puzzles);
    } while (++culprit.index < test->count - 1 && same_words(line_take(&expected), culprit.line));
    arena_release(&test->call->arena);
    test->call->body = culprit.json;
    void *instance = instance_from_json(test->call);
    culprit.instance = instance != NULL && instance_solve(test->call, instance) ? instance : NULL;
    return culprit;
}
