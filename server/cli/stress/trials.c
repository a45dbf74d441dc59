#include "server/cli/stress/trials.h"

const Trial *trials_first(const Trials *trials) {
    const Trial *quick = &trials->of[TRIAL_SHORT];
    bool settles = quick->verdict != JUDGE_PENDING && !verdict_in(quick->verdict, PAST_A_LIMIT);
    return settles ? quick : &trials->of[TRIAL_FULL];
}

static bool is_unsteady(const Trials *trials) {
    return verdict_in(trials_first(trials)->verdict, FAILED) &&
           verdict_in(trials->of[TRIAL_REPEAT].verdict, FINISHED);
}

const Trial *trials_evidence(const Trials *trials) {
    if (trials_have(trials, TRIAL_REPEAT) && !is_unsteady(trials)) {
        return &trials->of[TRIAL_REPEAT];
    }
    return trials_first(trials);
}

const Trial *trials_checked(const Trials *trials) {
    bool is_repeated = trials_have(trials, TRIAL_CHECKED_REPEAT);
    return &trials->of[is_repeated ? TRIAL_CHECKED_REPEAT : TRIAL_CHECKED];
}

JudgeVerdict trials_plain_verdict(const Trials *trials) {
    return is_unsteady(trials) ? JUDGE_UNSTEADY : trials_evidence(trials)->verdict;
}

JudgeVerdict trials_verdict(const Trials *trials) {
    JudgeVerdict plain = trials_plain_verdict(trials);
    bool is_undefined = trials_checked(trials)->verdict == JUDGE_UNDEFINED_BEHAVIOUR;
    return is_undefined && !verdict_in(plain, FAILED) ? JUDGE_UNDEFINED_BEHAVIOUR : plain;
}

bool trials_lack(const Trials *trials, TrialKind kind) {
    bool is_a_first_run = kind == TRIAL_SHORT || kind == TRIAL_FULL;
    if (is_a_first_run && trials_first(trials)->verdict != JUDGE_PENDING) {
        return false;
    }
    return !trials_have(trials, kind);
}
