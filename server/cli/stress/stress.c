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
    const char *path = worst != NULL ? invocation->flags[FLAG_SAVE] : NULL;
    path = is_same_file(path, invocation->flags[FLAG_INPUT]) ? NULL : path;
    report.saved_to = path != NULL && save(report.tester, worst, path) ? path : NULL;
    report.playground = find_playground(invocation);
    report_print(&report, stdout);
    if (report.saved_to != path) {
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

static int test(Local *local, const Invocation *invocation, const char *file, RunLimits limits,
                RunPool *pool) {
    static Solution solution;
    static Tester tester;
    static GivenCases given;
    const char *input = invocation->flags[FLAG_INPUT];
    tester = (Tester){.call = &local->call,
                      .solution = &solution,
                      .as_json = invocation->flags[FLAG_JSON] != NULL};
    int32_t most_in_a_case = tester.as_json ? 1 : local->call.route->puzzle->text->most_cases;
    int32_t count =
        invocation->flags[FLAG_COUNT] != NULL ? local->call.arguments.count : USUAL_COUNT;
    CaseList generated = list_create(&local->call);
    int status = EXIT_WRONG_CALL;
    if ((input == NULL || given_open(&given, input, most_in_a_case, local)) &&
        solution_open(&solution, file, invocation->rest, limits, local, pool)) {
        Finding finding = input != NULL
                              ? schedule_given(&tester, &given.cases, !given.is_folder)
                              : schedule_search(&tester, &generated, count, most_in_a_case);
        status = conclude(local, invocation,
                          (Report){&tester, &finding, .given = input != NULL ? &given : NULL});
    }
    pool_drain(pool);
    folder_close(&solution.folder);
    list_clear(&generated);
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
    if (!read_limit(invocation, FLAG_TIMEOUT, LONGEST_TIMEOUT_MS, &limits.time) ||
        !read_limit(invocation, FLAG_MEMORY, MOST_MEGABYTES, &limits.megabytes)) {
        return EXIT_WRONG_CALL;
    }
    if (is_same_file(file, invocation->flags[FLAG_SAVE])) {
        return WRONG_CALL("--save would overwrite %s; name another file", file);
    }
    if (!pool_open(&pool)) {
        return WRONG_CALL("cannot prepare to run a program: %s", strerror(errno));
    }
    limits.time *= MILLISECOND;
    int status = test(local, invocation, file, limits, &pool);
    pool_close(&pool);
    /* Only PID 1 outlives its own signal. */
    return pool.interruption != 0 ? SIGNAL_STATUS + pool.interruption : status;
}
