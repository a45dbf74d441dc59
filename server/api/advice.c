#include "server/api/advice.h"

#include "server/api/formats/document.h"

#include <ctype.h>
#include <stdio.h>

static bool blames_input(const Call *call) {
    ProblemCode code = call->problem.code;
    return code == PROBLEM_MALFORMED_BODY || code == PROBLEM_INVALID_INPUT ||
           code == PROBLEM_LIMIT_EXCEEDED;
}

/* Braces that open on a number are a list in C or Java. */
static bool opens_as_object(Span text) {
    text = span_after_space(text);
    return span_skip_prefix(&text, "{") &&
           (span_is_blank(text) || !isdigit((unsigned char)*span_after_space(text).start));
}

/* How many of the object's fields the route does not know; INT32_MAX if it lacks one. */
static int32_t misfit(const Route *route, json_t *object) {
    const Puzzle *puzzle = route->puzzle;
    Schema schema = {puzzle->fields, puzzle->optional_fields,
                     route->verb == &SOLVE_VERB ? NULL : puzzle->plan_field};
    int32_t unknown = 0;
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        unknown += !schema_knows(&schema, json_object_iter_key(at));
    }
    return schema_missing(&schema, object) != NULL ? INT32_MAX : unknown;
}

/* Of routes that fit alike, the call's own comes first, then those with its verb. */
static const Route *best_fit(const Route *asked, json_t *object) {
    const Verb *const verbs[] = {asked->verb, &SOLVE_VERB, &REPLAY_VERB};
    const Route *best = asked;
    for (size_t i = 0; i < sizeof verbs / sizeof(const Verb *); i++) {
        for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
            const Route *route = route_of(*puzzle, verbs[i]);
            if (route != NULL && misfit(route, object) < misfit(best, object)) {
                best = route;
            }
        }
    }
    return best;
}

bool advise_on_json(Call *call, json_t *root) {
    if (!blames_input(call)) {
        return false;
    }
    const Route *better = json_is_object(root) ? best_fit(call->route, root) : call->route;
    const Route *judge = route_of(call->route->puzzle, &JUDGE_VERB);
    if (better != call->route) {
        problem_add(&call->problem, "These fields are for %s.", route_name(call, better));
        call->problem.see = better->path;
    } else if (judge != NULL && !opens_as_object(call->body) && !json_is_string(root) &&
               span_has_number(call->body)) {
        problem_add(&call->problem, "For a judge's text%s, use %s.",
                    judge->puzzle->text->has_lists ? " or bare lists" : "",
                    route_name(call, judge));
    }
    return false;
}

bool advise_on_text(Call *call) {
    if (!blames_input(call)) {
        return false;
    }
    const char *if_one_line = call->api->wording->if_one_line;

    if (opens_as_object(call->body)) {
        const Route *solve = route_of(call->route->puzzle, &SOLVE_VERB);
        Problem *problem = &call->problem;
        snprintf(problem->detail, DETAIL_BYTES,
                 "This is JSON, but %s takes the judge's text. For JSON, use %s.",
                 route_name(call, call->route), route_name(call, solve));
        problem->see = solve->path;
    } else if (if_one_line != NULL && !span_has_line_end(call->body)) {
        problem_add(&call->problem, "%s", if_one_line);
    }
    return false;
}
