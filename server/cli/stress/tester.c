#include "server/cli/stress/tester.h"

#include "server/cli/stress/excerpt.h"

#include <stdarg.h>
#include <unistd.h>

enum {
    BATCH_TRIALS = 24,
    WEIGHT_OF_A_WAIT = 5, /* it takes about that many times as long as a slow run */
};

static const Micros PATIENCE = 400 * MILLISECOND;

/* The trials of one run. Starting an interpreter costs far more than a light case does. */
typedef struct {
    int32_t first;
    int32_t count;
} Batch;

typedef struct {
    Tester *tester;
    Trial *const *trials;
    int32_t count;
    Round round;
    Batch batches[MOST_SLOTS];
} Heat;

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
    return tester->pool->interruption != 0 || tester->start_error != 0 ||
           tester->call->problem.code != PROBLEM_NONE;
}

Micros tester_patience(const Tester *tester) {
    Micros start = tester->quickest != NEVER ? tester->quickest : 0;
    return min64(tester->solution->limit, 2 * start + PATIENCE);
}

static int32_t weight_of(const Run *run) {
    return run->end == RUN_WAITED ? WEIGHT_OF_A_WAIT : 1;
}

/* No trial from there on need run. */
static int32_t find_horizon(const Heat *heat) {
    const Round *round = &heat->round;
    if (tester_is_halted(heat->tester) ||
        (round->most_stalled > 0 && heat->tester->stalled >= round->most_stalled)) {
        return 0;
    }
    for (int32_t i = 0, in_a_row = 0; i < heat->count; i++) {
        const Trial *trial = heat->trials[i];
        in_a_row = trial->outcome == TRIAL_TOO_SLOW ? in_a_row + weight_of(trial->run) : 0;
        if ((round->ends_at & TAKES(trial->outcome)) != 0 ||
            (round->most_in_a_row > 0 && in_a_row >= round->most_in_a_row)) {
            return i;
        }
    }
    return heat->count;
}

static bool may_share_a_run(const Heat *heat, const Trial *trial) {
    const Solution *solution = heat->tester->solution;
    return solution->program.is_harness && solution->language->batches &&
           trial->outcome == TRIAL_WAITING && trial->work <= LIGHT_WORK && trial->slow_runs == 0;
}

static void launch(Heat *heat, int32_t slot, int32_t first, int32_t horizon) {
    Tester *tester = heat->tester;
    Trial *const *trials = heat->trials + first;
    Batch *batch = &heat->batches[slot];
    *batch = (Batch){first, 1};
    while (batch->count < min32(BATCH_TRIALS, horizon - first) &&
           may_share_a_run(heat, trials[0]) && may_share_a_run(heat, trials[batch->count])) {
        batch->count++;
    }
    Text input = text_create(tester->call->arena.budget);
    for (int32_t i = 0; i < batch->count; i++) {
        trial_write(trials[i], tester->as_json && !tester->solution->program.is_harness, &input);
    }
    if (input.failed) {
        call_out_of_memory(tester->call);
    } else if (!pool_start(tester->pool, slot, &tester->solution->program, text_span(&input),
                           heat->round.limit)) {
        tester->start_error = tester->pool->runs[slot].code;
    }
    for (int32_t i = 0; i < batch->count && !tester_is_halted(tester); i++) {
        trials[i]->outcome = TRIAL_RUNNING;
    }
    text_release(&input);
}

static void record(const Heat *heat, Trial *trial, const Run *run) {
    Tester *tester = heat->tester;
    trial->outcome = trial_judge(trial, run, tester->solution->limit);
    if (trial->outcome == TRIAL_PASSED) {
        tester->quickest = min64(tester->quickest, run->time);
        tester->slowest = max64(tester->slowest, run->time);
    } else if (trial->outcome == TRIAL_TOO_SLOW) {
        trial->slow_runs++;
        tester->stalled += weight_of(run);
    }
    bool matters = trial->outcome != TRIAL_PASSED || heat->count == 1;
    if (matters && trial->outcome != TRIAL_WAITING && !trial_keep_run(trial, run)) {
        trial->outcome = TRIAL_WAITING;
    }
}

/* Each line of a batch counts as the run of its trial. How the batch ended is the first trial's
 * doing if there is no line; else whichever has none runs again. */
static void settle(const Heat *heat, Batch batch, Run *run) {
    Trial *const *trials = heat->trials + batch.first;
    for (int32_t i = 0; i < batch.count; i++) {
        trials[i]->outcome = TRIAL_WAITING;
    }
    heat->tester->start_error = run->end == RUN_NOT_STARTED ? run->code : heat->tester->start_error;
    heat->tester->spent += run->time / heat->tester->pool->width;
    const char *end = memrchr(run->output, '\n', run->output_length);
    if (batch.count == 1 || end == NULL) {
        record(heat, trials[0], run);
        return;
    }
    Span lines = {run->output, end + 1};
    run->end = RUN_EXITED;
    run->code = 0;
    run->error_length = 0;
    run->time /= lines_count(lines) + 1;
    for (int32_t i = 0; i < batch.count && lines.start < lines.end; i++) {
        Span line = line_take(&lines);
        run->output_length = span_length(line);
        memmove(run->output, line.start, run->output_length);
        record(heat, trials[i], run);
    }
}

int32_t tester_run(Tester *tester, Trial *const *trials, int32_t count, Round round) {
    Pool *pool = tester->pool;
    Heat heat = {tester, trials, count, round, {{0}}};
    for (;;) {
        int32_t horizon = find_horizon(&heat);
        for (int32_t i = 0; i < horizon && pool_free_slot(pool) != NONE; i++) {
            if (trials[i]->outcome == TRIAL_WAITING && !tester_is_halted(tester)) {
                launch(&heat, pool_free_slot(pool), i, horizon);
            }
        }
        for (int32_t slot = 0; slot < pool->width; slot++) {
            if (pool->keepers[slot] != 0 && heat.batches[slot].first >= horizon) {
                pool_cancel(pool, slot);
            }
        }
        int32_t slot = pool_wait(pool);
        if (slot == NONE) {
            break;
        }
        settle(&heat, heat.batches[slot], &pool->runs[slot]);
    }
    for (int32_t i = 0; i < count && !tester_is_halted(tester); i++) {
        if ((round.ends_at & TAKES(trials[i]->outcome)) != 0) {
            return i;
        }
    }
    return NONE;
}

Outcome tester_run_alone(Tester *tester, Trial *trial) {
    trial->outcome = TRIAL_WAITING;
    tester_run(tester, &trial, 1, (Round){.limit = tester->solution->limit});
    return tester_is_halted(tester) ? TRIAL_WAITING : trial->outcome;
}
