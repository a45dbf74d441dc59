#include "server/cli/stress/stress.h"

#include "server/cli/stress/report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    USUAL_COUNT = 300,
    LONGEST_TIMEOUT_MS = 86400000,
    MOST_MEGABYTES = 1 << 20,
    SIGNAL_STATUS = 128,
};

static const char *find_playground(const Invocation *invocation) {
    static char local_address[sizeof "http://localhost:-2147483648/"];
    const char *address = invocation->flags[FLAG_PLAYGROUND];
    address = address != NULL ? address : getenv("PUZZLED_PLAYGROUND");
    snprintf(local_address, sizeof local_address, "http://localhost:%d/", settings_likely_port());
    return address != NULL && *address != '\0' ? address : local_address;
}

static bool is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return first != NULL && second != NULL && stat(first, &a) == 0 && stat(second, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool save(const Tester *tester, const Case *test, const char *path) {
    Text input = text_create(tester->call->arena.budget);
    case_write(test, tester->as_json, &input);
    bool saved = !input.failed && local_write_file(path, text_span(&input), true);
    text_release(&input);
    return saved || complain("the input was not saved, but the report shows it");
}

static int conclude(Local *local, const Invocation *invocation, Report report) {
    const Case *worst = report.finding->worst;
    show_progress("%s", "");
    if (local->call.problem.code != PROBLEM_NONE) {
        local_report_problem(local, "");
        return EXIT_WRONG_CALL;
    }
    if (tester_is_halted(report.tester) &&
        (worst == NULL || report.given != NULL || !verdict_in(case_verdict(worst), FAILED))) {
        return EXIT_WRONG_CALL;
    }
    const char *path = invocation->flags[FLAG_SAVE];
    bool saves =
        worst != NULL && path != NULL && !is_same_file(path, invocation->flags[FLAG_INPUT]);
    if (saves && save(report.tester, worst, path)) {
        report.saved_to = path;
    }
    report.playground = find_playground(invocation);
    report_print(&report, stdout);
    if (saves && report.saved_to == NULL) {
        return EXIT_WRONG_CALL;
    }
    return worst == NULL ? EXIT_SUCCESS : EXIT_REFUSED;
}

/* Leaves 0 if the flag is not given. */
static bool read_limit(const Invocation *invocation, Flag flag, int most, int64_t *value) {
    const char *given = invocation->flags[flag];
    *value = given != NULL ? digits_value(given) : 0;
    return given == NULL || (*value >= 1 && *value <= most) ||
           complain("--%s must be a whole number from 1 to %d.", flag_name(flag), most);
}

/* People take them for the limits of their program. */
static bool has_no_solver_limit(const Invocation *invocation) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (invocation->settings[i] != NULL) {
            return complain("--%s limits puzzled's own solver, and is not a flag of stress. Your "
                            "program's limits are --timeout-ms and --memory-mb.",
                            setting_name(i));
        }
    }
    return true;
}

static Finding search(Tester *tester, Suite *suite, const Invocation *invocation) {
    Call *call = tester->call;
    Supply supply = {
        .series = series_open(call),
        .wanted = invocation->flags[FLAG_COUNT] != NULL ? call->arguments.count : USUAL_COUNT,
        .most_puzzles = tester->as_json ? 1 : call->route->puzzle->text->most_cases,
    };
    Finding finding = schedule_search(tester, suite, &supply);
    series_close(&supply.series);
    return finding;
}

static int test(Local *local, const Invocation *invocation, const char *file, RunLimits limits,
                RunPool *pool) {
    static Solution solution;
    static Tester tester;
    static GivenCases given;
    const char *input = invocation->flags[FLAG_INPUT];
    tester = (Tester){.call = &local->call,
                      .solution = &solution,
                      .as_json = invocation->flags[FLAG_JSON] != NULL};
    /* A file's `solution` is called with lists, whatever --json says. */
    bool gets_json =
        tester.as_json && (file == NULL || !local->call.route->puzzle->text->calls_function);
    Suite generated = suite_create(&local->call);
    int status = EXIT_WRONG_CALL;
    if ((input == NULL || given_open(&given, input, gets_json, local)) &&
        solution_open(&solution, file, invocation->rest, limits, local, pool)) {
        Finding finding = input != NULL ? schedule_given(&tester, &given.suite, !given.is_folder)
                                        : search(&tester, &generated, invocation);
        status = conclude(local, invocation,
                          (Report){&tester, &finding, .given = input != NULL ? &given : NULL});
    }
    pool_drain(pool);
    folder_close(&solution.folder);
    suite_clear(&generated);
    given_close(&given);
    return status;
}

int stress_run(Local *local, const Invocation *invocation) {
    static RunPool pool;
    const char *file = invocation->word_count == MOST_WORDS ? invocation->words[2] : NULL;
    RunLimits limits;
    if ((file == NULL) == (*invocation->rest == NULL)) {
        return WRONG_CALL(
            "name either a file, as in: puzzled stress %s mine.py, or a program after --",
            invocation->words[1]);
    }
    if (!has_no_solver_limit(invocation) ||
        !read_limit(invocation, FLAG_TIMEOUT, LONGEST_TIMEOUT_MS, &limits.time) ||
        !read_limit(invocation, FLAG_MEMORY, MOST_MEGABYTES, &limits.megabytes)) {
        return EXIT_WRONG_CALL;
    }
    const char *save_path = invocation->flags[FLAG_SAVE];
    if (save_path != NULL && !given_may_replace(save_path, local)) {
        return WRONG_CALL("--save would overwrite %s, which is no case of %s; name another file",
                          save_path, invocation->words[1]);
    }
    if (!pool_open(&pool)) {
        return WRONG_CALL("cannot prepare to run a program: %s", strerror(errno));
    }
    if (file == NULL) {
        /* Runs of a command share a folder, and a right one may keep its input in a file there. */
        pool.width = 1;
    }
    limits.time *= MILLISECOND;
    int status = test(local, invocation, file, limits, &pool);
    pool_close(&pool);
    /* Only PID 1 outlives its own signal. */
    return pool.interruption != 0 ? SIGNAL_STATUS + pool.interruption : status;
}
