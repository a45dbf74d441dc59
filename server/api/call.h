/* One request, from its input to its reply, whichever front end it came through. */
#pragma once

#include "server/api/arguments.h"
#include "server/api/limits.h"
#include "server/api/problem.h"
#include "solvers/arena.h"

typedef struct Route Route;

typedef struct {
    unsigned status;
    const char *content_type;
    const char *bytes;
    size_t length;
} Reply;

/* How a front end's users know things, for the sentences of refusals. */
typedef struct {
    const char *input;        /* what a puzzle arrives as */
    const char *if_empty;     /* a sentence on how to send one */
    const char *if_one_line;  /* a sentence on what may have joined a text's lines, or NULL */
    const char *if_file_name; /* a sentence on how to send a file in place of its name */
    const char *argument;     /* stands before an argument's name */
    bool names_commands;      /* a route goes by Route.command, not by its path */
} Wording;

/* What all calls share. */
typedef struct {
    const Limits *limits;
    const Wording *wording;
    int32_t most_generated;
    void (*write_metrics)(void *context, Text *text);
    void *context;
} Api;

/* It points into itself, so it must stay where it was opened. */
typedef struct Call {
    const Api *api;
    const Route *route;
    const char *path;
    Span body;
    Arguments arguments;
    const bool *crowded_out; /* set by the budget once it refuses memory because others hold it */

    Arena arena; /* carries the budget */
    Text text;
    Writer json; /* into `text` */
    Problem problem;
    Reply reply;
} Call;

/* Leaves route, path and body to the caller. */
void call_open(Call *call, const Api *api, const Budget *budget, const bool *crowded_out);

/* Whether a body of this size is allowed. If not, records the problem. */
MUST_USE bool call_allows_body(Call *call, int64_t bytes);

/* Sets the reply, or returns false if the budget's work ran out. The call is then as it was before,
 * and can be run again. A call that was crowded out gets a 503, whatever it came to. */
MUST_USE bool call_run(Call *call);

/* Sets the reply to call->problem. */
void call_reply_with_problem(Call *call);

/* Ends the life of the reply. */
void call_close(Call *call);

/* The rest is for verbs and puzzles. Each returns false when the work must end. */

/* These record a problem, with a detail as for printf, so that a reader can `return refuse()`.
 * With a place, the sentence goes on from its name. */
#define refuse_with(call, code, place, reason, limit, ...)                                         \
    problem_add(problem_begin(&(call)->problem, code, place, reason, limit), __VA_ARGS__)
#define refuse(call, code, ...) refuse_with(call, code, place_of(NULL), NULL, 0, __VA_ARGS__)
#define refuse_invalid(call, place, ...) refuse_because(call, NULL, place, __VA_ARGS__)
#define refuse_because(call, reason, place, ...)                                                   \
    refuse_with(call, PROBLEM_INVALID_INPUT, place, reason, 0, __VA_ARGS__)
#define refuse_overloaded(call, reason, ...)                                                       \
    refuse_with(call, PROBLEM_OVERLOADED, place_of(NULL), reason, 0, __VA_ARGS__)
#define refuse_excess(call, place, limit, ...)                                                     \
    refuse_with(call, PROBLEM_LIMIT_EXCEEDED, place, NULL, limit, __VA_ARGS__)

/* For work whose cost is known before it begins. See budget_spend. */
MUST_USE bool call_spend(Call *call, int64_t work);

bool call_out_of_memory(Call *call);

/* For work that has nothing to show unless it is done. SOLVE_INVALID is an internal error here. */
MUST_USE bool call_finished(Call *call, SolveStatus status);

/* For a search. `progress` is NULL if it has no bounds to give. Its plan must live in the arena. */
MUST_USE bool call_proven(Call *call, SolveStatus status, const Progress *progress);
