/* One request, from its body to its reply, with no socket in sight. */
#ifndef PUZZLED_SERVER_API_CALL_H
#define PUZZLED_SERVER_API_CALL_H

#include "server/api/problem.h"
#include "server/settings.h"
#include "solvers/arena.h"

typedef struct Route Route;

typedef struct {
    unsigned status;
    const char *content_type;
    const char *bytes;
    size_t length;
} Reply;

/* What all calls share. */
typedef struct {
    const Settings *settings;
    void (*write_metrics)(void *context, Text *text);
    void *context;
} Api;

typedef struct {
    const Api *api;
    const Route *route;
    const char *path;
    const char *body;
    size_t body_length;
    int64_t time_limit_ms;
    bool small_only;       /* the thread must not be held up by anything past the contests' sizes */
    const bool *too_large; /* set by the budget when it refuses what it could never give */

    Arena arena; /* carries the budget */
    Text text;
    Problem problem;
    bool deferred;
    Reply reply;
} Call;

/* Leaves route, path and body to the caller. */
void call_open(Call *call, const Api *api, const Budget *budget, const bool *too_large);

/* Sets the reply, or returns false if the call is small_only and its puzzle is not small. It can
 * then be run again. */
MUST_USE bool call_run(Call *call);

/* Sets the reply to call->problem. */
void call_reply_with_problem(Call *call);

/* Ends the life of the reply. */
void call_close(Call *call);

/* The rest is for handlers. Each returns false when the handler must end. */

MUST_USE bool call_admit(Call *call, bool is_small);

bool call_out_of_memory(Call *call);

/* For work that has nothing to show unless it is done. `status` is not SOLVE_INVALID. */
MUST_USE bool call_finished(Call *call, SolveStatus status);

/* For a search. `unit` names what the bounds count. The plan must live in the call's arena. */
MUST_USE bool call_proven(Call *call, SolveStatus status, const char *unit, Progress progress);

#endif
