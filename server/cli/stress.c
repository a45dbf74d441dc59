#include "server/cli/stress.h"

#include "server/api/formats/digits.h"
#include "server/api/series.h"
#include "server/cli/report.h"
#include "server/cli/shrinker.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    USUAL_COUNT = 300,
    USUAL_TIMEOUT_MS = 2000,
    LONGEST_TIMEOUT_MS = 86400000,
    SIGNAL_STATUS = 128,
};

/* Runs files of cases until one does not pass, which is left in `trial`. Returns the cases used. */
static int32_t search(Tester *tester, int32_t count, Trial *trial) {
    static const int32_t CASES_PER_FILE[] = {1, 2, 4, INT32_MAX, 3, 8, INT32_MAX};
    Series series = series_open(tester->call);
    int32_t used = 0;
    for (size_t file = 0; used < count && trial->outcome == TRIAL_PASSED; file++) {
        int32_t wanted = CASES_PER_FILE[file % (sizeof CASES_PER_FILE / sizeof *CASES_PER_FILE)];
        trial->count = min32(min32(wanted, tester->most_cases), count - used);
        tester_show(tester, "Case %d of %d", used + 1, count);
        bool made = true;
        for (int32_t i = 0; i < trial->count && made; i++, used++) {
            made = series_next(&series, trial_specimen(tester, trial, i)) != NULL;
        }
        trial->outcome = made ? trial_run(tester, trial) : TRIAL_ABORTED;
    }
    series_close(&series);
    return used;
}

static int explain_abort(const Local *local, const Tester *tester, const Run *run) {
    const char *name = tester->program.arguments[0];
    if (run->end == RUN_INTERRUPTED) {
        return SIGNAL_STATUS + run->code;
    }
    if (run->end != RUN_NOT_STARTED) {
        local_report_problem(local, "");
        return EXIT_WRONG_CALL;
    }
    const char *advice = "; a script needs its interpreter before it, as in python3 mine.py";
    if (run->code == ENOENT && strchr(name, '/') == NULL && access(name, F_OK) == 0) {
        advice = "; a program in this folder needs ./ before its name, or its interpreter";
    } else if (run->code == ENOENT) {
        advice = strchr(name, ' ') != NULL ? "; there is no shell, so leave the quotes out" : "";
    }
    return complain("cannot start %s: %s%s", name, strerror(run->code), advice);
}

static int test(Local *local, Tester *tester, const Invocation *invocation, Trial *trials[2]) {
    const Arguments *asked = &local->call.arguments;
    const Generator *generator = tester_generator(tester);
    int32_t count = invocation->flags[FLAG_COUNT] != NULL ? asked->count : USUAL_COUNT;
    Finding finding = {.cases_tried = search(tester, count, trials[0])};
    Outcome outcome = trials[0]->outcome;
    if (outcome != TRIAL_PASSED && outcome != TRIAL_ABORTED) {
        finding.fully_shrunk = shrinker_run(tester, &trials[0], &trials[1]);
    }
    tester_show(tester, "%s", "");
    if (outcome == TRIAL_ABORTED) {
        return explain_abort(local, tester, &trials[0]->run);
    }
    if (outcome == TRIAL_PASSED) {
        printf("No failure in %d cases of seed %d, with up to %d %ss, in %ld runs.\n"
               "That proves nothing: another --seed or a larger --count may still find one.\n",
               count, asked->seed, generator->most_size, generator->size_unit, (long)tester->runs);
        return EXIT_SUCCESS;
    }
    const char *path = invocation->flags[FLAG_SAVE];
    bool saved = path != NULL && local_write_file(path, text_span(&trials[0]->input), true);
    finding.saved_to = saved ? path : NULL;
    report_failure(tester, trials[0], finding, stdout);
    if (trials[1]->run.end == RUN_INTERRUPTED) {
        return explain_abort(local, tester, &trials[1]->run);
    }
    return saved || path == NULL ? EXIT_REFUSED : EXIT_WRONG_CALL;
}

int stress_run(Local *local, const Invocation *invocation) {
    const char *timeout = invocation->flags[FLAG_TIMEOUT];
    int64_t timeout_ms = timeout != NULL ? digits_value(timeout) : USUAL_TIMEOUT_MS;
    if (invocation->word_count == MOST_WORDS || *invocation->rest == NULL) {
        return complain("name the program after --, as in: puzzled stress %s -- python3 mine.py",
                        invocation->words[1]);
    }
    if (timeout_ms < 1 || timeout_ms > LONGEST_TIMEOUT_MS) {
        return complain("--timeout-ms must be a whole number from 1 to %d.", LONGEST_TIMEOUT_MS);
    }
    bool as_json = invocation->flags[FLAG_JSON] != NULL;
    Tester tester = {
        .call = &local->call,
        .program = {.arguments = invocation->rest, .timeout = timeout_ms * MILLISECOND},
        .as_json = as_json,
        .shows_progress = isatty(STDOUT_FILENO) && isatty(STDERR_FILENO),
        .most_cases = as_json ? 1 : local->call.route->puzzle->text->most_cases,
    };
    Trial *trials[] = {trial_create(&tester), trial_create(&tester)};
    int status = trials[0] != NULL && trials[1] != NULL && program_open(&tester.program)
                     ? test(local, &tester, invocation, trials)
                     : complain("cannot prepare to run a program: %s", strerror(errno));
    trial_destroy(trials[0]);
    trial_destroy(trials[1]);
    program_close(&tester.program, max32(0, status - SIGNAL_STATUS));
    return status;
}
