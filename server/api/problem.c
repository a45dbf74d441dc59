#include "server/api/problem.h"

#include <stdarg.h>
#include <stdio.h>

/* A problem's type is this and its code. The service has no address that it knows of. */
#define TYPES "/openapi.yaml#"

static const struct {
    unsigned status;
    const char *code;
    const char *title;
} KINDS[PROBLEM_CODES] = {
    [PROBLEM_MALFORMED_BODY] = {400, "malformed_body", "Malformed body"},
    [PROBLEM_BAD_REQUEST] = {400, "bad_request", "Bad request"},
    [PROBLEM_NOT_FOUND] = {404, "not_found", "Not found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body_too_large", "Body too large"},
    [PROBLEM_INVALID_INPUT] = {422, "invalid_input", "Invalid input"},
    [PROBLEM_LIMIT_EXCEEDED] = {422, "limit_exceeded", "Limit exceeded"},
    [PROBLEM_SEARCH_LIMIT] = {422, "search_limit", "Optimum not proven"},
    [PROBLEM_OVERLOADED] = {503, "overloaded", "Overloaded"},
    [PROBLEM_INTERNAL_ERROR] = {500, "internal_error", "Internal error"},
};

const char PROBLEM_WITHOUT_MEMORY[] =
    "{\"type\":\"" TYPES "overloaded\",\"title\":\"Overloaded\",\"status\":503,"
    "\"code\":\"overloaded\",\"detail\":\"" NO_MEMORY_FOR_A_REPLY "\",\"reason\":\"memory\"}\n";

const char *problem_name(ProblemCode code) {
    return KINDS[code].code;
}

unsigned problem_status(ProblemCode code) {
    return KINDS[code].status;
}

Problem *problem_begin(Problem *problem, ProblemCode code, Place place, const char *reason,
                       int64_t limit) {
    *problem = (Problem){.code = code, .place = place, .reason = reason, .limit = limit};
    if (place.column != NONE) {
        problem_add(problem, "%s[%d][%d]", place.field, place.row, place.column);
    } else if (place.row != NONE) {
        problem_add(problem, "%s[%d]", place.field, place.row);
    } else if (place.field != NULL) {
        problem_add(problem, "\"%s\"", place.field);
    }
    return problem;
}

bool problem_add(Problem *problem, const char *format, ...) {
    size_t used = strlen(problem->detail);
    if (used > 0 && used + 1 < DETAIL_BYTES) {
        problem->detail[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail + used, DETAIL_BYTES - used, format, arguments);
    va_end(arguments);
    return false;
}

const char *move_fault_name(MoveFault fault) {
    static const char *const REASONS[] = {
        [MOVE_AFTER_THE_END] = "after_the_end",
        [MOVE_NO_SUCH_NODE] = "no_such_node",
        [MOVE_NO_SUCH_PLAYER] = "no_such_player",
        [MOVE_DEAD] = "dead",
        [MOVE_SELF] = "self",
        [MOVE_WRONG_START] = "wrong_start",
        [MOVE_REPEATED] = "repeated",
        [MOVE_NOT_ADJACENT] = "not_adjacent",
    };
    return REASONS[fault];
}

/* RFC 6901 */
static void write_pointer(Place place, Writer *json) {
    Text pointer = text_create(json->text->chars.budget);
    text_add(&pointer, place.field == NULL ? "" : "/");
    for (const char *at = place.field; at != NULL && *at != '\0'; at++) {
        if (*at == '~' || *at == '/') {
            text_add(&pointer, *at == '~' ? "~0" : "~1");
        } else {
            text_add_char(&pointer, *at);
        }
    }
    if (place.row != NONE) {
        text_add_format(&pointer, "/%d", place.row);
    }
    if (place.column != NONE) {
        text_add_format(&pointer, "/%d", place.column);
    }
    writer_span(json, "pointer", text_span(&pointer));
    json->text->failed |= pointer.failed;
    text_release(&pointer);
}

static void write_if_set(Writer *json, const char *name, int64_t value) {
    if (value != 0) {
        writer_integer(json, name, value);
    }
}

static void write_progress(const Progress *progress, Writer *json) {
    if (progress->names_unit) {
        writer_string(json, "bounds_on", progress->unit);
    }
    writer_integer(json, "lower_bound", progress->lower_bound);
    if (progress->upper_bound != NONE) {
        writer_integer(json, "upper_bound", progress->upper_bound);
        progress->write_plan(progress->instance, json);
    }
}

void problem_write(const Problem *problem, Writer *json) {
    ProblemCode code = problem->code;
    char type[64];
    snprintf(type, sizeof type, TYPES "%s", KINDS[code].code);
    writer_object(json, NULL);
    writer_string(json, "type", type);
    writer_string(json, "title", KINDS[code].title);
    writer_integer(json, "status", KINDS[code].status);
    writer_string(json, "code", KINDS[code].code);
    writer_string(json, "detail", problem->detail);
    if (code == PROBLEM_INVALID_INPUT || code == PROBLEM_LIMIT_EXCEEDED) {
        write_pointer(problem->place, json);
    }
    if (problem->reason != NULL) {
        writer_string(json, "reason", problem->reason);
    }
    if (problem->see != NULL) {
        writer_string(json, "see", problem->see);
    }
    write_if_set(json, "node", problem->node);
    write_if_set(json, "limit", problem->limit);
    write_if_set(json, "line", problem->line);
    write_if_set(json, "column", problem->column);
    if (problem->progress.unit != NULL) {
        write_progress(&problem->progress, json);
    }
    writer_end(json);
}
