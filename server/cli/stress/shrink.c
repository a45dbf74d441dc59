#include "server/cli/stress/shrink.h"

#include "server/api/series.h"

#include <stdlib.h>

enum {
    CANDIDATES_AT_ONCE = 48,
    FRESH_TRIES = 30, /* for each size */
    FRESH_SIZES = 5,  /* just below the present one */
    MOST_OVERRUNS = 48,
    OVERRUNS_OF_A_SLOW_CASE = 8, /* it needs little shrinking, and gets little */
};

/* A slow program is run fewer times, rather than waited for. */
static const Micros LONGEST = 20 * SECOND;

typedef struct {
    Tester *tester;
    const Generator *generator;
    const Case *failing;
    Case *found; /* `failing`, once that is ours */
    Round round;
    Micros deadline;
    Digests tried;
    void *specimen; /* scratch */
} Shrinker;

/* The ways to a smaller case, in the order in which they are tried. */
typedef enum {
    DROP_PUZZLES,
    CUT,     /* only to a smaller size: plainer values would be lost if the puzzle is replaced */
    REPLACE, /* by a new one, as a puzzle that no small step improves may still be large */
    REPEAT,  /* a new one twice, as state that is kept may show only while puzzles are alike */
    SIMPLIFY,
    METHODS
} Method;

static bool is_cut_short(const Shrinker *shrinker) {
    return tester_is_halted(shrinker->tester) || clock_now() >= shrinker->deadline ||
           shrinker->round.overruns <= 0;
}

static int32_t size_at(const Shrinker *shrinker, int32_t index) {
    return shrinker->generator->measure(case_specimen(shrinker->failing, index)).size;
}

/* Halves first, then quarters, down to single puzzles. */
static bool drop_puzzles(const Case *failing, int32_t attempt, Case **candidate) {
    for (int32_t run = failing->count / 2; run > 0; run /= 2) {
        if (attempt_within(&attempt, failing->count / run)) {
            *candidate = case_edit(failing, failing->count - (attempt + 1) * run, run, NULL);
            return true;
        }
    }
    return false;
}

/* Leaves a new puzzle, smaller than the one at `index`, in the scratch specimen. */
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

/* One attempt at puzzle `index`, which may give no candidate. False if there are no more. */
static bool make(Shrinker *shrinker, Method method, int32_t index, int32_t attempt,
                 Case **candidate) {
    const Case *failing = shrinker->failing;
    void *specimen = shrinker->specimen;
    if (method == DROP_PUZZLES) {
        return drop_puzzles(failing, attempt, candidate);
    }
    if (method == REPEAT && (index == 0 || attempt >= FRESH_TRIES)) {
        return false;
    }
    Shrinking result =
        method == REPLACE || method == REPEAT
            ? draw(shrinker, index, attempt)
            : shrinker->generator->shrink(case_specimen(failing, index), attempt, specimen);
    if (result == SHRINK_MADE && method == REPEAT) {
        *candidate = case_edit(failing, 0, failing->count, specimen);
        return *candidate != NULL && case_add_specimen(*candidate, specimen);
    }
    if (result == SHRINK_MADE &&
        (method != CUT || shrinker->generator->measure(specimen).size < size_at(shrinker, index))) {
        *candidate = case_edit(failing, index, 1, specimen);
    }
    return result != SHRINK_EXHAUSTED;
}

static bool is_worth_a_run(const Shrinker *shrinker, CaseRange others, const Case *candidate) {
    for (int32_t i = 0; i < others.count; i++) {
        if (span_equals(text_span(&others.cases[i]->input), text_span(&candidate->input))) {
            return false;
        }
    }
    return candidate->work <= max64(LIGHT_WORK, 2 * shrinker->failing->work) &&
           !digests_have(&shrinker->tried, text_span(&candidate->input));
}

/* False once the method is exhausted. */
static bool list_candidates(Shrinker *shrinker, Method method, int32_t index, int32_t *attempt,
                            Suite *candidates) {
    bool more = true;
    while (more && candidates->count < CANDIDATES_AT_ONCE && !is_cut_short(shrinker)) {
        Case *candidate = NULL;
        more = make(shrinker, method, index, (*attempt)++, &candidate);
        if (more && candidate != NULL &&
            is_worth_a_run(shrinker, suite_cases(candidates), candidate)) {
            candidate->number = *attempt;
            suite_add(candidates, candidate);
        } else {
            case_destroy(candidate);
        }
    }
    return more;
}

/* Takes the first candidate from `*attempt` on that fails alike, and leaves `*attempt` after it. */
static bool take_first(Shrinker *shrinker, Method method, int32_t index, int32_t *attempt) {
    Tester *tester = shrinker->tester;
    Suite candidates = suite_create(tester->call);
    int32_t taken = NONE;
    for (bool more = true; more && taken == NONE && !is_cut_short(shrinker);) {
        show_progress("Shrinking a failure: size %d, after %zu tries", shrinker->failing->size,
                      shrinker->tried.count);
        more = list_candidates(shrinker, method, index, attempt, &candidates);
        CaseRange range = suite_cases(&candidates);
        if (range.cases == NULL) {
            break;
        }
        taken = tester_run(tester, range, &shrinker->round);
        /* Whether later ones ran depends on the cores, so they are not remembered. */
        for (int32_t i = 0; i < (taken != NONE ? taken : range.count); i++) {
            digests_add(&shrinker->tried, tester->call, text_span(&range.cases[i]->input));
        }
        if (taken != NONE) {
            case_destroy(shrinker->found);
            shrinker->failing = shrinker->found = range.cases[taken];
            range.cases[taken] = NULL;
            *attempt = shrinker->found->number;
        }
        suite_clear(&candidates);
    }
    return taken != NONE;
}

static bool improve(Shrinker *shrinker, Method method) {
    bool improved = false;
    for (int32_t index = shrinker->failing->count - 1; index >= 0; index--) {
        /* Attempts are numbered anew for a smaller puzzle. */
        for (int32_t attempt = 0, size = size_at(shrinker, index);
             take_first(shrinker, method, index, &attempt); improved = true) {
            if (method != SIMPLIFY || size_at(shrinker, index) < size) {
                return true;
            }
        }
    }
    return improved;
}

Case *shrink_case(Tester *tester, const Case *failing, JudgeVerdict verdict, bool *is_complete) {
    const Generator *generator = tester->call->route->puzzle->generator;
    bool is_slow = verdict_in(verdict, PAST_A_LIMIT);
    Round round =
        tester_round(tester, verdict == JUDGE_UNDEFINED_BEHAVIOUR ? TRIAL_CHECKED : TRIAL_SHORT);
    round.ends_at = TAKES(verdict);
    round.overruns = is_slow ? OVERRUNS_OF_A_SLOW_CASE : MOST_OVERRUNS;
    if (round.kind == TRIAL_SHORT && !is_slow) {
        round.limits.time = min64(round.limits.time + 2 * case_evidence(failing)->time,
                                  tester->solution->rules.limits.time);
    }
    Shrinker shrinker = {
        .tester = tester,
        .generator = generator,
        .failing = failing,
        .round = round,
        .deadline = clock_now() + LONGEST,
        .tried = digests_create(tester->call),
        .specimen = malloc(generator->specimen_bytes),
    };
    if (shrinker.specimen != NULL || call_out_of_memory(tester->call)) {
        for (Method method = 0; method < (is_slow ? REPLACE : METHODS);) {
            method = improve(&shrinker, method) ? 0 : method + 1;
        }
    }
    if (shrinker.found != NULL) {
        shrinker.found->number = failing->number;
        shrinker.found->is_shrunk = true;
    }
    *is_complete = !is_cut_short(&shrinker);
    vector_release(&shrinker.tried);
    free(shrinker.specimen);
    return shrinker.found;
}
