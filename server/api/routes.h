/* The routes: each verb for each puzzle that offers it, then the service's own. */
#pragma once

#include "server/api/puzzle.h"

typedef struct {
    const char *name; /* also the end of its path, but a puzzle's own path is SOLVE_VERB's */
    const char *method;
    const char *content_type; /* NULL if `handle` sets the whole reply */
    const char *summary;
    unsigned arguments;                       /* of TAKES */
    const char *if_unknown_argument;          /* the refusal; NULL ignores such arguments */
    bool (*is_offered)(const Puzzle *puzzle); /* NULL if every puzzle offers it */
    /* Writes call->text and returns true, or records a problem and returns false. */
    bool (*handle)(Call *call);
} Verb;

extern const Verb SOLVE_VERB, REPLAY_VERB, REVIEW_VERB, JUDGE_VERB, PARSE_VERB, GENERATE_VERB;

/* Both end with NULL. The service's verbs have no puzzle, and the last takes every asset. */
extern const Verb *const VERBS[];
extern const Verb *const SERVICE_VERBS[];

enum {
    MAX_ROUTES = 48,
    ROUTE_NAME_BYTES = 48
};

struct Route {
    const Verb *verb;
    const Puzzle *puzzle;
    char path[ROUTE_NAME_BYTES];
    char command[ROUTE_NAME_BYTES];
};

/* Once, before any call is opened and any thread starts. */
void api_init(void);

int route_count(void);
const Route *route_at(int index);

/* The route with this path, with or without a last slash; NULL if there is none. */
const Route *route_find(const char *path);

/* NULL if the puzzle lacks the verb. */
const Route *route_of(const Puzzle *puzzle, const Verb *verb);

/* As the call's user would write it. */
const char *route_name(const Call *call, const Route *route);

/* The value of the Allow header. */
const char *route_methods(const Route *route);

static inline bool verb_takes_body(const Verb *verb) {
    return strcmp(verb->method, "POST") == 0;
}

/* Whether call->route exists and serves `method`. If not, records the problem. */
MUST_USE bool route_check(Call *call, const char *method);
