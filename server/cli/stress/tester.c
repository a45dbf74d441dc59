#include "server/cli/stress/tester.h"

#include "server/cli/stress/excerpt.h"

#include <stdarg.h>
#include <unistd.h>

enum {
    OVERRUNS_IN_A_WAIT = 5, /* an idle run takes about that many times as long as a slow one */
    CHECKED_MEGABYTES = 2048,
};

static const Micros SHORT_TIME = 400 * MILLISECOND;

void show_progress(const char *format, ...) {
    if (isatty(STDERR_FILENO)) {
        va_list arguments;
        va_start(arguments, format);
        fputs("\r\033[K", stderr);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
    }
}

bool tester_is_halted(const Tester *tester) {
    return tester->solution->pool->interruption != 0 || tester->cannot_start ||
           tester->call->problem.code != PROBLEM_NONE;
}

RunLimits tester_full_limits(const Tester *tester) {
    return rules_run_limits(&tester->solution->rules);
}

/* On a machine with little memory for its cores, fewer run at once. */
static int64_t share_of_memory(const Tester *tester, int64_t wanted) {
    const RunPool *pool = tester->solution->pool;
    return min64(min64(wanted, pool->megabytes), max64(pool_share(pool), 256));
}

RunLimits tester_short_limits(const Tester *tester) {
    RunLimits full = tester_full_limits(tester);
    return (RunLimits){min64(full.time, 2 * tester->quickest + SHORT_TIME),
                       share_of_memory(tester, full.megabytes)};
}

RunLimits tester_checked_limits(const Tester *tester) {
    return (RunLimits){16 * tester->quickest + 4 * SHORT_TIME,
                       share_of_memory(tester, CHECKED_MEGABYTES)};
}

static bool is_waiting(const Round *round, Case *test) {
    const Result *result = round_result(round, test);
    return result->verdict == JUDGE_PENDING && !result->is_running && !result->is_left_out;
}

static bool may_share_a_run(const Tester *tester, const Round *round, Case *test) {
    const Solution *solution = tester->solution;
    return solution->program.is_harness && solution->rules.language->batches &&
           !round->keeps_prints && is_waiting(round, test) && test->work <= LIGHT_WORK;
}

static void note_no_start(Tester *tester, const Round *round, const Run *run) {
    if (run->end == RUN_NOT_STARTED && !round->is_checked && !tester->cannot_start) {
        tester->cannot_start = true;
        solution_explain_no_start(tester->solution, run);
    }
}

bool tester_start(Tester *tester, Case *const *cases, int32_t count, Round *round) {
    Solution *solution = tester->solution;
    int32_t slot = pool_free_slot(solution->pool, round->limits);
    if (slot == NONE || tester_is_halted(tester)) {
        return false;
    }
    Batch batch = {round, 1, {cases[0]}};
    while (batch.count < min32(MOST_IN_A_BATCH, count) &&
           may_share_a_run(tester, round, cases[0]) &&
           may_share_a_run(tester, round, cases[batch.count])) {
        batch.cases[batch.count] = cases[batch.count];
        batch.count++;
    }
    Text input = text_create(tester->call->arena.budget);
    for (int32_t i = 0; i < batch.count; i++) {
        case_write(cases[i], tester->as_json && !solution->program.is_harness, &input);
    }
    const Program *program = round->is_checked ? &solution->checked : &solution->program;
    if (input.failed) {
        call_out_of_memory(tester->call);
    } else if (!pool_start(solution->pool, slot, program, text_span(&input), round->limits)) {
        note_no_start(tester, &(Round){0}, pool_run_of(solution->pool, slot));
    }
    for (int32_t i = 0; i < batch.count && !tester_is_halted(tester); i++) {
        round_result(round, cases[i])->is_running = true;
        round_result(round, cases[i])->had_company = solution->pool->width > 1;
    }
    tester->batches[slot] = batch;
    text_release(&input);
    return true;
}

static void record(Tester *tester, Round *round, Case *test, Run run) {
    const Rules *rules = &tester->solution->rules;
    Result *result = round_result(round, test);
    Span expected = text_span(&test->expected);
    result->verdict = round->is_checked ? judge_checked_run(rules, expected, &run)
                                        : judge_run(rules, expected, &run);
    bool finished = verdict_in(result->verdict, FINISHED);
    if (finished && !round->is_checked) {
        tester->peak = (RunLimits){max64(tester->peak.time, run.time),
                                   max64(tester->peak.megabytes, run.megabytes)};
    } else if (verdict_in(result->verdict, PAST_A_LIMIT)) {
        round->overruns -= run.end == RUN_WAITED ? OVERRUNS_IN_A_WAIT : 1;
    }
    text_release(&result->printed);
    text_add_span(&result->printed, run.output);
    text_add_span(&result->printed, finished && !round->keeps_prints ? span_of("") : run.prints);
    Span kept = text_span(&result->printed);
    if (result->printed.failed) {
        result->verdict = JUDGE_PENDING;
        call_out_of_memory(tester->call);
    } else {
        run.output = (Span){kept.start, kept.start + span_length(run.output)};
        run.prints = (Span){run.output.end, kept.end};
        result->run = run;
    }
}

/* Each line of a batch counts as the run of its case. How the batch ended is the first case's doing
 * if there is no line; else whichever has none runs again. */
static void settle(Tester *tester, const Batch *batch, Run run) {
    Round *round = batch->round;
    for (int32_t i = 0; i < batch->count; i++) {
        round_result(round, batch->cases[i])->is_running = false;
    }
    note_no_start(tester, round, &run);
    const char *end = memrchr(run.output.start, '\n', span_length(run.output));
    if (batch->count == 1 || end == NULL) {
        record(tester, round, batch->cases[0], run);
        if (!round->is_checked && verdict_in(batch->cases[0]->plain.verdict, FINISHED) &&
            (tester->quickest == 0 || run.time < tester->quickest)) {
            tester->quickest = max64(run.time, 1);
        }
        return;
    }
    Span lines = {run.output.start, end + 1};
    Run each = {.limits = run.limits,
                .time = run.time / (lines_count(lines) + 1),
                .megabytes = run.megabytes <= run.limits.megabytes ? run.megabytes : 0,
                .prints = span_of("")};
    for (int32_t i = 0; i < batch->count && lines.start < lines.end; i++) {
        each.output = line_take(&lines);
        record(tester, round, batch->cases[i], each);
    }
}

/* False if no run was going on. */
static bool await_run(Tester *tester) {
    int32_t slot = pool_wait(tester->solution->pool, 0, MOST_SLOTS - 1);
    if (slot != NONE) {
        settle(tester, &tester->batches[slot], *pool_run_of(tester->solution->pool, slot));
    }
    return slot != NONE;
}

/* Cancels the run that begins with this case, or every run for NULL. */
static void cancel(const Tester *tester, const Case *first) {
    const RunPool *pool = tester->solution->pool;
    for (int32_t slot = 0; slot < MOST_SLOTS; slot++) {
        if (pool->supervisors[slot] != 0 &&
            (first == NULL || tester->batches[slot].cases[0] == first)) {
            kill(pool->supervisors[slot], SUPERVISOR_CANCEL);
        }
    }
}

void tester_stop(Tester *tester) {
    cancel(tester, NULL);
    while (await_run(tester)) {
    }
}

int32_t tester_run(Tester *tester, Case *const *cases, int32_t count, Round *round) {
    for (;;) {
        int32_t end = 0;
        while (end < count &&
               !verdict_in(round_result(round, cases[end])->verdict, round->ends_at)) {
            end++;
        }
        /* No case from here on need run. */
        int32_t cutoff = round->overruns <= 0 || tester_is_halted(tester) ? 0 : end;
        bool is_busy = false;
        for (int32_t i = 0, has_room = true; i < count; i++) {
            if (i < cutoff && has_room && is_waiting(round, cases[i])) {
                has_room = tester_start(tester, cases + i, cutoff - i, round);
                is_busy = true;
            } else if (round_result(round, cases[i])->is_running) {
                is_busy = true;
                if (i >= cutoff) {
                    cancel(tester, cases[i]);
                }
            }
        }
        if (!is_busy) {
            return end < count && !tester_is_halted(tester) ? end : NONE;
        }
        await_run(tester);
    }
}

JudgeVerdict tester_run_alone(Tester *tester, Case *test, RunLimits limits, bool is_checked) {
    Round round = {limits, is_checked, .keeps_prints = true, .overruns = ANY_NUMBER};
    tester_stop(tester);
    Result *result = round_result(&round, test);
    result->verdict = JUDGE_PENDING;
    result->is_left_out = false;
    tester_run(tester, &test, 1, &round);
    return tester_is_halted(tester) ? JUDGE_PENDING : result->verdict;
}
