#include "server/cli/stress/shrinker.h"

#include "server/api/series.h"

#include <stdlib.h>

enum {
    CANDIDATES_AT_ONCE = 48,
    FRESH_TRIES = 30,  /* for each size */
    FRESH_SIZES = 5,   /* just below the present one */
    MOST_STALLED = 12, /* a slow input needs little shrinking, and gets little */
};

/* A slow program is run fewer times, rather than waited for. */
static const Micros MOST_SPENT = 20 * SECOND;

typedef struct {
    Tester *tester;
    const Generator *generator;
    const Trial *failing;
    Trial *found; /* `failing`, once that is ours */
    Round round;
    Micros spent_at_end;
    Digests tried;
    void *specimen; /* scratch */
} Shrinker;

/* Makes the candidate of one attempt at case `index`. It may be NULL with the call's problem. */
typedef Shrinking Maker(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate);

static bool is_cut_short(const Shrinker *shrinker) {
    const Tester *tester = shrinker->tester;
    return tester_is_halted(tester) || tester->spent >= shrinker->spent_at_end ||
           tester->stalled >= shrinker->round.most_stalled;
}

static int32_t size_at(const Shrinker *shrinker, int32_t index) {
    return shrinker->generator->size_of(trial_specimen(shrinker->failing, index));
}

/* Halves first, then quarters, down to single cases. */
static Shrinking drop_cases(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate) {
    (void)index;
    int32_t count = shrinker->failing->count;
    for (int32_t run = count / 2; run > 0; run /= 2) {
        if (attempt_within(&attempt, count / run)) {
            *candidate = trial_edit(shrinker->failing, count - (attempt + 1) * run, run, NULL);
            return SHRINK_MADE;
        }
    }
    return SHRINK_EXHAUSTED;
}

static Shrinking simplify(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate) {
    Shrinking result = shrinker->generator->shrink(trial_specimen(shrinker->failing, index),
                                                   attempt, shrinker->specimen);
    if (result == SHRINK_MADE) {
        *candidate = trial_edit(shrinker->failing, index, 1, shrinker->specimen);
    }
    return result;
}

/* Plainer values would be work lost on a case that is still to be replaced. */
static Shrinking cut(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate) {
    Shrinking result = simplify(shrinker, index, attempt, candidate);
    bool is_smaller = result == SHRINK_MADE &&
                      shrinker->generator->size_of(shrinker->specimen) < size_at(shrinker, index);
    return result == SHRINK_MADE ? shrinking_if(is_smaller) : result;
}

/* Leaves a new case, smaller than the one at `index`, in the scratch specimen. */
static Shrinking draw(Shrinker *shrinker, int32_t index, int32_t attempt) {
    Call *call = shrinker->tester->call;
    int32_t size = size_at(shrinker, index);
    int32_t sizes = min32(FRESH_SIZES, size - shrinker->generator->least_size);
    if (attempt >= FRESH_TRIES * sizes) {
        return SHRINK_EXHAUSTED;
    }
    Recipe recipe = {.seed = call->arguments.seed,
                     .index = attempt,
                     .size = size - 1 - attempt % sizes,
                     .difficulty = DIFFICULTY_MIXED};
    return shrinking_if(call_finished(
        call, shrinker->generator->generate(recipe, call->arena.budget, shrinker->specimen)));
}

/* A case that no small step improves may still be far from the smallest. */
static Shrinking replace(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate) {
    Shrinking result = draw(shrinker, index, attempt);
    if (result == SHRINK_MADE) {
        *candidate = trial_edit(shrinker->failing, index, 1, shrinker->specimen);
    }
    return result;
}

/* State that is kept between cases may show only while they are alike. */
static Shrinking repeat(Shrinker *shrinker, int32_t index, int32_t attempt, Trial **candidate) {
    const Trial *failing = shrinker->failing;
    Shrinking result =
        index > 0 && attempt < FRESH_TRIES ? draw(shrinker, index, attempt) : SHRINK_EXHAUSTED;
    Trial *once =
        result == SHRINK_MADE ? trial_edit(failing, 0, failing->count, shrinker->specimen) : NULL;
    if (once != NULL && trial_add(once, shrinker->specimen)) {
        *candidate = once;
    } else {
        trial_destroy(once);
    }
    return result;
}

static bool is_worth_a_run(const Shrinker *shrinker, const Trials *others, const Trial *candidate) {
    for (int32_t i = 0; i < trials_count(others); i++) {
        if (span_equals(text_span(&trials_items(others)[i]->input), text_span(&candidate->input))) {
            return false;
        }
    }
    return candidate->work <= max64(LIGHT_WORK, 2 * shrinker->failing->work) &&
           !digests_have(&shrinker->tried, text_span(&candidate->input));
}

/* False once the maker is exhausted. */
static bool list_candidates(Shrinker *shrinker, Maker *make, int32_t index, int32_t *attempt,
                            Trials *candidates) {
    while (trials_count(candidates) < CANDIDATES_AT_ONCE && !is_cut_short(shrinker)) {
        Trial *candidate = NULL;
        Shrinking result = make(shrinker, index, (*attempt)++, &candidate);
        if (result == SHRINK_EXHAUSTED) {
            return false;
        }
        if (result == SHRINK_MADE && candidate != NULL &&
            is_worth_a_run(shrinker, candidates, candidate)) {
            candidate->number = *attempt;
            trials_add(candidates, candidate);
        } else {
            trial_destroy(candidate);
        }
    }
    return true;
}

/* Takes the first candidate from `*attempt` on that fails alike, and leaves `*attempt` after it. */
static bool take_first(Shrinker *shrinker, Maker *make, int32_t index, int32_t *attempt) {
    Tester *tester = shrinker->tester;
    Trials candidates = trials_create(tester->call);
    int32_t taken = NONE;
    for (bool more = true; more && taken == NONE && !is_cut_short(shrinker);) {
        show_progress("Shrinking a failure: size %d, after %zu tries", shrinker->failing->size,
                      shrinker->tried.count);
        more = list_candidates(shrinker, make, index, attempt, &candidates);
        Trial **items = trials_items(&candidates);
        taken = tester_run(tester, items, trials_count(&candidates), shrinker->round);
        /* Whether later ones ran depends on the cores, so they are not remembered. */
        for (int32_t i = 0; i < (taken != NONE ? taken : trials_count(&candidates)); i++) {
            digests_add(&shrinker->tried, tester->call, text_span(&items[i]->input));
        }
        if (taken != NONE) {
            trial_destroy(shrinker->found);
            shrinker->failing = shrinker->found = trials_take(&candidates, taken);
            *attempt = shrinker->found->number;
        }
        trials_clear(&candidates);
    }
    return taken != NONE;
}

static bool improve(Shrinker *shrinker, Maker *make) {
    bool improved = false;
    for (int32_t index = shrinker->failing->count - 1; index >= 0; index--) {
        /* Attempts are numbered anew for a smaller case. */
        for (int32_t attempt = 0, size = size_at(shrinker, index);
             take_first(shrinker, make, index, &attempt); improved = true) {
            if (make != simplify || size_at(shrinker, index) < size) {
                return true;
            }
        }
    }
    return improved;
}

Trial *shrinker_run(Tester *tester, const Trial *failing, bool *is_complete) {
    const Generator *generator = tester->call->route->puzzle->generator;
    bool is_slow = failing->outcome == TRIAL_TOO_SLOW;
    Micros limit = tester_patience(tester) + (is_slow ? 0 : 2 * failing->run->time);
    Shrinker shrinker = {
        .tester = tester,
        .generator = generator,
        .failing = failing,
        .round = {.limit = min64(limit, tester->solution->limit),
                  .ends_at = TAKES(failing->outcome),
                  .most_stalled = tester->stalled + (is_slow ? 1 : 4) * MOST_STALLED},
        .spent_at_end = tester->spent + (is_slow ? MOST_SPENT / 10 : MOST_SPENT),
        .tried = digests_create(tester->call),
        .specimen = malloc(generator->specimen_bytes),
    };
    if (shrinker.specimen != NULL || call_out_of_memory(tester->call)) {
        while (improve(&shrinker, drop_cases) || improve(&shrinker, cut) ||
               (!is_slow && (improve(&shrinker, replace) || improve(&shrinker, repeat) ||
                             improve(&shrinker, simplify)))) {
        }
    }
    *is_complete = !is_cut_short(&shrinker);
    vector_release(&shrinker.tried);
    free(shrinker.specimen);
    return shrinker.found;
}
