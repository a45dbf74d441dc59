#include "server/cli/trial.h"

#include "server/api/cases.h"

#include <stdarg.h>
#include <stdlib.h>

void tester_show(const Tester *tester, const char *format, ...) {
    if (tester->shows_progress) {
        va_list arguments;
        va_start(arguments, format);
        fputs("\r\033[K", stderr);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
    }
}

Trial *trial_create(const Tester *tester) {
    size_t bytes = (size_t)tester->most_cases * tester_generator(tester)->specimen_bytes;
    Trial *trial = calloc(1, sizeof *trial + bytes);
    if (trial != NULL) {
        trial->specimens = (char *)(trial + 1);
        trial->input = text_create(tester->call->arena.budget);
        trial->expected = text_create(tester->call->arena.budget);
    }
    return trial;
}

void trial_destroy(Trial *trial) {
    if (trial != NULL) {
        text_release(&trial->input);
        text_release(&trial->expected);
        free(trial);
    }
}

const void *trial_instance(const Tester *tester, const Trial *trial, int32_t index) {
    arena_release(&tester->call->arena);
    return instance_from_specimen(tester->call, trial_specimen(tester, trial, index));
}

static bool write_files(const Tester *tester, Trial *trial) {
    const Puzzle *puzzle = tester->call->route->puzzle;
    text_release(&trial->input);
    text_release(&trial->expected);
    for (int32_t i = 0; i < trial->count; i++) {
        const void *instance = trial_instance(tester, trial, i);
        if (instance == NULL) {
            return false;
        }
        if (tester->as_json) {
            instance_write_puzzle(tester->call, instance, &(Writer){.text = &trial->input}, NULL);
        } else {
            puzzle->text->write_case(instance, &trial->input);
        }
        puzzle->text->write_answer(instance, &trial->expected);
    }
    if (!tester->as_json) {
        cases_write_closing(puzzle, &trial->input);
    }
    return !(trial->input.failed || trial->expected.failed) || call_out_of_memory(tester->call);
}

bool same_words(Span a, Span b) {
    Span word;
    do {
        word = word_take(&a);
        if (!span_equals(word, word_take(&b))) {
            return false;
        }
    } while (word.start < word.end);
    return true;
}

static Outcome judge(const Trial *trial) {
    const Run *run = &trial->run;
    switch (run->end) {
    case RUN_EXITED:
        if (run->code != 0) {
            return TRIAL_CRASH;
        }
        return same_words(text_span(&trial->expected),
                          (Span){run->output, run->output + run->output_length})
                   ? TRIAL_PASSED
                   : TRIAL_WRONG_ANSWER;
    case RUN_KILLED:
        return TRIAL_CRASH;
    case RUN_TOO_SLOW:
        return TRIAL_TIME_OUT;
    case RUN_FLOODED:
        return TRIAL_WRONG_ANSWER;
    case RUN_INTERRUPTED:
    case RUN_NOT_STARTED:
        break;
    }
    return TRIAL_ABORTED;
}

Outcome trial_run(Tester *tester, Trial *trial) {
    if (!write_files(tester, trial)) {
        return trial->outcome = TRIAL_ABORTED;
    }
    program_run(&tester->program, text_span(&trial->input), &trial->run);
    tester->runs++;
    return trial->outcome = judge(trial);
}
