#include "server/api/routes.h"

#include "server/api/assets.h"
#include "server/api/formats/document.h"

#include <assert.h>
#include <stdio.h>

const Verb *const VERBS[] = {&SOLVE_VERB, &REPLAY_VERB,   &REVIEW_VERB, &JUDGE_VERB,
                             &PARSE_VERB, &GENERATE_VERB, NULL};

/* Written only by api_init. */
static Route routes[MAX_ROUTES];
static int count;

static void add_route(const Puzzle *puzzle, const Verb *verb) {
    assert(count < MAX_ROUTES);
    Route *route = &routes[count++];
    const char *name = puzzle != NULL ? puzzle->name : "";
    *route = (Route){.verb = verb, .puzzle = puzzle};
    const char *last = verb != &SOLVE_VERB ? verb->name : "";
    snprintf(route->path, ROUTE_NAME_BYTES, "/%s%s%s", name, *name && *last ? "/" : "", last);
    snprintf(route->command, ROUTE_NAME_BYTES, "'puzzled %s %s'", verb->name, name);
}

void api_init(void) {
    document_init();
    count = 0;
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        assert((*puzzle)->read_json != NULL && (*puzzle)->check != NULL);
        for (const Verb *const *verb = VERBS; *verb != NULL; verb++) {
            if ((*verb)->is_offered == NULL || (*verb)->is_offered(*puzzle)) {
                add_route(*puzzle, *verb);
            }
        }
    }
    for (const Verb *const *verb = SERVICE_VERBS; *verb != NULL; verb++) {
        add_route(NULL, *verb);
    }
}

int route_count(void) {
    return count;
}

const Route *route_at(int index) {
    return &routes[index];
}

const Route *route_find(const char *path) {
    for (int i = 0; i < count - 1; i++) {
        if (path_matches(path, routes[i].path)) {
            return &routes[i];
        }
    }
    return asset_find(path) != NULL ? &routes[count - 1] : NULL;
}

const Route *route_of(const Puzzle *puzzle, const Verb *verb) {
    for (int i = 0; i < count; i++) {
        if (routes[i].puzzle == puzzle && routes[i].verb == verb) {
            return &routes[i];
        }
    }
    return NULL;
}

const char *route_name(const Call *call, const Route *route) {
    return call->api->wording->names_commands ? route->command : route->path;
}

const char *route_methods(const Route *route) {
    return verb_takes_body(route->verb) ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool route_check(Call *call, const char *method) {
    static const char WHERE_TO_POST[] = "POST a puzzle to /monkey, /mafia or /sheep.";
    const Route *route = call->route;
    if (route == NULL) {
        return refuse(call, PROBLEM_NOT_FOUND,
                      "There is no such route. %s The health check is GET /healthz, and "
                      "GET /openapi.yaml lists the rest.",
                      WHERE_TO_POST);
    }
    const Verb *verb = route->verb;
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, verb->method) == 0) {
        return true;
    }
    if (verb_takes_body(verb)) {
        return refuse(call, PROBLEM_METHOD_NOT_ALLOWED,
                      "Use POST for %s, with the puzzle as the body.", route->path);
    }
    return refuse(call, PROBLEM_METHOD_NOT_ALLOWED, "Use GET for %s, or %s", route->path,
                  WHERE_TO_POST);
}
