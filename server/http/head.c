#include "server/http/head.h"

#include "server/digits.h"

#include <strings.h>

typedef struct {
    Head *head;
    int hosts;
    int lengths;
    int encodings;
    const char *fault;
} Survey;

static void note_length(Survey *survey, const char *value) {
    int64_t length = digits_value(value);
    if (length < 0 || (survey->lengths++ > 0 && length != survey->head->content_length)) {
        survey->fault = "Send one Content-Length, as a plain number.";
    }
    survey->head->content_length = length;
}

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    Survey *survey = context;
    if (strpbrk(name, " \t") != NULL) {
        survey->fault = "Remove the white space from a header's name.";
    } else if (strcasecmp(name, MHD_HTTP_HEADER_HOST) == 0) {
        survey->hosts++;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0) {
        note_length(survey, value);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0) {
        if (survey->encodings++ > 0 || strcasecmp(value, "chunked") != 0) {
            survey->fault = "The only Transfer-Encoding that is supported is chunked, given once.";
        }
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_ENCODING) == 0) {
        if (strcasecmp(value, "identity") != 0) {
            survey->fault = "Content-Encoding is not supported. Send the body uncompressed.";
        }
    } else if (strcasecmp(name, MHD_HTTP_HEADER_EXPECT) == 0) {
        survey->head->awaits_continue = strcasecmp(value, "100-continue") == 0;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ORIGIN) == 0) {
        survey->head->origin = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ACCESS_CONTROL_REQUEST_HEADERS) == 0) {
        survey->head->requested_headers = value;
    }
    return MHD_YES;
}

bool head_read(struct MHD_Connection *connection, const char *version, Head *head,
               Problem *problem) {
    Survey survey = {.head = head};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, note_header, &survey);
    bool is_old = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    if (survey.encodings > 0 && (survey.lengths > 0 || is_old)) {
        survey.fault = "Send Transfer-Encoding only with HTTP/1.1, and never with Content-Length.";
    } else if (survey.hosts > 1 || (survey.hosts == 0 && !is_old)) {
        survey.fault = "Send exactly one Host header.";
    }
    return survey.fault == NULL || refuse(problem, PROBLEM_BAD_REQUEST, "%s", survey.fault);
}

static enum MHD_Result note_argument(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    int64_t *lowest = context;
    if (strcmp(name, "time_limit_ms") == 0) {
        *lowest = min64(*lowest, value != NULL ? digits_value(value) : 0);
    }
    return MHD_YES;
}

bool head_read_time_limit(struct MHD_Connection *connection, Call *call) {
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, note_argument,
                              &call->time_limit_ms);
    return call->time_limit_ms > 0 ||
           refuse(&call->problem, PROBLEM_BAD_REQUEST,
                  "The query's time_limit_ms must be a whole number of milliseconds, 1 or more.");
}
