#include "server/api/body.h"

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
    bool marked = call->body_length >= mark && memcmp(call->body, BYTE_ORDER_MARK, mark) == 0;
    *text = (Span){call->body + (marked ? mark : 0), call->body + call->body_length};

    const char *first = text->start;
    while (first < text->end && isspace((unsigned char)*first)) {
        first++;
    }
    if (first == text->end) {
        refuse(&call->problem, PROBLEM_MALFORMED_BODY,
               "The body is empty. Send the puzzle as the body, as with curl --data-binary @file.");
        call->problem.line = 1;
        return false;
    }
    /* jansson would swallow a zero byte after a number. */
    const char *zero = memchr(first, '\0', (size_t)(text->end - first));
    if (zero != NULL) {
        refuse(&call->problem, PROBLEM_MALFORMED_BODY,
               "The body holds a zero byte, as UTF-16 text and binary files do. Save it as UTF-8 "
               "text.");
        body_locate(&call->problem, text->start, zero);
        return false;
    }
    return true;
}
