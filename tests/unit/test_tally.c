/* What the schedule of `stress` decides, from trials that are only written down. */
#include "tests/unit/unit.h"

#include "server/cli/stress/tally.h"

enum {
    NO = JUDGE_PENDING,
    OK = JUDGE_ACCEPTED,
    SLOW = JUDGE_TIME_OUT,
    LARGE = JUDGE_MEMORY_LIMIT,
    WRONG = JUDGE_WRONG_ANSWER,
    CRASH = JUDGE_CRASH,
    FAULT = JUDGE_UNDEFINED_BEHAVIOUR,
    BLANK = JUDGE_NOTHING_SHOWN,
};

/* The verdicts are in the order of TrialKind. */
static Case case_of(const int verdicts[TRIAL_KINDS]) {
    Case test = {.count = 1};
    for (TrialKind kind = 0; kind < TRIAL_KINDS; kind++) {
        Trial *trial = &test.trials.of[kind];
        trial->verdict = (JudgeVerdict)verdicts[kind];
        trial->run.end = verdicts[kind] == SLOW ? RUN_TOO_SLOW : RUN_EXITED;
        trial->run.limits.time = SECOND;
    }
    return test;
}

static CaseRange range_up_to_null(Case **cases) {
    CaseRange range = {cases, 0};
    while (cases[range.count] != NULL) {
        range.count++;
    }
    return range;
}

#define CASE_OF(...) case_of((const int[TRIAL_KINDS]){__VA_ARGS__})
#define RANGE(...) range_up_to_null((Case *[]){__VA_ARGS__, NULL})

TEST(the_verdict_and_the_next_trial_follow_from_the_trials) {
    static const struct {
        int trials[TRIAL_KINDS];
        int verdict;
        int next; /* TRIAL_KINDS if there is none */
    } ROWS[] = {
        {{NO}, NO, TRIAL_FULL},
        {{OK}, OK, TRIAL_KINDS},
        {{SLOW}, NO, TRIAL_FULL},
        {{LARGE}, NO, TRIAL_FULL},
        {{SLOW, OK}, OK, TRIAL_KINDS},
        {{SLOW, WRONG}, WRONG, TRIAL_REPEAT},
        {{SLOW, SLOW}, SLOW, TRIAL_REPEAT},
        {{SLOW, SLOW, OK}, OK, TRIAL_KINDS},
        {{NO, LARGE, LARGE}, LARGE, TRIAL_KINDS},
        {{WRONG}, WRONG, TRIAL_REPEAT},
        {{WRONG, NO, WRONG}, WRONG, TRIAL_KINDS},
        {{CRASH, NO, OK}, JUDGE_UNSTEADY, TRIAL_KINDS},
        {{OK, NO, NO, BLANK}, OK, TRIAL_KINDS},
        {{OK, NO, NO, FAULT}, FAULT, TRIAL_CHECKED_REPEAT},
        {{OK, NO, NO, FAULT, OK}, OK, TRIAL_KINDS},
        {{NO, SLOW, SLOW, NO, FAULT}, FAULT, TRIAL_KINDS},
        {{CRASH, NO, CRASH, NO, FAULT}, CRASH, TRIAL_KINDS},
    };
    for (int32_t i = 0; i < COUNT(ROWS); i++) {
        Case test = case_of(ROWS[i].trials);
        TrialKind next = TRIAL_KINDS;
        if (!tally_needs_repeat(RANGE(&test), &test, &next)) {
            next = trials_lack(&test.trials, TRIAL_FULL) ? TRIAL_FULL : TRIAL_KINDS;
        }
        assert_int_equal(case_verdict(&test), ROWS[i].verdict);
        assert_int_equal(next, ROWS[i].next);
    }
}

TEST(the_worst_case_is_the_first_of_the_highest_rank) {
    Case right = CASE_OF(OK);
    Case slow = CASE_OF(NO, SLOW);
    Case crashed = CASE_OF(CRASH);
    Case wrong = CASE_OF(WRONG);
    assert_null(tally_worst(RANGE(&right)));
    assert_ptr_equal(tally_worst(RANGE(&right, &slow)), &slow);
    assert_ptr_equal(tally_worst(RANGE(&slow, &crashed, &wrong)), &crashed);
}

TEST(only_a_second_slow_case_under_a_long_limit_saves_the_repeat) {
    Case first = CASE_OF(NO, SLOW);
    Case second = CASE_OF(NO, SLOW);
    TrialKind kind = TRIAL_KINDS;
    assert_true(tally_needs_repeat(RANGE(&first, &second), &first, &kind));
    first.trials.of[TRIAL_FULL].run.limits.time = 10 * SECOND;
    second.trials.of[TRIAL_FULL].run.limits.time = 10 * SECOND;
    assert_true(tally_needs_repeat(RANGE(&first), &first, &kind));
    assert_false(tally_needs_repeat(RANGE(&first, &second), &first, &kind));
    second.trials.of[TRIAL_FULL].run.end = RUN_WAITED;
    assert_true(tally_needs_repeat(RANGE(&first, &second), &first, &kind));
}

TEST(one_time_out_that_stands_saves_the_repeats_of_the_others) {
    Case stands = CASE_OF(NO, SLOW, SLOW);
    Case forgiven = CASE_OF(NO, SLOW, OK);
    Case slow = CASE_OF(NO, SLOW);
    Case wrong = CASE_OF(NO, WRONG);
    TrialKind kind = TRIAL_KINDS;
    assert_false(tally_needs_repeat(RANGE(&stands, &slow), &slow, &kind));
    assert_true(tally_needs_repeat(RANGE(&forgiven, &slow), &slow, &kind));
    assert_true(tally_needs_repeat(RANGE(&stands, &wrong), &wrong, &kind));
}

TEST(the_full_limit_is_given_until_a_case_has_failed) {
    Case right = CASE_OF(OK);
    Case open = CASE_OF(SLOW);
    Case slow = CASE_OF(NO, SLOW, SLOW);
    assert_false(tally_wants_full_limit(RANGE(&right, &open), RANGE(&right)));
    assert_true(tally_wants_full_limit(RANGE(&right, &open), RANGE(&open)));
    assert_false(tally_wants_full_limit(RANGE(&slow, &open), RANGE(&open)));
    Case unsteady = CASE_OF(WRONG, NO, OK);
    assert_true(tally_wants_full_limit(RANGE(&unsteady, &open), RANGE(&open)));
    assert_false(tally_wants_full_limit(RANGE(&unsteady, &slow, &open), RANGE(&open)));
    assert_ptr_equal(tally_first_slow_tiny_case(RANGE(&right, &open)), &open);
    open.work = TINY_WORK + 1;
    assert_null(tally_first_slow_tiny_case(RANGE(&right, &open)));
}

TEST(the_checked_build_gets_only_cases_that_finished_quickly) {
    Case test = CASE_OF(OK);
    Case unfinished = CASE_OF(SLOW);
    assert_true(tally_suits_checks(&test, SECOND));
    assert_false(tally_suits_checks(&unfinished, SECOND));
    test.trials.of[TRIAL_SHORT].run.time = SECOND / 2;
    assert_false(tally_suits_checks(&test, SECOND));
}

TEST(a_shared_run_gives_only_a_bound) {
    Case shared = CASE_OF(OK, NO, NO, BLANK);
    Case forgiven = CASE_OF(NO, SLOW, OK);
    shared.trials.of[TRIAL_SHORT] =
        (Trial){JUDGE_ACCEPTED, true, .run = {.time = 9, .megabytes = 5}};
    forgiven.trials.of[TRIAL_FULL].run.time = SECOND;
    forgiven.trials.of[TRIAL_REPEAT].run = (Run){.time = 2, .megabytes = 7};
    Tally tally = tally_of(RANGE(&shared, &forgiven));
    assert_true(tally.time.value == 9 && tally.time.is_a_bound);
    assert_true(tally.megabytes.value == 7 && !tally.megabytes.is_a_bound);
    assert_true(tally.finished == 2 && tally.forgiven == 1 && tally.checks_showed_nothing);
    assert_false(tally_of(RANGE(&forgiven)).checks_showed_nothing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_and_the_next_trial_follow_from_the_trials),
        cmocka_unit_test(the_worst_case_is_the_first_of_the_highest_rank),
        cmocka_unit_test(only_a_second_slow_case_under_a_long_limit_saves_the_repeat),
        cmocka_unit_test(one_time_out_that_stands_saves_the_repeats_of_the_others),
        cmocka_unit_test(the_full_limit_is_given_until_a_case_has_failed),
        cmocka_unit_test(the_checked_build_gets_only_cases_that_finished_quickly),
        cmocka_unit_test(a_shared_run_gives_only_a_bound),
    };
    return RUN_TESTS(tests);
}
