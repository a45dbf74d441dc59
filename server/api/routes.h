/* The route table. */
#ifndef PUZZLED_SERVER_API_ROUTES_H
#define PUZZLED_SERVER_API_ROUTES_H

#include "server/api/call.h"

/* Writes call->text and returns true, or records a problem and returns false. */
typedef bool Handler(Call *call);

struct Route {
    const char *method;
    const char *path;
    Handler *handle;
    const char *content_type; /* NULL if the handler sets it */
};

enum {
    MAX_ROUTES = 32
};
extern const Route ROUTES[];
extern const int ROUTE_COUNT;

/* The route with this path, with or without a last slash; NULL if there is none. */
const Route *route_find(const char *path);

/* The value of the Allow header. */
const char *route_methods(const Route *route);

static inline bool route_takes_body(const Route *route) {
    return strcmp(route->method, "POST") == 0;
}

/* Whether call->route exists and serves `method`. If not, records the problem. */
MUST_USE bool route_check(Call *call, const char *method);

Handler handle_monkey, handle_monkey_replay, handle_monkey_judge;
Handler handle_mafia, handle_mafia_replay, handle_mafia_judge;
Handler handle_sheep, handle_sheep_replay;
Handler handle_health, handle_limits, handle_metrics, handle_asset;

#endif
