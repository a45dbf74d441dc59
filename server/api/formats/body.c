#include "server/api/formats/body.h"

enum {
    WORK_OF_LOCATING = 3 /* for each byte before the place */
};

bool body_locate(Call *call, const char *at) {
    Problem *problem = &call->problem;
    if (!call_spend(call, WORK_OF_LOCATING * (at - call->body.start))) {
        return false;
    }
    problem->line = problem->column = 1;
    for (const char *byte = call->body.start; byte < at; byte++) {
        if (*byte == '\r' || *byte == '\n') {
            problem->line += *byte == '\r' || byte == call->body.start || byte[-1] != '\r';
            problem->column = 1;
        } else {
            bool continues_character = ((unsigned char)byte[1] & 0xc0) == 0x80;
            problem->column += !continues_character;
        }
    }
    return false;
}

bool body_spend(Call *call, int64_t work_of_a_byte) {
    return call_spend(call, work_of_a_byte * (int64_t)span_length(call->body));
}

bool body_check(Call *call) {
    const Wording *wording = call->api->wording;
    while (span_skip_prefix(&call->body, "\xef\xbb\xbf")) {
    }
    if (span_is_blank(call->body)) {
        return refuse_malformed(call, call->body.start, "The %s is empty. %s", wording->input,
                                wording->if_empty);
    }
    /* jansson would swallow a zero byte after a number. */
    const char *zero = memchr(call->body.start, '\0', span_length(call->body));
    return zero == NULL || refuse_malformed(call, zero,
                                            "The %s holds a zero byte, as UTF-16 text and binary "
                                            "files do. Save it as UTF-8 text.",
                                            wording->input);
}
