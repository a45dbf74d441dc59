#include "server/cli/stress/schedule.h"

#include "server/cli/stress/shrink.h"

enum {
    OVERRUNS_IN_A_LIST = 6, /* its later cases are heavier still */
    COLLISION_PROBES = 48,
    CHECKED_SLOWDOWN = 8, /* at worst, about */
};

/* A run that passed a longer limit than this is confirmed under the short one. */
static const Micros LONGEST_REPEAT = 2 * SECOND;

typedef struct {
    Tester *tester;
    CaseList *list;
    Finding finding;
    bool has_probed;
    /* The heaviest of the first cases runs under the full limit beside step 1. It is in no list. */
    Case *head_start;
    Round head_start_round;
} Schedule;

static JudgeVerdict verdict_so_far(const Schedule *schedule) {
    return schedule->finding.worst != NULL ? case_verdict(schedule->finding.worst) : JUDGE_ACCEPTED;
}

static bool is_decided(const Schedule *schedule) {
    return verdict_in(verdict_so_far(schedule), FAILED) || tester_is_halted(schedule->tester);
}

/* Of cases with the same verdict, the first stands. */
static void consider(Schedule *schedule, Case *test) {
    if (case_verdict(test) > verdict_so_far(schedule) && !tester_is_halted(schedule->tester)) {
        schedule->finding.worst = test;
    }
}

static void swap_results(Case *test) {
    Result plain = test->plain;
    test->plain = test->earlier;
    test->earlier = plain;
}

/* After a failure that did not repeat. A command that keeps its input in a file of a fixed name is
 * right, but fails often beside itself. It then gets one core. A FILE's runs share no folder. */
static bool runs_collide(Schedule *schedule) {
    Tester *tester = schedule->tester;
    RunPool *pool = tester->solution->pool;
    if (schedule->has_probed || tester->solution->path != NULL || pool->width == 1) {
        return false;
    }
    schedule->has_probed = true;
    CaseList probes = list_create(tester->call);
    Supply supply = {series_open(tester->call), COLLISION_PROBES, 1, 0};
    while (list_generate(&probes, &supply)) {
    }
    Round round = {tester_short_limits(tester), .ends_at = FAILED, .overruns = 2};
    if (tester_run(tester, list_cases(&probes), list_count(&probes), &round) != NONE) {
        pool->width = 1;
        schedule->finding.ran_alone = true;
    }
    series_close(&supply.series);
    list_clear(&probes);
    return schedule->finding.ran_alone;
}

/* Step 3. A failure counts only when it has happened twice. */
static void confirm(Schedule *schedule, Case *test) {
    Tester *tester = schedule->tester;
    RunLimits full = tester_full_limits(tester);
    bool took_long = test->plain.run.end == RUN_TOO_SLOW && test->plain.verdict == JUDGE_TIME_OUT &&
                     full.time > LONGEST_REPEAT;
    bool had_company = test->plain.had_company;
    swap_results(test);
    JudgeVerdict again =
        tester_run_alone(tester, test, took_long ? tester_short_limits(tester) : full, false);
    if (took_long && verdict_in(again, PAST_A_LIMIT)) {
        swap_results(test);
    } else if (verdict_in(test->earlier.verdict, FAILED) && verdict_in(again, FINISHED) &&
               !(had_company && (schedule->finding.ran_alone || runs_collide(schedule)))) {
        test->plain.verdict = JUDGE_UNSTEADY;
    }
    consider(schedule, test);
}

/* Runs the cases, up to the first whose verdict ends the round and is confirmed. */
static void run_and_confirm(Schedule *schedule, Case *const *cases, int32_t count, Round round) {
    for (int32_t end = 0; !is_decided(schedule) &&
                          (end = tester_run(schedule->tester, cases, count, &round)) != NONE;) {
        confirm(schedule, cases[end]);
        if (verdict_in(cases[end]->plain.verdict, round.ends_at)) {
            return;
        }
    }
}

static void run_under_short_limit(Schedule *schedule, Case *const *cases, int32_t count) {
    Round round = {tester_short_limits(schedule->tester), .ends_at = FAILED,
                   .overruns = OVERRUNS_IN_A_LIST};
    run_and_confirm(schedule, cases, count, round);
    /* It may hang on the smallest cases only. */
    run_and_confirm(schedule, cases + count - 1, min32(count, 1), round);
}

static void give_head_start(Schedule *schedule) {
    Tester *tester = schedule->tester;
    Case *heaviest = list_cases(schedule->list)[list_count(schedule->list) - 1];
    if (schedule->head_start == NULL && heaviest->work > LIGHT_WORK && tester->quickest > 0 &&
        tester->solution->pool->width > 1 && !is_decided(schedule)) {
        schedule->list->count--;
        schedule->head_start = heaviest;
        schedule->head_start_round = (Round){tester_full_limits(tester), .overruns = ANY_NUMBER};
        tester_start(tester, &heaviest, 1, &schedule->head_start_round);
    }
}

static int32_t count_light(Case *const *cases, int32_t count) {
    while (count > 0 && cases[count - 1]->work > LIGHT_WORK) {
        count--;
    }
    return count;
}

/* Step 1. Each case gets little time, so that slow ones hide no wrong answer. The light ones run as
 * they are made, and the heavy ones last. It leaves the list sorted. */
static void try_all(Schedule *schedule, Supply *supply) {
    Tester *tester = schedule->tester;
    CaseList *list = schedule->list;
    for (int32_t first = 0; !is_decided(schedule) && list_generate(list, supply);
         first = list_count(list)) {
        show_progress("Case %d of %d", supply->made, supply->wanted);
        Case **portion = list_cases(list) + first;
        /* The very first run tells how long the program takes to start. */
        run_and_confirm(schedule, portion, first == 0,
                        (Round){tester_full_limits(tester), .ends_at = FAILED, .overruns = 1});
        run_under_short_limit(schedule, portion, count_light(portion, list_count(list) - first));
        give_head_start(schedule);
    }
    list_sort(list, 0);
    int32_t light = count_light(list_cases(list), list_count(list));
    run_under_short_limit(schedule, list_cases(list) + light, list_count(list) - light);
}

/* Confirms what the checked build found on the case, or looks for the line of its failure. */
static void check_alone(Schedule *schedule, Case *test) {
    Tester *tester = schedule->tester;
    if (!tester_is_halted(tester) && solution_await_checks(tester->solution)) {
        tester_run_alone(tester, test, tester_checked_limits(tester), true);
        consider(schedule, test);
    }
}

/* The checked build runs the cases that the optimised one finished quickly. */
static void check_all(Schedule *schedule, unsigned ends_at) {
    Tester *tester = schedule->tester;
    if (tester_is_halted(tester) || !solution_await_checks(tester->solution)) {
        return;
    }
    show_progress("%s", "Running the checked build");
    Case **cases = list_cases(schedule->list);
    int32_t count = list_count(schedule->list);
    for (int32_t i = 0; i < count; i++) {
        bool is_quick =
            verdict_in(cases[i]->plain.verdict, FINISHED | TAKES(JUDGE_UNSTEADY)) &&
            cases[i]->plain.run.time <= tester_checked_limits(tester).time / CHECKED_SLOWDOWN;
        cases[i]->checked.is_left_out = !is_quick;
    }
    Round round = {tester_checked_limits(tester), true, .ends_at = ends_at,
                   .overruns = OVERRUNS_IN_A_LIST};
    bool has_run = false;
    bool has_worked = false;
    tester_run(tester, cases, count, &round);
    for (int32_t i = 0; i < count; i++) {
        if (cases[i]->checked.verdict == JUDGE_UNDEFINED_BEHAVIOUR &&
            (ends_at == 0 || verdict_so_far(schedule) < JUDGE_UNDEFINED_BEHAVIOUR)) {
            check_alone(schedule, cases[i]);
        }
        has_run |= cases[i]->checked.verdict != JUDGE_PENDING;
        has_worked |= cases[i]->checked.verdict != JUDGE_PENDING &&
                      cases[i]->checked.verdict != JUDGE_TIME_OUT;
    }
    tester->solution->checks = has_run && !has_worked ? CHECKS_FAILED : CHECKS_BUILT;
}

/* Puts a smaller case in the list, after the others. NULL if there is none. */
static Case *shrink_into_list(Schedule *schedule, const Case *failing) {
    Case *small = shrink_case(schedule->tester, failing, &schedule->finding.is_fully_shrunk);
    if (small != NULL) {
        small->number = failing->number;
        small->is_shrunk = true;
    }
    return list_add(schedule->list, small) ? small : NULL;
}

/* Its verdict stands only if the limit that it passed was the full one. */
static void reopen(const Tester *tester, Case *test) {
    RunLimits full = tester_full_limits(tester);
    Result *result = &test->plain;
    if ((result->verdict == JUDGE_TIME_OUT && result->run.limits.time < full.time) ||
        (result->verdict == JUDGE_MEMORY_LIMIT && result->run.limits.megabytes < full.megabytes)) {
        result->verdict = JUDGE_PENDING;
    }
}

static void run_under_full_limit(Schedule *schedule, Case *const *cases, int32_t count) {
    if (!verdict_in(verdict_so_far(schedule), PAST_A_LIMIT)) {
        for (int32_t i = 0; i < count; i++) {
            reopen(schedule->tester, cases[i]);
        }
        run_and_confirm(schedule, cases, count,
                        (Round){tester_full_limits(schedule->tester),
                                .ends_at = FAILED | PAST_A_LIMIT, .overruns = ANY_NUMBER});
    }
}

/* Step 2. A tiny case that is slow shows the cause best, so it goes first. Then the heaviest
 * decides whether the rest are worth the wait, while other cores go on from the lightest. */
static void try_the_rest(Schedule *schedule) {
    CaseList *list = schedule->list;
    int32_t count = list_count(list);
    for (int32_t i = 0; i < count && list_cases(list)[i]->work <= TINY_WORK; i++) {
        Case *slow = list_cases(list)[i];
        if (verdict_in(slow->plain.verdict, PAST_A_LIMIT)) {
            tester_stop(schedule->tester);
            Case *small = shrink_into_list(schedule, slow);
            run_under_full_limit(schedule, small != NULL ? &small : &slow, 1);
            break;
        }
    }
    show_progress("%s", "Giving the heavy cases the full limit");
    if (schedule->head_start != NULL) {
        bool was_added = list_add(list, schedule->head_start);
        schedule->head_start = NULL;
        count = was_added ? list_count(list) : 0;
    }
    Case **cases = list_cases(list);
    if (count > 0) {
        Case *heaviest = cases[count - 1];
        memmove(cases + 1, cases, (size_t)(count - 1) * sizeof(Case *));
        cases[0] = heaviest;
    }
    run_under_full_limit(schedule, cases, count);
}

/* Whoever interrupts gets what there is. */
static void shrink_worst(Schedule *schedule) {
    Tester *tester = schedule->tester;
    Finding *finding = &schedule->finding;
    JudgeVerdict verdict = verdict_so_far(schedule);
    if (!verdict_in(verdict,
                    FAILED | TAKES(JUDGE_UNDEFINED_BEHAVIOUR) | TAKES(JUDGE_PRESENTATION_ERROR))) {
        return;
    }
    for (Case *small = NULL; (small = shrink_into_list(schedule, finding->worst)) != NULL;) {
        if (!tester_is_halted(tester) || !verdict_in(verdict, FAILED)) {
            tester_run_alone(tester, small, tester_full_limits(tester), false);
        }
        if (case_verdict(small) == verdict) {
            finding->worst = small;
            break;
        }
        finding->is_fully_shrunk = false;
        if (!runs_collide(schedule)) {
            break;
        }
    }
    finding->is_shrunk = true;
}

/* Runs what the report needs beside the verdict. */
static void gather_evidence(Schedule *schedule) {
    Tester *tester = schedule->tester;
    Case *worst = schedule->finding.worst;
    JudgeVerdict verdict = verdict_so_far(schedule);
    if (verdict >= JUDGE_MEMORY_LIMIT || (verdict == JUDGE_TIME_OUT && worst->work <= LIGHT_WORK)) {
        check_alone(schedule, worst);
    }
    Culprit culprit = verdict == JUDGE_WRONG_ANSWER ? case_culprit(worst) : (Culprit){0};
    if (culprit.index > 0 && culprit.instance != NULL && span_length(culprit.line) > 0) {
        Case *alone = case_create(tester->call, 0);
        schedule->finding.passes_alone =
            alone != NULL && case_add_instance(alone, culprit.instance) &&
            tester_run_alone(tester, alone, tester_full_limits(tester), false) == JUDGE_ACCEPTED;
        case_destroy(alone);
    }
}

static int32_t count_finished(const CaseList *list) {
    int32_t finished = 0;
    for (int32_t i = 0; i < list_count(list); i++) {
        const Case *test = list_cases(list)[i];
        finished += verdict_in(test->plain.verdict, FINISHED) && !test->is_shrunk ? test->count : 0;
    }
    return finished;
}

Finding schedule_search(Tester *tester, CaseList *list, int32_t puzzles, int32_t most_in_a_case) {
    Schedule schedule = {.tester = tester, .list = list, .finding = {.puzzles = puzzles}};
    Supply supply = {series_open(tester->call), puzzles, most_in_a_case, 0};
    try_all(&schedule, &supply);
    series_close(&supply.series);
    if (!is_decided(&schedule)) {
        check_all(&schedule, TAKES(JUDGE_UNDEFINED_BEHAVIOUR));
        try_the_rest(&schedule);
    }
    tester_stop(tester);
    case_destroy(schedule.head_start);
    list_sort(list, 0);
    if (verdict_so_far(&schedule) == JUDGE_ACCEPTED) {
        check_all(&schedule, TAKES(JUDGE_UNDEFINED_BEHAVIOUR));
    }
    for (int32_t i = 0; i < list_count(list) && verdict_so_far(&schedule) == JUDGE_ACCEPTED; i++) {
        if (list_cases(list)[i]->plain.verdict == JUDGE_PRESENTATION_ERROR) {
            confirm(&schedule, list_cases(list)[i]);
        }
    }
    schedule.finding.finished = count_finished(list);
    shrink_worst(&schedule);
    gather_evidence(&schedule);
    return schedule.finding;
}

Finding schedule_given(Tester *tester, CaseList *list, bool keeps_prints) {
    Schedule schedule = {.tester = tester, .list = list};
    Round round = {tester_full_limits(tester), .keeps_prints = keeps_prints,
                   .overruns = ANY_NUMBER};
    show_progress("Running %d inputs", list_count(list));
    tester_run(tester, list_cases(list), list_count(list), &round);
    for (int32_t i = 0; i < list_count(list) && !tester_is_halted(tester); i++) {
        Case *test = list_cases(list)[i];
        schedule.finding.puzzles += test->count;
        if (test->plain.verdict != JUDGE_ACCEPTED) {
            confirm(&schedule, test);
        }
    }
    check_all(&schedule, 0);
    schedule.finding.finished = count_finished(list);
    gather_evidence(&schedule);
    return schedule.finding;
}
