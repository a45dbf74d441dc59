/* The verdicts and hints of `stress`, on runs that are only written down. */
#include "tests/unit/unit.h"

#include "server/cli/stress/hints.h"

static Rules rules_for(const Puzzle *puzzle, const char *ending) {
    const Language *language = LANGUAGES;
    while (strcmp(language->endings[0], ending) != 0) {
        language++;
    }
    return (Rules){puzzle->text, language, judge_limits(puzzle->text, language), 8000};
}

static Run run_of(RunEnd end, int code, const char *output, const char *prints) {
    return (Run){end, code, .limits = {SECOND, 128}, .output = span_of(output),
                 .prints = span_of(prints)};
}

TEST(the_limits_are_the_judges) {
    static const struct {
        const Puzzle *puzzle;
        const char *ending;
        int64_t seconds;
        int64_t megabytes;
    } ROWS[] = {
        {&MONKEY_PUZZLE, ".c", 1, 128},  {&MONKEY_PUZZLE, ".java", 3, 272},
        {&MONKEY_PUZZLE, ".py", 5, 288}, {&MAFIA_PUZZLE, ".cpp", 2, 128},
        {&MAFIA_PUZZLE, ".js", 8, 256},  {&SHEEP_PUZZLE, ".py", 10, 2048},
    };
    for (int32_t i = 0; i < COUNT(ROWS); i++) {
        RunLimits limits = rules_for(ROWS[i].puzzle, ROWS[i].ending).limits;
        assert_int_equal(limits.time, ROWS[i].seconds * SECOND);
        assert_int_equal(limits.megabytes, ROWS[i].megabytes);
    }
    Rules small = rules_for(&SHEEP_PUZZLE, ".java");
    small.most_megabytes = 500;
    assert_int_equal(rules_run_limits(&small).megabytes, 500);
    assert_true(rules_heap_megabytes(&small) < 450);
}

TEST(the_first_verdict_that_applies) {
    static const struct {
        RunEnd end;
        int code;
        const char *output;
        int32_t milliseconds;
        int32_t megabytes;
        JudgeVerdict verdict;
    } ROWS[] = {
        {RUN_EXITED, 0, "1: 0\nImpossible\n", 1000, 128, JUDGE_ACCEPTED},
        {RUN_EXITED, 0, "\n 1:  0 \r\n\r\nImpossible", 0, 0, JUDGE_ACCEPTED},
        {RUN_EXITED, 0, "1: 0 Impossible\n", 0, 0, JUDGE_PRESENTATION_ERROR},
        {RUN_EXITED, 0, "1:\n0\nImpossible\n", 0, 0, JUDGE_PRESENTATION_ERROR},
        {RUN_EXITED, 0, "1: 0 Impossible\n", 1001, 0, JUDGE_TIME_OUT},
        {RUN_EXITED, 0, "1: 0\nImpossible\n", 1001, 129, JUDGE_MEMORY_LIMIT},
        {RUN_EXITED, 0, "1: 0\n", 1001, 129, JUDGE_WRONG_ANSWER},
        {RUN_EXITED, 3, "1: 0\nImpossible\n", 0, 0, JUDGE_CRASH},
        {RUN_KILLED, 11, "", 0, 129, JUDGE_CRASH},
        {RUN_TOO_SLOW, 0, "1: 0\nImposs", 1001, 0, JUDGE_TIME_OUT},
        {RUN_TOO_SLOW, 0, "1: 1\n", 1001, 0, JUDGE_WRONG_ANSWER},
        {RUN_WAITED, 0, "1: 0\nImpossible\n", 0, 0, JUDGE_TIME_OUT},
        {RUN_TOO_LARGE, 0, "", 0, 129, JUDGE_MEMORY_LIMIT},
        {RUN_FLOODED, 0, "1: 0\nImpossible\n", 0, 0, JUDGE_WRONG_ANSWER},
        {RUN_CANCELLED, 0, "7\n", 0, 0, JUDGE_PENDING},
    };
    Rules rules = rules_for(&MONKEY_PUZZLE, ".c");
    for (int32_t i = 0; i < COUNT(ROWS); i++) {
        Run run = run_of(ROWS[i].end, ROWS[i].code, ROWS[i].output, "");
        run.time = ROWS[i].milliseconds * MILLISECOND;
        run.megabytes = ROWS[i].megabytes;
        assert_int_equal(judge_run(&rules, span_of("1: 0\nImpossible\n"), &run), ROWS[i].verdict);
    }
    rules = rules_for(&MAFIA_PUZZLE, ".java");
    Run full = run_of(RUN_EXITED, 1, "", "java.lang.OutOfMemoryError: Java heap space");
    assert_int_equal(judge_run(&rules, span_of("1\n"), &full), JUDGE_MEMORY_LIMIT);
}

#define ASAN "==7==ERROR: AddressSanitizer: "
#define IN_MINE "\n    #1 0x40 in go /tmp/x/puzzled_copy.c:12\n"
#define IN_HARNESS "\n    #0 0x40 in main /tmp/x/harness.c:30\n"

TEST(a_finding_counts_only_with_a_line_of_the_users_file) {
    static const struct {
        const char *prints;
        const char *what; /* NULL if it does not count */
    } ROWS[] = {
        {"hi\npuzzled_copy.c:12:9: runtime error: index 801 out of bounds\n",
         "index 801 out of bounds"},
        {"/usr/include/a.h:3:1: runtime error: overflow" IN_MINE, "overflow"},
        {ASAN "heap-buffer-overflow on address 0x6" IN_MINE, "heap-buffer-overflow"},
        {"a.h:1: f(): Assertion 'n < size' failed.\n" ASAN "ABRT on unknown" IN_MINE,
         "Assertion 'n < size' failed."},
        {ASAN "SEGV on unknown" IN_HARNESS "\nallocated here:" IN_MINE, NULL},
        {ASAN "stack-overflow on address 0x7" IN_MINE, NULL},
        {ASAN "allocator is out of memory trying to allocate" IN_MINE, NULL},
        {"AddressSanitizer:DEADLYSIGNAL\n", NULL},
        {"my own message, from puzzled_copy.c:12\n", NULL},
    };
    Rules rules = rules_for(&MAFIA_PUZZLE, ".c");
    for (int32_t i = 0; i < COUNT(ROWS); i++) {
        Run run = run_of(RUN_EXITED, 1, "", ROWS[i].prints);
        assert_int_equal(judge_checked_run(&rules, span_of("1\n"), &run),
                         ROWS[i].what != NULL ? JUDGE_UNDEFINED_BEHAVIOUR : JUDGE_NOTHING_SHOWN);
        Fault fault = judge_find_fault(&rules, &run);
        assert_true(ROWS[i].what == NULL ||
                    (fault.line == 12 && span_equals(fault.what, span_of(ROWS[i].what))));
    }
    Fault unset = judge_find_unset(
        &rules, span_of("puzzled_copy.c: In function 'main':\npuzzled_copy.c:4:2: warning: 'best' "
                        "is used uninitialized [-Wuninitialized]\n"));
    assert_true(unset.line == 4 &&
                span_equals(unset.what, span_of("'best' is used uninitialized")));
}

/* `part` is in the only hint. NULL asks for no hint. */
static void assert_hint(Rules rules, Evidence evidence, Run run, const char *part) {
    Text hints = text_create(&BUDGET_UNLIMITED);
    evidence.expected = span_of("1\n");
    evidence.run = &run;
    hints_add(&rules, &evidence, &hints);
    Span all = text_span(&hints);
    assert_true(part == NULL ? all.start == all.end
                             : span_find(all, part) != NULL && span_find(all, "\n") == all.end - 1);
    text_release(&hints);
}

TEST(a_hint_needs_its_evidence) {
    Rules sheep = rules_for(&SHEEP_PUZZLE, ".py");
    Run slow = run_of(RUN_TOO_SLOW, 0, "", "");
    Evidence late = {JUDGE_TIME_OUT, .puzzles = 1, .size = 5, .finished_smaller = true};
    assert_hint(sheep, late, slow, "never ends");
    late.passes_without_calls = true;
    assert_hint(sheep, late, slow, "top level");
    late = (Evidence){JUDGE_TIME_OUT, .puzzles = 1, .size = 14};
    assert_hint(sheep, late, slow, NULL);
    late.finished_smaller = true;
    assert_hint(sheep, late, slow, "as seen");
    assert_hint(sheep, late, run_of(RUN_WAITED, 0, "", ""), NULL);
    assert_hint(sheep, late, run_of(RUN_TOO_SLOW, 0, "1\n", ""), NULL);
    late.finished_heavier = true;
    assert_hint(sheep, late, slow, NULL);
    assert_hint(rules_for(&MONKEY_PUZZLE, ".py"),
                (Evidence){JUDGE_TIME_OUT, .puzzles = 9999, .size = 2}, slow, NULL);
    assert_hint(sheep, (Evidence){JUDGE_MEMORY_LIMIT, .size = 2}, run_of(RUN_EXITED, 0, "1", ""),
                NULL);

    Run wrong = run_of(RUN_EXITED, 0, "2\n", "");
    Evidence failed = {.verdict = JUDGE_WRONG_ANSWER};
    assert_hint(sheep, failed, wrong, NULL);
    assert_hint(sheep, failed, run_of(RUN_EXITED, 0, "None\n", "1\n"), "not what it prints");
    assert_hint(sheep, failed, run_of(RUN_EXITED, 0, "None\n", "1\n2\n"), "every path");
    failed.top_level.calls_solution = true;
    assert_hint(sheep, failed, wrong, NULL);

    Rules mafia = rules_for(&MAFIA_PUZZLE, ".py");
    Evidence crashed = {.verdict = JUDGE_CRASH};
    Run early = run_of(RUN_EXITED, 1, "", "NameError: x");
    early.ignored_input = true;
    assert_hint(mafia, crashed, early, NULL);
    early.prints = span_of("\n  File \"a\"\nModuleNotFoundError: No module named 'helpers'");
    assert_hint(mafia, crashed, early, "one file");
    early.prints = span_of("FileNotFoundError: No such file or directory: 'in'");
    assert_hint(mafia, crashed, early, "standard input");

    Rules in_c = rules_for(&MAFIA_PUZZLE, ".c");
    assert_hint(in_c, crashed, run_of(RUN_EXITED, 2, "1\n", ""), "void main");
    assert_hint(in_c, (Evidence){JUDGE_WRONG_ANSWER, .checked = &wrong}, wrong, NULL);
    assert_hint(in_c, (Evidence){JUDGE_WRONG_ANSWER, .checked = &wrong},
                run_of(RUN_EXITED, 0, "3\n", ""), "before it is set");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limits_are_the_judges),
        cmocka_unit_test(the_first_verdict_that_applies),
        cmocka_unit_test(a_finding_counts_only_with_a_line_of_the_users_file),
        cmocka_unit_test(a_hint_needs_its_evidence),
    };
    return RUN_TESTS(tests);
}
