#include "server/cli/stress/stress.h"

#include "server/api/formats/digits.h"
#include "server/cli/stress/report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    USUAL_COUNT = 300,
    LONGEST_TIMEOUT_MS = 86400000,
    SIGNAL_STATUS = 128,
};

static const char *find_playground(const Invocation *invocation, char *local_address, size_t room) {
    const char *address = invocation->flags[FLAG_PLAYGROUND];
    address = address != NULL ? address : getenv("PUZZLED_PLAYGROUND");
    snprintf(local_address, room, "http://localhost:%d/", settings_likely_port());
    return address != NULL && *address != '\0' ? address : local_address;
}

static bool save(const Tester *tester, const Trial *trial, const char *path) {
    Text input = text_create(tester->call->arena.budget);
    trial_write(trial, tester->as_json, &input);
    bool saved = !input.failed && local_write_file(path, text_span(&input), true);
    text_release(&input);
    return saved || !complain("the input was not saved, but the report shows it");
}

static int test(Local *local, Tester *tester, const Invocation *invocation) {
    bool has_count = invocation->flags[FLAG_COUNT] != NULL;
    Finding finding = search_run(tester, has_count ? local->call.arguments.count : USUAL_COUNT);
    show_progress("%s", "");
    int status = finding.kind == VERDICT_NO_FAILURE ? EXIT_SUCCESS : EXIT_REFUSED;
    if (local->call.problem.code != PROBLEM_NONE) {
        local_report_problem(local, "");
        status = EXIT_WRONG_CALL;
    } else if (finding.kind == VERDICT_FAILURE || !tester_is_halted(tester)) {
        char address[sizeof "http://localhost:-2147483648/"];
        const char *path = finding.trial != NULL ? invocation->flags[FLAG_SAVE] : NULL;
        bool saved = path != NULL && save(tester, finding.trial, path);
        report_print((Report){tester, &finding,
                              find_playground(invocation, address, sizeof address),
                              saved ? path : NULL},
                     stdout);
        status = saved || path == NULL ? status : EXIT_WRONG_CALL;
    } else if (tester->start_error != 0) {
        status = solution_explain_no_start(tester->solution, tester->start_error);
    }
    finding_release(&finding);
    return status;
}

static bool is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return first != NULL && second != NULL && stat(first, &a) == 0 && stat(second, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

int stress_run(Local *local, const Invocation *invocation) {
    static Pool pool;
    static Solution solution;
    const char *file = invocation->word_count == MOST_WORDS ? invocation->words[2] : NULL;
    const char *timeout = invocation->flags[FLAG_TIMEOUT];
    if ((file == NULL) == (*invocation->rest == NULL)) {
        return complain(
            "name either a file, as in: puzzled stress %s mine.py, or a program after --",
            invocation->words[1]);
    }
    if (timeout != NULL &&
        (digits_value(timeout) < 1 || digits_value(timeout) > LONGEST_TIMEOUT_MS)) {
        return complain("--timeout-ms must be a whole number from 1 to %d.", LONGEST_TIMEOUT_MS);
    }
    if (is_same_file(file, invocation->flags[FLAG_SAVE])) {
        return complain("--save would overwrite %s; name another file", file);
    }
    if (!pool_open(&pool)) {
        return complain("cannot prepare to run a program: %s", strerror(errno));
    }
    int status = EXIT_WRONG_CALL;
    if (file == NULL) {
        solution_of_command(&solution, invocation->rest);
    }
    if (file == NULL || solution_of_file(&solution, file, local, &pool)) {
        solution.limit = timeout != NULL ? digits_value(timeout) * MILLISECOND : solution.limit;
        Tester tester = {.call = &local->call,
                         .pool = &pool,
                         .solution = &solution,
                         .as_json = invocation->flags[FLAG_JSON] != NULL,
                         .quickest = NEVER};
        status = test(local, &tester, invocation);
    }
    solution_close(&solution);
    pool_close(&pool);
    /* Only PID 1 outlives its own signal. */
    return pool.interruption != 0 ? SIGNAL_STATUS + pool.interruption : status;
}
