#include "server/api/formats/span.h"

#include <ctype.h>
#include <stdlib.h>

bool span_skip_prefix(Span *text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = span_length(*text) >= length && memcmp(text->start, prefix, length) == 0;
    text->start += found ? length : 0;
    return found;
}

/* Text copied from web pages holds Unicode's spaces, and files that were joined keep their byte
 * order marks. The text is not empty. */
static size_t space_length(Span text) {
    static const char *const WIDE[] = {"\u00a0", "\u2002", "\u2003", "\u2009",
                                       "\u200b", "\u202f", "\u3000", "\ufeff"};
    if (isascii((unsigned char)*text.start)) {
        return isspace((unsigned char)*text.start) != 0;
    }
    for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE; i++) {
        if (span_skip_prefix(&text, WIDE[i])) {
            return strlen(WIDE[i]);
        }
    }
    return 0;
}

Span span_after_space(Span text) {
    for (size_t length = 0; text.start < text.end && (length = space_length(text)) > 0;) {
        text.start += length;
    }
    return text;
}

Span word_take(Span *text) {
    Span rest = span_after_space(*text);
    const char *start = rest.start;
    while (rest.start < rest.end && space_length(rest) == 0) {
        rest.start++;
    }
    *text = span_after_space(rest);
    return (Span){start, rest.start};
}

bool word_integer(Span word, int32_t *value) {
    if (word.start == word.end) {
        return false;
    }
    const char *digits = word.start + (*word.start == '-' || *word.start == '+');
    const char *at = digits;
    int64_t magnitude = 0;
    for (; at < word.end && isdigit((unsigned char)*at); at++) {
        magnitude = min64(magnitude * 10 + (*at - '0'), INT32_MAX);
    }
    *value = (int32_t)(*word.start == '-' ? -magnitude : magnitude);
    if (at == digits) {
        return false;
    }
    const char *point = at;
    if (at < word.end && *at == '.') {
        do {
            at++;
        } while (at < word.end && *at == '0');
    }
    /* 1.000 may as well mean a thousand. */
    return at == word.end && at - point != sizeof ".000" - 1;
}

bool span_has_number(Span text) {
    for (bool in_name = false; text.start < text.end; text.start++) {
        bool digit = isdigit((unsigned char)*text.start) != 0;
        if (digit && !in_name) {
            return true;
        }
        in_name = digit || isalpha((unsigned char)*text.start) || *text.start == '_';
    }
    return false;
}

int64_t digits_value(const char *text) {
    size_t length = strspn(text, "0123456789");
    return length > 0 && text[length] == '\0' ? strtoll(text, NULL, 10) : -1;
}

const char *span_closing_quote(Span text) {
    for (const char *at = text.start + 1; at < text.end; at++) {
        if (*at == '"') {
            return at;
        }
        if (*at == '\\' && at + 1 < text.end) {
            at++;
        }
    }
    return NULL;
}
