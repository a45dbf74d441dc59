#include "server/api/formats/body.h"

#include <ctype.h>

void body_locate(Problem *problem, const char *start, const char *at) {
    problem->line = problem->column = 1;
    for (const char *byte = start; byte < at; byte++) {
        if (*byte == '\r' || *byte == '\n') {
            problem->line += *byte == '\r' || byte == start || byte[-1] != '\r';
            problem->column = 1;
        } else {
            bool continues_character = ((unsigned char)byte[1] & 0xc0) == 0x80;
            problem->column += !continues_character;
        }
    }
}

bool body_text(Call *call, Span *text) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    size_t mark = strlen(BYTE_ORDER_MARK);
    *text = call->body;
    if (span_length(*text) >= mark && memcmp(text->start, BYTE_ORDER_MARK, mark) == 0) {
        text->start += mark;
    }
    const Wording *wording = call->api->wording;

    const char *first = text->start;
    while (first < text->end && isspace((unsigned char)*first)) {
        first++;
    }
    if (first == text->end) {
        refuse(&call->problem, PROBLEM_MALFORMED_BODY, "The %s is empty. %s", wording->input,
               wording->if_empty);
        body_locate(&call->problem, text->start, text->start);
        return false;
    }
    /* jansson would swallow a zero byte after a number. */
    const char *zero = memchr(first, '\0', (size_t)(text->end - first));
    if (zero != NULL) {
        refuse(
            &call->problem, PROBLEM_MALFORMED_BODY,
            "The %s holds a zero byte, as UTF-16 text and binary files do. Save it as UTF-8 text.",
            wording->input);
        body_locate(&call->problem, text->start, zero);
        return false;
    }
    return true;
}
