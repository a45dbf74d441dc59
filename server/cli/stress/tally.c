#include "server/cli/stress/tally.h"

enum {
    CHECKED_SLOWDOWN = 8 /* at worst, about */
};

/* Under a longer limit, a second slow case stands for the repeat, as the two ran side by side. */
static const Micros LONGEST_REPEAT = 2 * SECOND;

static JudgeVerdict rank_of(const Case *test) {
    JudgeVerdict verdict = case_verdict(test);
    return verdict_in(verdict, FAILED) ? JUDGE_CRASH : verdict;
}

Case *tally_worst(CaseRange all) {
    Case *worst = NULL;
    for (int32_t i = 0; i < all.count; i++) {
        if (rank_of(all.cases[i]) > (worst != NULL ? rank_of(worst) : JUDGE_ACCEPTED)) {
            worst = all.cases[i];
        }
    }
    return worst;
}

static bool used_up_a_long_limit(const Case *test) {
    const Run *run = case_evidence(test);
    return case_verdict(test) == JUDGE_TIME_OUT && run->end == RUN_TOO_SLOW &&
           run->limits.time > LONGEST_REPEAT;
}

static bool stands_for(const Case *other, const Case *test) {
    bool was_repeated =
        case_verdict(other) == JUDGE_TIME_OUT && trials_have(&other->trials, TRIAL_REPEAT);
    return was_repeated || (used_up_a_long_limit(other) && used_up_a_long_limit(test));
}

static bool is_slow_like_another(CaseRange all, const Case *test) {
    for (int32_t i = 0; i < all.count && case_verdict(test) == JUDGE_TIME_OUT; i++) {
        if (all.cases[i] != test && stands_for(all.cases[i], test)) {
            return true;
        }
    }
    return false;
}

bool tally_needs_repeat(CaseRange all, const Case *test, TrialKind *kind) {
    JudgeVerdict verdict = case_verdict(test);
    *kind = verdict == JUDGE_UNDEFINED_BEHAVIOUR ? TRIAL_CHECKED_REPEAT : TRIAL_REPEAT;
    return verdict > JUDGE_ACCEPTED && trials_lack(&test->trials, *kind) &&
           !is_slow_like_another(all, test);
}

bool tally_wants_full_limit(CaseRange all, CaseRange some) {
    for (int32_t i = 0; i < all.count; i++) {
        if (verdict_in(case_verdict(all.cases[i]), FAILED | PAST_A_LIMIT)) {
            return false;
        }
    }
    for (int32_t i = 0; i < some.count; i++) {
        if (trials_lack(&some.cases[i]->trials, TRIAL_FULL)) {
            return true;
        }
    }
    return false;
}

const Case *tally_first_slow_tiny_case(CaseRange all) {
    for (int32_t i = 0; i < all.count && all.cases[i]->work <= TINY_WORK; i++) {
        if (verdict_in(all.cases[i]->trials.of[TRIAL_SHORT].verdict, PAST_A_LIMIT)) {
            return all.cases[i];
        }
    }
    return NULL;
}

bool tally_suits_checks(const Case *test, Micros checked_limit) {
    return verdict_in(trials_plain_verdict(&test->trials), FINISHED | TAKES(JUDGE_UNSTEADY)) &&
           case_evidence(test)->time <= checked_limit / CHECKED_SLOWDOWN;
}

static void raise_peak(Peak *peak, int64_t value, bool is_a_bound) {
    if (value > peak->value || (value == peak->value && !is_a_bound)) {
        *peak = (Peak){value, is_a_bound};
    }
}

static bool counts_as_finished(const Case *test) {
    return !test->is_shrunk && verdict_in(trials_evidence(&test->trials)->verdict, FINISHED);
}

static void compare_with_worst(Tally *tally, CaseRange all) {
    const Case *worst = tally_worst(all);
    for (int32_t i = 0; worst != NULL && i < all.count; i++) {
        const Case *test = all.cases[i];
        if (counts_as_finished(test)) {
            tally->finished_smaller |= test->size < worst->size;
            tally->finished_heavier |= test->size > worst->size && test->work >= worst->work;
        }
    }
}

Tally tally_of(CaseRange all) {
    Tally tally = {0};
    unsigned checked_verdicts = 0;
    for (int32_t i = 0; i < all.count; i++) {
        const Case *test = all.cases[i];
        const Trial *trial = trials_evidence(&test->trials);
        checked_verdicts |= TAKES(trials_checked(&test->trials)->verdict);
        if (!counts_as_finished(test)) {
            continue;
        }
        tally.finished += test->count;
        if (verdict_in(trials_first(&test->trials)->verdict, PAST_A_LIMIT)) {
            tally.forgiven++;
        }
        raise_peak(&tally.time, trial->run.time, trial->is_shared);
        raise_peak(&tally.megabytes, trial->run.megabytes, trial->is_shared);
    }
    checked_verdicts &= ~TAKES(JUDGE_PENDING);
    tally.checks_showed_nothing = checked_verdicts == TAKES(JUDGE_NOTHING_SHOWN);
    compare_with_worst(&tally, all);
    return tally;
}
