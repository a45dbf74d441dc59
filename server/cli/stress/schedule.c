#include "server/cli/stress/schedule.h"

#include "server/cli/stress/shrink.h"

enum {
    OVERRUNS_IN_A_LIST = 4, /* its later cases are heavier still */
    SIDE_BY_SIDE = 2,
};

typedef struct {
    Tester *tester;
    Suite *suite;
} Schedule;

static CaseRange all_cases(const Schedule *schedule) {
    return suite_cases(schedule->suite);
}

static JudgeVerdict verdict_of(const Case *worst) {
    return worst != NULL ? case_verdict(worst) : JUDGE_ACCEPTED;
}

static bool has_found(const Schedule *schedule, unsigned verdicts) {
    return verdict_in(verdict_of(tally_worst(all_cases(schedule))), verdicts);
}

static bool is_decided(const Schedule *schedule) {
    return has_found(schedule, FAILED) || tester_is_halted(schedule->tester);
}

/* False if the case needed no repeat. */
static bool repeat(const Schedule *schedule, Case *test) {
    TrialKind kind = TRIAL_REPEAT;
    if (test == NULL || tester_is_halted(schedule->tester) ||
        !tally_needs_repeat(all_cases(schedule), test, &kind)) {
        return false;
    }
    tester_run_one(schedule->tester, test, kind);
    return true;
}

/* Repeats the worst failure, until one stands or none is left. */
static void confirm(const Schedule *schedule) {
    while (repeat(schedule, tally_worst(all_cases(schedule)))) {
    }
}

/* If the failure that ends the round does not stand, the round goes on. */
static void run_round(const Schedule *schedule, CaseRange range, Round round) {
    while (!is_decided(schedule) && !has_found(schedule, round.ends_at)) {
        int32_t end = tester_run(schedule->tester, range, &round);
        confirm(schedule);
        if (end == NONE) {
            return;
        }
        range = range_from(range, end + 1);
    }
}

static void give_short_limit(const Schedule *schedule, CaseRange range) {
    Round round = tester_round(schedule->tester, TRIAL_SHORT);
    round.ends_at = FAILED;
    round.overruns = OVERRUNS_IN_A_LIST;
    run_round(schedule, range, round);
}

/* A run that passes the full limit is a long wait, so it stops at two, or at one on one core. */
static void give_full_limit(const Schedule *schedule, CaseRange range) {
    Round round = tester_round(schedule->tester, TRIAL_FULL);
    round.ends_at = FAILED;
    round.overruns = min32(SIDE_BY_SIDE, schedule->tester->solution->pool->width);
    while (tally_wants_full_limit(all_cases(schedule), range) &&
           !tester_is_halted(schedule->tester)) {
        run_round(schedule, range, round);
    }
}

/* Step 1. Each case gets little time, so that slow ones hide no wrong answer. The light ones run as
 * they are made, and the heavy ones last. */
static void try_all_briefly(const Schedule *schedule, Supply *supply) {
    CaseRange portion = supply_next(supply, schedule->suite);
    /* The first runs tell how long the program takes to start. */
    give_full_limit(schedule, range_before(portion, SIDE_BY_SIDE));
    while (portion.count > 0) {
        show_progress("Case %d of %d", supply->made, supply->wanted);
        CaseRange light = range_before(portion, range_count_up_to(portion, LIGHT_WORK));
        give_short_limit(schedule, light);
        /* It may hang on the smallest cases only. */
        give_short_limit(schedule, range_from(light, max32(light.count - 1, 0)));
        if (is_decided(schedule)) {
            return;
        }
        portion = supply_next(supply, schedule->suite);
    }
    CaseRange all = all_cases(schedule);
    range_sort(all);
    give_short_limit(schedule, range_from(all, range_count_up_to(all, LIGHT_WORK)));
}

/* Adds a smaller case to the suite, if it finds one that fails in the same way. */
static Case *shrink(const Schedule *schedule, const Case *failing, JudgeVerdict verdict,
                    bool *is_complete) {
    Case *small = shrink_case(schedule->tester, failing, verdict, is_complete);
    return suite_add(schedule->suite, small) ? small : NULL;
}

/* Step 2. A tiny case that is slow shows the cause best, so those go first, the least of them made
 * smaller still. Then the heaviest decide whether the rest are worth the wait. */
static void try_the_rest_in_full(const Schedule *schedule) {
    CaseRange all = all_cases(schedule);
    if (!tally_wants_full_limit(all, all)) {
        return;
    }
    const Case *slow = tally_first_slow_tiny_case(all);
    if (slow != NULL) {
        bool is_complete = false;
        shrink(schedule, slow, slow->trials.of[TRIAL_SHORT].verdict, &is_complete);
        all = all_cases(schedule);
        range_sort(all);
    }
    Suite picked = suite_create(schedule->tester->call);
    for (int32_t i = 0; i < all.count; i++) {
        suite_borrow(&picked, all.cases[i]);
    }
    CaseRange order = suite_cases(&picked);
    range_reverse(range_from(order, range_count_up_to(order, TINY_WORK)));
    show_progress("%s", "Giving the heavy cases the full limit");
    give_full_limit(schedule, order);
    vector_release(&picked);
}

static bool has_checks(const Schedule *schedule) {
    return !tester_is_halted(schedule->tester) && solution_await_checks(schedule->tester->solution);
}

/* The cases for step 3, borrowed. */
static Suite pick_for_checks(const Schedule *schedule, const Round *round) {
    CaseRange all = all_cases(schedule);
    Suite picked = suite_create(schedule->tester->call);
    for (int32_t i = 0; i < all.count; i++) {
        if (tally_suits_checks(all.cases[i], round->limits.time)) {
            suite_borrow(&picked, all.cases[i]);
        }
    }
    return picked;
}

/* Step 3. The checked build runs the cases that the optimised one finished quickly. */
static void try_the_checked_build(const Schedule *schedule) {
    if (is_decided(schedule) || !has_checks(schedule)) {
        return;
    }
    Round round = tester_round(schedule->tester, TRIAL_CHECKED);
    round.ends_at = TAKES(JUDGE_UNDEFINED_BEHAVIOUR);
    round.overruns = OVERRUNS_IN_A_LIST;
    Suite picked = pick_for_checks(schedule, &round);
    show_progress("%s", "Running the checked build");
    run_round(schedule, suite_cases(&picked), round);
    vector_release(&picked);
}

/* Whoever interrupts gets what there is. */
static void shrink_worst(const Schedule *schedule, Finding *finding) {
    JudgeVerdict verdict = verdict_of(finding->worst);
    if (!verdict_in(verdict,
                    FAILED | TAKES(JUDGE_UNDEFINED_BEHAVIOUR) | TAKES(JUDGE_PRESENTATION_ERROR))) {
        return;
    }
    finding->is_shrunk = true;
    Case *small = shrink(schedule, finding->worst, verdict, &finding->is_fully_shrunk);
    if (small == NULL) {
        return;
    }
    tester_run_one(schedule->tester, small, TRIAL_FULL);
    repeat(schedule, small);
    if (case_verdict(small) == verdict) {
        finding->worst = small;
    } else {
        finding->is_fully_shrunk = false;
    }
}

/* Whether the first wrong puzzle of an input is right when it is the only one. */
static bool passes_alone(Tester *tester, const Case *wrong) {
    Culprit culprit = case_culprit(wrong);
    if (culprit.index == 0 || culprit.instance == NULL || span_length(culprit.line) == 0) {
        return false;
    }
    Case *alone = case_create(tester->call, 0);
    bool passes = false;
    if (alone != NULL && case_add_instance(alone, culprit.instance)) {
        tester_run_one(tester, alone, TRIAL_FULL);
        passes = case_verdict(alone) == JUDGE_ACCEPTED;
    }
    case_destroy(alone);
    return passes;
}

/* Runs what the report needs beside the verdict. The checked build may find the failure's line. */
static void gather_evidence(const Schedule *schedule, Finding *finding) {
    JudgeVerdict verdict = verdict_of(finding->worst);
    bool may_have_a_line = verdict >= JUDGE_MEMORY_LIMIT ||
                           (verdict == JUDGE_TIME_OUT && finding->worst->work <= LIGHT_WORK);
    if (may_have_a_line && has_checks(schedule)) {
        tester_run_one(schedule->tester, finding->worst, TRIAL_CHECKED_REPEAT);
    }
    if (verdict_in(verdict, FAILED | PAST_A_LIMIT) &&
        schedule->tester->solution->top_level.calls_solution) {
        tester_run_one(schedule->tester, finding->worst, TRIAL_WITHOUT_CALLS);
    }
    if (verdict == JUDGE_WRONG_ANSWER) {
        finding->passes_alone = passes_alone(schedule->tester, finding->worst);
    }
}

static Finding find(const Schedule *schedule, int32_t puzzles) {
    CaseRange all = all_cases(schedule);
    return (Finding){.worst = tally_worst(all), .puzzles = puzzles, .tally = tally_of(all)};
}

Finding schedule_search(Tester *tester, Suite *suite, Supply *supply) {
    Schedule schedule = {tester, suite};
    try_all_briefly(&schedule, supply);
    try_the_rest_in_full(&schedule);
    try_the_checked_build(&schedule);
    confirm(&schedule);
    Finding finding = find(&schedule, supply->wanted);
    shrink_worst(&schedule, &finding);
    gather_evidence(&schedule, &finding);
    return finding;
}

static void run_and_repeat_each(const Schedule *schedule, CaseRange range, Round round) {
    tester_run(schedule->tester, range, &round);
    for (int32_t i = 0; i < range.count; i++) {
        repeat(schedule, range.cases[i]);
    }
}

Finding schedule_given(Tester *tester, Suite *suite, bool keeps_prints) {
    Schedule schedule = {tester, suite};
    CaseRange all = all_cases(&schedule);
    Round round = tester_round(tester, TRIAL_FULL);
    round.keeps_prints = keeps_prints;
    show_progress("Running %d inputs", all.count);
    run_and_repeat_each(&schedule, all, round);
    if (has_checks(&schedule)) {
        round = tester_round(tester, TRIAL_CHECKED);
        round.overruns = OVERRUNS_IN_A_LIST;
        Suite picked = pick_for_checks(&schedule, &round);
        run_and_repeat_each(&schedule, suite_cases(&picked), round);
        vector_release(&picked);
    }
    int32_t puzzles = 0;
    for (int32_t i = 0; i < all.count; i++) {
        puzzles += all.cases[i]->count;
    }
    Finding finding = find(&schedule, puzzles);
    gather_evidence(&schedule, &finding);
    return finding;
}
