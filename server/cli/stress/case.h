/* One input for the user's program, with its right answer, and what came of it. The monkey's input
 * may hold several puzzles. Whatever returns NULL or false here has recorded the call's problem. */
#pragma once

#include "server/api/instance.h"
#include "server/cli/stress/trials.h"

typedef struct {
    Call *call;
    int32_t count;   /* of its puzzles */
    int32_t size;    /* of the largest */
    int64_t work;    /* of the heaviest; see Measures */
    Text input;      /* the judge's text, without its closing words */
    Text json;       /* a line for each puzzle */
    Text expected;   /* likewise */
    int32_t number;  /* its place in whatever it came from */
    bool is_shrunk;  /* it was made from the case with that number */
    char *specimens; /* of a generated case */
    Trials trials;
    bool is_running;
    bool needs_own_run; /* a run that it shared has passed a limit */
} Case;

/* Empty, with room for so many specimens. */
MUST_USE Case *case_create(Call *call, int32_t room);
void case_destroy(Case *test);

/* The instance is solved. */
MUST_USE bool case_add_instance(Case *test, const void *instance);

/* Solves the specimen, and adds a copy of it. Releases the call's arena. */
MUST_USE bool case_add_specimen(Case *test, const void *specimen);

const void *case_specimen(const Case *test, int32_t index);

/* A new case with the same specimens, but that `dropped` from `first` on give way to `instead`,
 * unless that is NULL. It has room for as many as the old one. */
MUST_USE Case *case_edit(const Case *test, int32_t first, int32_t dropped, const void *instead);

/* Adds the whole input to `text`. */
void case_write(const Case *test, bool as_json, Text *text);

static inline JudgeVerdict case_verdict(const Case *test) {
    return trials_verdict(&test->trials);
}

static inline const Run *case_evidence(const Case *test) {
    return &trials_evidence(&test->trials)->run;
}

/* The first puzzle whose line in that run is not the expected one; the last if there is none. */
typedef struct {
    int32_t index;
    Span line;
    Span json;
    const void *instance; /* solved, in the call's arena; NULL after a problem */
} Culprit;

Culprit case_culprit(const Case *test);
