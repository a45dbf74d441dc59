#include "server/api/routes.h"

#include "server/api/assets.h"

static const char JSON[] = "application/json";
static const char PLAIN[] = "text/plain; charset=utf-8";
static const char PROMETHEUS[] = "text/plain; version=0.0.4; charset=utf-8";

const Route ROUTES[] = {
    {"POST", "/monkey", handle_monkey, JSON},
    {"POST", "/monkey/replay", handle_monkey_replay, JSON},
    {"POST", "/monkey/judge", handle_monkey_judge, PLAIN},
    {"POST", "/mafia", handle_mafia, JSON},
    {"POST", "/mafia/replay", handle_mafia_replay, JSON},
    {"POST", "/mafia/judge", handle_mafia_judge, PLAIN},
    {"POST", "/sheep", handle_sheep, JSON},
    {"POST", "/sheep/replay", handle_sheep_replay, JSON},
    {"GET", "/healthz", handle_health, JSON},
    {"GET", "/limits", handle_limits, JSON},
    {"GET", "/metrics", handle_metrics, PROMETHEUS},
    {"GET", "/openapi.yaml", handle_asset, NULL},
    {"GET", "/", handle_asset, NULL},
    {"GET", "/web/{file}", handle_asset, NULL}, /* last: it takes every other asset */
};
const int ROUTE_COUNT = sizeof ROUTES / sizeof *ROUTES;
_Static_assert(sizeof ROUTES / sizeof *ROUTES <= MAX_ROUTES, "the metrics have a row per route");

const Route *route_find(const char *path) {
    for (int i = 0; i < ROUTE_COUNT - 1; i++) {
        if (path_matches(path, ROUTES[i].path)) {
            return &ROUTES[i];
        }
    }
    return asset_find(path) != NULL ? &ROUTES[ROUTE_COUNT - 1] : NULL;
}

const char *route_methods(const Route *route) {
    return route_takes_body(route) ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool route_check(Call *call, const char *method) {
    const Route *route = call->route;
    if (route == NULL) {
        return refuse(&call->problem, PROBLEM_NOT_FOUND,
                      "There is no such route. POST a puzzle to /monkey, /mafia or /sheep; "
                      "GET /openapi.yaml lists the rest.");
    }
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, route->method) != 0) {
        return refuse(&call->problem, PROBLEM_METHOD_NOT_ALLOWED, "Use %s for %s%s.", route->method,
                      route->path, route_takes_body(route) ? ", with the puzzle as the body" : "");
    }
    return true;
}
