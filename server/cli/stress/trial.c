#include "server/cli/stress/trial.h"

#include "server/api/cases.h"
#include "server/cli/stress/excerpt.h"

#include <stdlib.h>

static const Puzzle *puzzle_of(const Trial *trial) {
    return trial->call->route->puzzle;
}

Trial *trial_create(Call *call, int32_t room) {
    Trial *trial =
        malloc(sizeof *trial + (size_t)room * call->route->puzzle->generator->specimen_bytes);
    if (trial == NULL) {
        call_out_of_memory(call);
        return NULL;
    }
    Text empty = text_create(call->arena.budget);
    *trial = (Trial){.call = call,
                     .input = empty,
                     .json = empty,
                     .expected = empty,
                     .specimens = (char *)(trial + 1)};
    return trial;
}

void trial_destroy(Trial *trial) {
    if (trial != NULL) {
        text_release(&trial->input);
        text_release(&trial->json);
        text_release(&trial->expected);
        free(trial->run);
        free(trial);
    }
}

const void *trial_specimen(const Trial *trial, int32_t index) {
    return trial->specimens + (size_t)index * puzzle_of(trial)->generator->specimen_bytes;
}

bool trial_add(Trial *trial, const void *specimen) {
    const Puzzle *puzzle = puzzle_of(trial);
    const Generator *generator = puzzle->generator;
    arena_release(&trial->call->arena);
    const void *instance = instance_from_specimen(trial->call, specimen);
    if (instance == NULL) {
        return false;
    }
    memcpy(trial->specimens + (size_t)trial->count++ * generator->specimen_bytes, specimen,
           generator->specimen_bytes);
    trial->size = max32(trial->size, generator->size_of(specimen));
    trial->work = max64(trial->work, generator->work(specimen));
    puzzle->text->write_case(instance, &trial->input);
    instance_write_puzzle(trial->call, instance, &(Writer){.text = &trial->json}, NULL);
    puzzle->text->write_answer(instance, &trial->expected);
    return !(trial->input.failed || trial->json.failed || trial->expected.failed) ||
           call_out_of_memory(trial->call);
}

Trial *trial_edit(const Trial *trial, int32_t first, int32_t dropped, const void *instead) {
    Trial *edited = trial_create(trial->call, trial->count);
    for (int32_t i = 0; edited != NULL && i < trial->count; i++) {
        const void *specimen = i == first ? instead : NULL;
        specimen = i < first || i >= first + dropped ? trial_specimen(trial, i) : specimen;
        if (specimen != NULL && !trial_add(edited, specimen)) {
            trial_destroy(edited);
            return NULL;
        }
    }
    return edited;
}

void trial_write(const Trial *trial, bool as_json, Text *text) {
    Span cases = text_span(as_json ? &trial->json : &trial->input);
    text_add_bytes(text, cases.start, span_length(cases));
    if (!as_json) {
        cases_write_closing(puzzle_of(trial), text);
    }
}

bool trial_keep_run(Trial *trial, const Run *run) {
    trial->run = trial->run != NULL ? trial->run : malloc(sizeof *run);
    if (trial->run == NULL) {
        return call_out_of_memory(trial->call);
    }
    *trial->run = *run;
    return true;
}

Outcome trial_judge(const Trial *trial, const Run *run, Micros limit) {
    Span expected = text_span(&trial->expected);
    Span output = run_output(run);
    switch (run->end) {
    case RUN_EXITED:
        if (run->code != 0) {
            return TRIAL_CRASH;
        }
        if (!same_words(expected, output)) {
            return TRIAL_WRONG_ANSWER;
        }
        return run->time > limit ? TRIAL_TOO_SLOW : TRIAL_PASSED;
    case RUN_KILLED:
        return TRIAL_CRASH;
    case RUN_FLOODED:
        return TRIAL_WRONG_ANSWER;
    case RUN_TOO_SLOW:
    case RUN_WAITED:
    case RUN_TOO_LARGE:
        /* The lines that it finished count. */
        while (output.start < output.end && output.end[-1] != '\n') {
            output.end--;
        }
        return opens_with_words(expected, output) ? TRIAL_TOO_SLOW : TRIAL_WRONG_ANSWER;
    case RUN_CANCELLED:
    case RUN_NOT_STARTED:
        break;
    }
    return TRIAL_WAITING;
}

bool trials_add(Trials *trials, Trial *trial) {
    Trial **place = trial != NULL ? vector_push(&trials->pointers) : NULL;
    if (place != NULL) {
        *place = trial;
    } else if (trial != NULL) {
        call_out_of_memory(trial->call);
        trial_destroy(trial);
    }
    return place != NULL;
}

Trial *trials_take(Trials *trials, int32_t index) {
    Trial *trial = trials_items(trials)[index];
    trials_items(trials)[index] = NULL;
    return trial;
}

void trials_clear(Trials *trials) {
    for (int32_t i = 0; i < trials_count(trials); i++) {
        trial_destroy(trials_items(trials)[i]);
    }
    vector_release(&trials->pointers);
}
