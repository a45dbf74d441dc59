/* One file of cases for the user's program, and what came of it. */
#ifndef PUZZLED_SERVER_CLI_STRESS_TRIAL_H
#define PUZZLED_SERVER_CLI_STRESS_TRIAL_H

#include "server/api/instance.h"
#include "server/cli/stress/keeper.h"

/* The most work that a search with no memo does at once, in any language. */
enum {
    LIGHT_WORK = 20000
};

typedef enum {
    TRIAL_WAITING,
    TRIAL_RUNNING,
    TRIAL_PASSED,
    TRIAL_WRONG_ANSWER,
    TRIAL_CRASH,
    TRIAL_TOO_SLOW,
} Outcome;

typedef struct {
    Call *call;
    int32_t count;
    int32_t size; /* of the largest case */
    int64_t work; /* of the heaviest case; see Generator.work */
    Text input;   /* the judge's text, without its closing words */
    Text json;
    Text expected;
    int32_t number; /* its place in whatever it came from */
    Outcome outcome;
    int32_t slow_runs;
    Run *run; /* the last one, if that was kept */
    char *specimens;
} Trial;

/* Whatever returns NULL or false here has recorded the call's problem. */

/* Empty, with room for `room` cases. */
MUST_USE Trial *trial_create(Call *call, int32_t room);
void trial_destroy(Trial *trial);

/* Solves the specimen, and adds a copy of it. Releases the call's arena. */
MUST_USE bool trial_add(Trial *trial, const void *specimen);

/* A new trial with the same cases, but that `dropped` from `first` on give way to `instead`, unless
 * that is NULL. It has room for as many as the old one. */
MUST_USE Trial *trial_edit(const Trial *trial, int32_t first, int32_t dropped, const void *instead);

const void *trial_specimen(const Trial *trial, int32_t index);

/* Adds the whole file to `text`. */
void trial_write(const Trial *trial, bool as_json, Text *text);

MUST_USE bool trial_keep_run(Trial *trial, const Run *run);

Outcome trial_judge(const Trial *trial, const Run *run, Micros limit);

static inline bool trial_failed(const Trial *trial) {
    return trial->outcome == TRIAL_WRONG_ANSWER || trial->outcome == TRIAL_CRASH;
}

/* A list that owns its trials. */
typedef struct {
    Vector pointers;
} Trials;

static inline Trials trials_create(const Call *call) {
    return (Trials){VECTOR_OF(Trial *, call->arena.budget)};
}

static inline int32_t trials_count(const Trials *trials) {
    return (int32_t)trials->pointers.count;
}

static inline Trial **trials_items(const Trials *trials) {
    return trials->pointers.items;
}

/* False for NULL. It owns the trial either way. */
bool trials_add(Trials *trials, Trial *trial);

/* Hands one over, and leaves NULL in its place. */
MUST_USE Trial *trials_take(Trials *trials, int32_t index);

/* Destroys them all, and leaves the list empty and usable. */
void trials_clear(Trials *trials);

#endif
