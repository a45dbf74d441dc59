#include "server/cli/stress/tester.h"

#include "server/cli/stress/excerpt.h"

#include <stdarg.h>
#include <unistd.h>

enum {
    OVERRUNS_IN_A_WAIT = 5, /* an idle run takes about that many times as long as a slow one */
    CHECKED_MEGABYTES = 2048,
    MOST_IN_A_BATCH = 24,
    WORK_OF_A_BATCH = 2 * LIGHT_WORK, /* so that it stays within the short limit */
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

/* On a machine with little memory for its cores, fewer run at once. */
static int64_t share_of_memory(const Tester *tester, int64_t wanted) {
    const RunPool *pool = tester->solution->pool;
    return min64(min64(wanted, pool->megabytes), max64(pool_share(pool), 256));
}

/* A short trial gets the time that the program takes to start and a little more, and as much memory
 * as every core can have at once. The checked build is slower and larger. */
Round tester_round(const Tester *tester, TrialKind kind) {
    RunLimits limits = rules_run_limits(&tester->solution->rules);
    if (kind == TRIAL_SHORT || kind == TRIAL_WITHOUT_CALLS) {
        limits.time = min64(limits.time, 2 * tester->quickest + SHORT_TIME);
        limits.megabytes = share_of_memory(tester, limits.megabytes);
    } else if (trial_is_checked(kind)) {
        limits.time = 16 * tester->quickest + 4 * SHORT_TIME;
        limits.megabytes = share_of_memory(tester, CHECKED_MEGABYTES);
    }
    return (Round){kind, limits, .overruns = ANY_NUMBER};
}

static bool is_waiting(const Round *round, const Case *test) {
    return !test->is_running && trials_lack(&test->trials, round->kind);
}

static bool may_share_a_run(const Tester *tester, const Round *round, const Case *test) {
    const Solution *solution = tester->solution;
    return round->kind == TRIAL_SHORT && solution->program.is_harness &&
           solution->rules.language->batches && is_waiting(round, test) &&
           test->work <= LIGHT_WORK && !test->needs_own_run;
}

/* The first case, with those after it that may share its run. */
static CaseRange choose_batch(const Tester *tester, const Round *round, CaseRange range) {
    int32_t count = 0;
    int64_t work = 0;
    while (count < min32(MOST_IN_A_BATCH, range.count) && work < WORK_OF_A_BATCH &&
           may_share_a_run(tester, round, range.cases[count])) {
        work += range.cases[count]->work;
        count++;
    }
    return range_before(range, max32(count, 1));
}

static void mark_running(CaseRange batch, bool is_running) {
    for (int32_t i = 0; i < batch.count; i++) {
        batch.cases[i]->is_running = is_running;
    }
}

static void halt_at_no_start(Tester *tester, const Run *run) {
    if (!tester->cannot_start) {
        tester->cannot_start = true;
        solution_explain_no_start(tester->solution, run);
    }
}

static const Program *program_for(const Solution *solution, TrialKind kind) {
    if (kind == TRIAL_WITHOUT_CALLS) {
        return &solution->without_calls;
    }
    return trial_is_checked(kind) ? &solution->checked : &solution->program;
}

/* False if there is no room for a run now. */
static bool start_batch(Tester *tester, const Round *round, CaseRange batch) {
    Solution *solution = tester->solution;
    int32_t slot = pool_free_slot(solution->pool, round->limits);
    if (slot == NONE || tester_is_halted(tester)) {
        return false;
    }
    Text input = text_create(tester->call->arena.budget);
    for (int32_t i = 0; i < batch.count; i++) {
        case_write(batch.cases[i], tester->as_json && !solution->program.is_harness, &input);
    }
    const Program *program = program_for(solution, round->kind);
    if (input.failed) {
        call_out_of_memory(tester->call);
    } else if (pool_start(solution->pool, slot, program, text_span(&input), round->limits)) {
        tester->batches[slot] = batch;
        mark_running(batch, true);
    } else {
        halt_at_no_start(tester, pool_run_of(solution->pool, slot));
    }
    text_release(&input);
    return true;
}

/* The only place that writes a trial. */
static void record(Tester *tester, const Round *round, Case *test, Run run, bool is_shared) {
    const Rules *rules = &tester->solution->rules;
    Span expected = text_span(&test->expected);
    bool is_checked = trial_is_checked(round->kind);
    JudgeVerdict verdict =
        is_checked ? judge_checked_run(rules, expected, &run) : judge_run(rules, expected, &run);
    bool finished = verdict_in(verdict, FINISHED);
    if (finished && !is_checked && (tester->quickest == 0 || run.time < tester->quickest)) {
        tester->quickest = max64(run.time, 1);
    }
    Text printed = text_create(tester->call->arena.budget);
    text_add_span(&printed, run.output);
    if (!finished || round->keeps_prints) {
        text_add_span(&printed, run.prints);
    }
    if (printed.failed) {
        text_release(&printed);
        call_out_of_memory(tester->call);
        return;
    }
    Span kept = text_span(&printed);
    run.output = (Span){kept.start, kept.start + span_length(run.output)};
    run.prints = (Span){run.output.end, kept.end};
    test->trials.of[round->kind] = (Trial){verdict, is_shared, run, printed};
}

/* Within the limits, each whole line is the answer to its case, and a case with none runs again. */
static void settle_shared_run(Tester *tester, const Round *round, CaseRange batch, const Run *run,
                              Span lines) {
    Run each = {.end = RUN_EXITED,
                .limits = run->limits,
                .time = run->time,
                .megabytes = run->megabytes,
                .prints = span_of("")};
    for (int32_t i = 0; i < batch.count; i++) {
        each.output = line_take(&lines);
        if (run_passed_a_limit(run)) {
            batch.cases[i]->needs_own_run = true;
        } else if (span_length(each.output) > 0) {
            record(tester, round, batch.cases[i], each, true);
        }
    }
}

static void settle(Tester *tester, Round *round, CaseRange batch, const Run *run) {
    mark_running(batch, false);
    if (run->end == RUN_CANCELLED) {
        return;
    }
    if (run->end == RUN_NOT_STARTED && !trial_is_checked(round->kind)) {
        halt_at_no_start(tester, run);
        return;
    }
    const char *last_line_end = memrchr(run->output.start, '\n', span_length(run->output));
    Span lines = {run->output.start, last_line_end != NULL ? last_line_end : run->output.start};
    if (batch.count > 1 && !span_is_blank(lines)) {
        settle_shared_run(tester, round, batch, run, lines);
        return;
    }
    /* With no answer yet, only the first case of a batch has run. */
    record(tester, round, batch.cases[0], *run, false);
    if (run_passed_a_limit(run)) {
        round->overruns -= run->end == RUN_WAITED ? OVERRUNS_IN_A_WAIT : 1;
    }
}

/* The index of the first case whose trial ends the round, or the count. */
static int32_t find_end(CaseRange range, const Round *round) {
    int32_t end = 0;
    while (end < range.count &&
           !verdict_in(range.cases[end]->trials.of[round->kind].verdict, round->ends_at)) {
        end++;
    }
    return end;
}

static void fill_slots(Tester *tester, const Round *round, CaseRange wanted) {
    bool has_room = true;
    for (int32_t i = 0; has_room && i < wanted.count; i++) {
        if (is_waiting(round, wanted.cases[i])) {
            CaseRange batch = choose_batch(tester, round, range_from(wanted, i));
            has_room = start_batch(tester, round, batch);
        }
    }
}

static void cancel_the_unwanted(const Tester *tester, CaseRange wanted) {
    const RunPool *pool = tester->solution->pool;
    for (int32_t slot = 0; slot < MOST_SLOTS; slot++) {
        if (pool->supervisors[slot] != 0 &&
            tester->batches[slot].cases - wanted.cases >= wanted.count) {
            kill(pool->supervisors[slot], SUPERVISOR_CANCEL);
        }
    }
}

int32_t tester_run(Tester *tester, CaseRange range, Round *round) {
    RunPool *pool = tester->solution->pool;
    for (;;) {
        int32_t end = find_end(range, round);
        bool gives_up = round->overruns <= 0 || tester_is_halted(tester);
        CaseRange wanted = range_before(range, gives_up ? 0 : end);
        cancel_the_unwanted(tester, wanted);
        fill_slots(tester, round, wanted);
        int32_t slot = pool_wait(pool, 0, MOST_SLOTS - 1);
        if (slot == NONE) {
            return end < range.count && !tester_is_halted(tester) ? end : NONE;
        }
        settle(tester, round, tester->batches[slot], pool_run_of(pool, slot));
    }
}

void tester_run_one(Tester *tester, Case *test, TrialKind kind) {
    Round round = tester_round(tester, kind);
    round.keeps_prints = true;
    tester_run(tester, (CaseRange){&test, 1}, &round);
}
