#include "server/api/problem.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    unsigned status;
    const char *code;
    const char *title;
} KINDS[] = {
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
    "{\"title\":\"Overloaded\",\"status\":503,\"code\":\"overloaded\",\"detail\":\"There is no "
    "memory "
    "left for a reply. Try again shortly, or raise --max-memory-mb.\"}\n";

unsigned problem_status(ProblemCode code) {
    return KINDS[code].status;
}

__attribute__((format(printf, 2, 0))) static void
add_to_detail(Problem *problem, const char *format, va_list arguments) {
    size_t used = strlen(problem->detail);
    vsnprintf(problem->detail + used, DETAIL_BYTES - used, format, arguments);
}

static void begin_at(Problem *problem, ProblemCode code, Place place) {
    *problem = (Problem){.code = code, .place = place};
    if (place.row == NONE) {
        snprintf(problem->detail, DETAIL_BYTES, "\"%s\" ", place.field);
    } else if (place.column == NONE) {
        snprintf(problem->detail, DETAIL_BYTES, "%s[%d] ", place.field, place.row);
    } else {
        snprintf(problem->detail, DETAIL_BYTES, "%s[%d][%d] ", place.field, place.row,
                 place.column);
    }
}

bool refuse(Problem *problem, ProblemCode code, const char *format, ...) {
    *problem = (Problem){.code = code, .place = place_of(NULL)};
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(problem, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_invalid(Problem *problem, Place place, const char *format, ...) {
    begin_at(problem, PROBLEM_INVALID_INPUT, place);
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(problem, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_excess(Problem *problem, Place place, int64_t limit, const char *format, ...) {
    begin_at(problem, PROBLEM_LIMIT_EXCEEDED, place);
    problem->limit = limit;
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(problem, format, arguments);
    va_end(arguments);
    return false;
}

/* RFC 6901 */
static void write_pointer(Place place, Text *text) {
    text_add(text, place.field == NULL ? ",\"pointer\":\"" : ",\"pointer\":\"/");
    for (const char *at = place.field; at != NULL && *at != '\0'; at++) {
        if (*at == '~' || *at == '/') {
            text_add(text, *at == '~' ? "~0" : "~1");
        } else {
            text_add_escaped(text, *at);
        }
    }
    if (place.row != NONE) {
        text_add_integer(text, "/", place.row);
    }
    if (place.column != NONE) {
        text_add_integer(text, "/", place.column);
    }
    text_add(text, "\"");
}

static void write_if_set(Text *text, const char *prefix, int64_t value) {
    if (value != 0) {
        text_add_integer(text, prefix, value);
    }
}

void problem_write(const Problem *problem, Text *text) {
    ProblemCode code = problem->code;
    text_add_format(text, "{\"title\":\"%s\",\"status\":%u,\"code\":\"%s\",\"detail\":\"",
                    KINDS[code].title, KINDS[code].status, KINDS[code].code);
    for (const char *at = problem->detail; *at != '\0'; at++) {
        text_add_escaped(text, *at);
    }
    text_add(text, "\"");
    if (code == PROBLEM_INVALID_INPUT || code == PROBLEM_LIMIT_EXCEEDED) {
        write_pointer(problem->place, text);
    }
    write_if_set(text, ",\"limit\":", problem->limit);
    write_if_set(text, ",\"line\":", problem->line);
    write_if_set(text, ",\"column\":", problem->column);
    if (code == PROBLEM_SEARCH_LIMIT) {
        const Progress *progress = &problem->progress;
        text_add_format(text,
                        ",\"lower_bound\":%d,\"upper_bound\":%d,\"%s\":", progress->lower_bound,
                        progress->upper_bound, progress->plan_name);
        text_add_list(text, "", progress->plan, progress->plan_length);
    }
    text_add(text, "}\n");
}
