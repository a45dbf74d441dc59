/* The runs of one case. Each is recorded once, as it was, and all else is derived from them. These
 * functions are pure. */
#pragma once

#include "server/cli/stress/verdict.h"

/* A case has at most one of each. */
typedef enum {
    TRIAL_SHORT,  /* under the short limits, perhaps in one process with other cases */
    TRIAL_FULL,   /* under the limits that decide */
    TRIAL_REPEAT, /* the same again, with no other run beside it */
    TRIAL_CHECKED,
    TRIAL_CHECKED_REPEAT,
    TRIAL_WITHOUT_CALLS, /* for a hint: under the short limits, the top level calls no solution */
    TRIAL_KINDS
} TrialKind;

typedef struct {
    JudgeVerdict verdict; /* of this run by itself; JUDGE_PENDING if there was none */
    bool is_shared;       /* the time and the memory are those of several cases together */
    Run run;
    Text printed; /* holds the run's spans */
} Trial;

typedef struct {
    Trial of[TRIAL_KINDS];
} Trials;

static inline bool trials_have(const Trials *trials, TrialKind kind) {
    return trials->of[kind].verdict != JUDGE_PENDING;
}

static inline bool trial_is_checked(TrialKind kind) {
    return kind == TRIAL_CHECKED || kind == TRIAL_CHECKED_REPEAT;
}

/* The first run of the optimised build that counts. Passing a short limit does not. */
const Trial *trials_first(const Trials *trials);

/* The run of the optimised build that shows the verdict. */
const Trial *trials_evidence(const Trials *trials);

/* The last run of the checked build. */
const Trial *trials_checked(const Trials *trials);

/* By the optimised build alone, and by both builds. */
JudgeVerdict trials_plain_verdict(const Trials *trials);
JudgeVerdict trials_verdict(const Trials *trials);

/* False if the case has had that trial, or if the trial could add nothing. */
bool trials_lack(const Trials *trials, TrialKind kind);
