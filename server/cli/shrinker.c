#include "server/cli/shrinker.h"

enum {
    FRESH_TRIES = 150, /* without a success */
    FRESH_SIZES = 5,   /* just below the present one */
};

/* A slow program is run fewer times, rather than waited for. */
static const Micros PATIENCE = 30 * SECOND;

typedef struct {
    Tester *tester;
    Trial *failing;
    Trial *spare;
    Micros deadline;
    int32_t fresh_index;
    bool cut_short;
} Shrinker;

/* Makes the spare trial a copy of the failing one, without `dropped` cases from `first` on. */
static void copy_without(Shrinker *shrinker, int32_t first, int32_t dropped) {
    const Tester *tester = shrinker->tester;
    Trial *spare = shrinker->spare;
    spare->count = shrinker->failing->count - dropped;
    for (int32_t i = 0; i < spare->count; i++) {
        memcpy(trial_specimen(tester, spare, i),
               trial_specimen(tester, shrinker->failing, i < first ? i : i + dropped),
               tester_generator(tester)->specimen_bytes);
    }
}

static int32_t size_at(const Shrinker *shrinker, int32_t index) {
    return tester_generator(shrinker->tester)
        ->size_of(trial_specimen(shrinker->tester, shrinker->failing, index));
}

/* Runs the spare trial, and keeps it if it fails alike. */
static bool still_fails(Shrinker *shrinker) {
    Trial *tried = shrinker->spare;
    tester_show(shrinker->tester, "Found a failure. Shrinking it: size %d, after %ld runs",
                size_at(shrinker, shrinker->failing->count - 1), (long)shrinker->tester->runs);
    Outcome outcome = trial_run(shrinker->tester, tried);
    shrinker->cut_short = outcome == TRIAL_ABORTED || clock_now() >= shrinker->deadline;
    if (outcome != shrinker->failing->outcome) {
        return false;
    }
    shrinker->spare = shrinker->failing;
    shrinker->failing = tried;
    return true;
}

static bool drop_cases(Shrinker *shrinker) {
    int32_t before = shrinker->failing->count;
    for (int32_t run = before / 2; run > 0; run /= 2) {
        for (int32_t first = 0; first + run <= shrinker->failing->count &&
                                run < shrinker->failing->count && !shrinker->cut_short;) {
            copy_without(shrinker, first, run);
            first += still_fails(shrinker) ? 0 : run;
        }
    }
    return shrinker->failing->count < before;
}

static bool simplify_case(Shrinker *shrinker, int32_t index) {
    const Tester *tester = shrinker->tester;
    bool simplified = false;
    for (int32_t attempt = 0; !shrinker->cut_short;) {
        int32_t size = size_at(shrinker, index);
        copy_without(shrinker, 0, 0);
        Shrinking result = tester_generator(tester)->shrink(
            trial_specimen(tester, shrinker->failing, index), attempt++,
            trial_specimen(tester, shrinker->spare, index));
        if (result == SHRINK_EXHAUSTED) {
            break;
        }
        if (result == SHRINK_MADE && still_fails(shrinker)) {
            simplified = true;
            attempt = size_at(shrinker, index) < size ? 0 : attempt;
        }
    }
    return simplified;
}

/* A case that no small step improves may still be far from the smallest. */
static bool replace_case(Shrinker *shrinker, int32_t index) {
    const Tester *tester = shrinker->tester;
    const Generator *generator = tester_generator(tester);
    int32_t size = size_at(shrinker, index);
    int32_t sizes = min32(FRESH_SIZES, size - generator->least_size);
    for (int32_t try = 0; try < FRESH_TRIES * sizes / FRESH_SIZES && !shrinker->cut_short; try++) {
        Recipe recipe = {.seed = tester->call->arguments.seed,
                         .index = shrinker->fresh_index++,
                         .size = size - 1 - try % sizes,
                         .difficulty = DIFFICULTY_MIXED};
        copy_without(shrinker, 0, 0);
        if (generator->generate(recipe, tester->call->arena.budget,
                                trial_specimen(tester, shrinker->spare, index)) == SOLVE_DONE &&
            still_fails(shrinker)) {
            return true;
        }
    }
    return false;
}

static bool for_each_case(Shrinker *shrinker, bool (*improve)(Shrinker *, int32_t index)) {
    bool improved = false;
    for (int32_t index = shrinker->failing->count - 1; index >= 0; index--) {
        improved |= improve(shrinker, index);
    }
    return improved;
}

bool shrinker_run(Tester *tester, Trial **failing, Trial **spare) {
    Shrinker shrinker = {
        .tester = tester, .failing = *failing, .spare = *spare, .deadline = clock_now() + PATIENCE};
    while (!shrinker.cut_short &&
           (drop_cases(&shrinker) || for_each_case(&shrinker, simplify_case) ||
            for_each_case(&shrinker, replace_case))) {
    }
    *failing = shrinker.failing;
    *spare = shrinker.spare;
    return !shrinker.cut_short;
}
