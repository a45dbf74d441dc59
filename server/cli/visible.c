#include "server/cli/visible.h"

#include <ctype.h>
#include <jansson.h>

/* The length of the printable character at the start, or 0. */
static size_t printable_length(Span text) {
    const unsigned char *bytes = (const unsigned char *)text.start;
    if (isascii(bytes[0])) {
        return isprint(bytes[0]) || bytes[0] == '\t';
    }
    size_t length = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    json_t *valid = length <= span_length(text) ? json_stringn(text.start, length) : NULL;
    bool printable = valid != NULL && !(bytes[0] == 0xc2 && bytes[1] < 0xa0); /* C1 controls */
    json_decref(valid);
    return printable ? length : 0;
}

void print_visibly(Span text, FILE *out) {
    while (text.start < text.end) {
        size_t length = printable_length(text);
        if (length == 0) {
            fprintf(out, "\\x%02x", (unsigned char)*text.start++);
        } else {
            fwrite(text.start, 1, length, out);
            text.start += length;
        }
    }
}
