#include "server/api/advice.h"

#include "server/api/formats/document.h"
#include "server/api/formats/looks.h"

enum {
    WORK_OF_A_BYTE = 20
};

/* The slips that no route takes. Each sentence goes on from "The body". */
static const struct {
    const char *reason;
    const char *sentence;
    bool is_cured_by_a_file;
} SLIPS[LOOKS] = {
    [LOOK_LIST_OF_PUZZLES] = {"list_of_puzzles",
                              "is a list, but a request holds one puzzle. Send each puzzle by "
                              "itself, with no [ ] around it.",
                              false},
    [LOOK_PART_OF_JSON] = {"part_of_json",
                           "has fields of a JSON object, but does not start with "
                           "one. Send one whole object, and nothing else.",
                           false},
    [LOOK_FENCED] =
        {"markdown_fence",
         "is in a Markdown fence. Send only what stands between the two lines with ```.", false},
    [LOOK_SHELL_QUOTES] = {"not_json",
                           "is not JSON, which has its names in double quotes and no quotes around "
                           "it. The shell may have removed the quotes, as cmd.exe and Windows "
                           "PowerShell do. Save the puzzle in a file.",
                           true},
    [LOOK_QUOTED] = {"quoted",
                     "is one string in quotes, so it was encoded twice. Encode it only once.",
                     false},
    [LOOK_ESCAPED] =
        {"quoted",
         "has the two characters \\n in place of its line ends. Use real line ends or spaces.",
         false},
    [LOOK_FORM] = {"form",
                   "is a form. Send the puzzle itself, with no form around it: use --data-binary "
                   "in curl, and in Python json= for JSON or a string for text.",
                   false},
    [LOOK_FILE_NAME] = {"file_name",
                        "looks like the name of a file, and not like what the file holds.", true},
};

/* Whether the problem blames the input, and there is work left to look at that. */
static bool can_advise(Call *call) {
    ProblemCode code = call->problem.code;
    bool blames_input = code == PROBLEM_MALFORMED_BODY || code == PROBLEM_INVALID_INPUT ||
                        code == PROBLEM_LIMIT_EXCEEDED;
    return blames_input && body_spend(call, WORK_OF_A_BYTE);
}

/* How many of the object's fields the route does not know; INT32_MAX if it lacks one. On the route
 * that was `asked`, an unknown field may be the plan under a wrong name. */
static int32_t misfit(const Route *route, const Route *asked, json_t *object) {
    const Puzzle *puzzle = route->puzzle;
    Schema schema = {puzzle->fields, puzzle->optional_fields,
                     route->verb == &SOLVE_VERB ? NULL : puzzle->plan_field};
    int32_t unknown = (int32_t)schema_count_unknown(&schema, object);
    if (route == asked && unknown > 0) {
        schema.plan = NULL;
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
            if (route != NULL && misfit(route, asked, object) < misfit(best, asked, object)) {
                best = route;
            }
        }
    }
    return best;
}

/* Drops the reader's own sentence, which is about a symptom. The place stays. */
static Problem *restate(Call *call, const char *reason) {
    call->problem.detail[0] = '\0';
    call->problem.reason = reason;
    return &call->problem;
}

/* A curly quote does not end a name, so jansson stops far from it, or not at all. */
static bool name_typography(Call *call) {
    const char *name = NULL;
    const char *first = look_for_typography(call->body, &name);
    if (first == NULL) {
        return false;
    }
    problem_add(
        restate(call, "typography"),
        "The JSON cannot be read: it has %s. Replace curly quotes, no-break spaces and other "
        "typographic characters with plain ones, and remove invisible ones.",
        name);
    body_locate(call, first);
    return true;
}

/* False if the body shows no slip that every route would refuse. */
static bool name_slip(Call *call, Look look) {
    if (look == LOOK_JSON) {
        return name_typography(call);
    }
    if (SLIPS[look].sentence == NULL) {
        return false;
    }
    const Wording *wording = call->api->wording;
    Problem *problem = restate(call, SLIPS[look].reason);
    problem_add(problem, "The %s %s", wording->input, SLIPS[look].sentence);
    if (SLIPS[look].is_cured_by_a_file) {
        problem_add(problem, "%s", wording->if_file_name);
    }
    return true;
}

bool advise_on_json(Call *call, json_t *root) {
    if (!can_advise(call)) {
        return false;
    }
    Look look = look_of(call->body);
    if (name_slip(call, look)) {
        return false;
    }
    const Route *better = json_is_object(root) ? best_fit(call->route, root) : call->route;
    const Route *judge = route_of(call->route->puzzle, &JUDGE_VERB);
    bool takes_lists = judge != NULL && judge->puzzle->text->has_lists;
    if (better != call->route) {
        problem_add(&call->problem, "These fields are for %s.", route_name(call, better));
        call->problem.see = better->path;
    } else if (judge != NULL && (look == LOOK_NUMBERS || (look == LOOK_LISTS && takes_lists))) {
        problem_add(&call->problem, "For a judge's text%s, use %s.",
                    takes_lists ? " or bare lists" : "", route_name(call, judge));
    }
    return false;
}

bool advise_on_text(Call *call, bool in_lists) {
    if (!can_advise(call)) {
        return false;
    }
    Look look = look_of(call->body);
    /* Lists may have any text around them, so only what encodes or replaces them is a slip. */
    if (in_lists && look != LOOK_FORM && look != LOOK_QUOTED && look != LOOK_FILE_NAME) {
        return false;
    }
    if (name_slip(call, look)) {
        return false;
    }
    const char *if_one_line = call->api->wording->if_one_line;
    if (look == LOOK_JSON) {
        const Route *solve = route_of(call->route->puzzle, &SOLVE_VERB);
        problem_add(restate(call, NULL),
                    "This is JSON, but %s takes the judge's text. For JSON, use %s.",
                    route_name(call, call->route), route_name(call, solve));
        call->problem.see = solve->path;
    } else if (look == LOOK_LISTS) {
        problem_add(restate(call, NULL),
                    "The text has lists in brackets, as the sheep's judge gives them. "
                    "Choose that puzzle, or send plain numbers.");
    } else if (if_one_line != NULL && !span_has_line_end(call->body)) {
        problem_add(&call->problem, "%s", if_one_line);
    }
    return false;
}
