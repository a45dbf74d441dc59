#include "server/http/head.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    Head *head;
    int hosts;
    int lengths;
    int encodings;
    bool is_compressed;
    const char *fault;
} Survey;

const char *head_path(const char *target) {
    static const char *const SCHEMES[] = {"http://", "https://"};
    for (size_t i = 0; i < sizeof SCHEMES / sizeof *SCHEMES && *target != '/'; i++) {
        if (strncasecmp(target, SCHEMES[i], strlen(SCHEMES[i])) == 0) {
            const char *path = strchr(target + strlen(SCHEMES[i]), '/');
            return path != NULL ? path : "/";
        }
    }
    return target;
}

/* The characters that RFC 3986 allows in a host and port. 0.9.75 keeps space after a value. */
static void note_host(Survey *survey, const char *value) {
    while (isalnum((unsigned char)*value) ||
           (*value != '\0' && strchr("-._~%!$&'()*+,;=:[]", *value))) {
        value++;
    }
    survey->hosts++;
    if (value[strspn(value, " \t")] != '\0') {
        survey->fault = "The Host header must be a host name or address, and perhaps a port.";
    }
}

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
        note_host(survey, value);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0) {
        note_length(survey, value);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0) {
        if (survey->encodings++ > 0 || strcasecmp(value, "chunked") != 0) {
            survey->fault = "The only Transfer-Encoding that is supported is chunked, given once.";
        }
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_ENCODING) == 0) {
        survey->is_compressed |= strcasecmp(value, "identity") != 0;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_EXPECT) == 0) {
        survey->head->awaits_continue = strcasecmp(value, "100-continue") == 0;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ORIGIN) == 0) {
        survey->head->origin = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ACCESS_CONTROL_REQUEST_HEADERS) == 0) {
        survey->head->requested_headers = value;
    }
    return MHD_YES;
}

bool head_read(struct MHD_Connection *connection, const char *version, Head *head, Call *call) {
    Survey survey = {.head = head};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, note_header, &survey);
    bool is_old = head->is_old = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    if (survey.encodings > 0 && (survey.lengths > 0 || is_old)) {
        survey.fault = "Send Transfer-Encoding only with HTTP/1.1, and never with Content-Length.";
    } else if (survey.hosts > 1 || (survey.hosts == 0 && !is_old)) {
        survey.fault = "Send exactly one Host header.";
    }
    if (survey.is_compressed) {
        refuse(call, PROBLEM_BAD_REQUEST,
               "Content-Encoding is not supported. Send the body uncompressed.");
    }
    return survey.fault == NULL || refuse(call, PROBLEM_BAD_REQUEST, "%s", survey.fault);
}

static enum MHD_Result note_argument(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    return arguments_set(context, name, value) ? MHD_YES : MHD_NO;
}

bool head_read_query(struct MHD_Connection *connection, Call *call) {
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, note_argument, call);
    return call->problem.code == PROBLEM_NONE;
}
