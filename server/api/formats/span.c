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
 * order marks. */
static size_t wide_space_length(Span text) {
    enum {
        WIDTH = 3
    };
    static const char NO_BREAK[] = "\u00a0";
    static const char WIDE[][WIDTH + 1] = {"\u2002", "\u2003", "\u2009", "\u200b",
                                           "\u202f", "\u3000", "\ufeff"};
    bool continues_character = ((unsigned char)*text.start & 0xc0) == 0x80;
    if (continues_character) {
        return 0;
    }
    for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE && span_length(text) >= WIDTH; i++) {
        if (memcmp(text.start, WIDE[i], WIDTH) == 0) {
            return WIDTH;
        }
    }
    return span_skip_prefix(&text, NO_BREAK) ? strlen(NO_BREAK) : 0;
}

/* The text is not empty. Reading a judge's text spends its time here. */
static inline size_t space_length(Span text) {
    unsigned char byte = (unsigned char)*text.start;
    if (isascii(byte)) {
        return byte == ' ' || (byte >= '\t' && byte <= '\r');
    }
    return wide_space_length(text);
}

static inline Span skip_space(Span text) {
    for (size_t length = 0; text.start < text.end && (length = space_length(text)) > 0;) {
        text.start += length;
    }
    return text;
}

Span span_after_space(Span text) {
    return skip_space(text);
}

Span word_take(Span *text) {
    Span rest = skip_space(*text);
    const char *start = rest.start;
    while (rest.start < rest.end && space_length(rest) == 0) {
        rest.start++;
    }
    *text = skip_space(rest);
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
