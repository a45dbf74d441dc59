#include "server/api/formats/scanner.h"

#include <ctype.h>

enum {
    LONGEST_QUOTED_WORD = 24
};

/* Text copied from web pages holds Unicode's spaces, and files that were joined keep their byte
 * order marks. */
int space_length(const char *at, const char *end) {
    static const char *const WIDE[] = {"\xc2\xa0",     "\xe2\x80\x82", "\xe2\x80\x83",
                                       "\xe2\x80\x89", "\xe2\x80\x8b", "\xe2\x80\xaf",
                                       "\xe3\x80\x80", "\xef\xbb\xbf"};
    if (at == end || isascii((unsigned char)*at)) {
        return at < end && isspace((unsigned char)*at);
    }
    for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE; i++) {
        size_t length = strlen(WIDE[i]);
        if ((size_t)(end - at) >= length && memcmp(at, WIDE[i], length) == 0) {
            return (int)length;
        }
    }
    return 0;
}

static void skip_space(Span *text) {
    for (int length = 0; (length = space_length(text->start, text->end)) > 0;) {
        text->start += length;
    }
}

Span word_take(Span *text) {
    skip_space(text);
    Span word = {text->start, text->start};
    while (word.end < text->end && space_length(word.end, text->end) == 0) {
        word.end++;
    }
    text->start = word.end;
    skip_space(text);
    return word;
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

static Span next_word(Scanner *scanner) {
    Span rest = {scanner->at, scanner->text.end};
    Span word = word_take(&rest);
    scanner->at = rest.start;
    return word;
}

bool scanner_open(Call *call, Scanner *scanner) {
    Span text;
    if (!body_text(call, &text)) {
        return false;
    }
    Span rest = text;
    skip_space(&rest);
    *scanner = (Scanner){.call = call, .text = text, .at = rest.start};
    return true;
}

bool scanner_refuse_word(const Scanner *scanner, Span word, const char *what) {
    Problem *problem = &scanner->call->problem;
    int length = (int)min64(word.end - word.start, LONGEST_QUOTED_WORD);
    bool plain = true;
    for (int i = 0; i < length; i++) {
        plain &= isgraph((unsigned char)word.start[i]) != 0;
    }
    Span text = scanner->text;
    size_t size = (size_t)(text.end - text.start);
    if (!scanner->in_lists && memmem(text.start, size, "\":", 2) != NULL) {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but this looks like a part of a JSON object. Send all of it, from its "
               "first brace on.",
               what);
    } else if (!scanner->in_lists && memmem(text.start, size, "]]", 2) != NULL) {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but found lists in brackets, as the sheep's judge gives them. Choose "
               "that "
               "puzzle, or send this one's plain numbers.",
               what);
    } else if (plain) {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but found \"%.*s\". Send only plain whole numbers, with %s between.",
               what, length, word.start, scanner->in_lists ? "commas" : "spaces or line ends");
    } else {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but found a character that is not a digit or a plain sign. Retype it, "
               "and save the text as UTF-8.",
               what);
    }
    body_locate(problem, scanner->text.start, word.start);
    return false;
}

bool scanner_refuse_end(const Scanner *scanner, const char *what) {
    const char *last = scanner->text.end - 1;
    while (isspace((unsigned char)*last)) {
        last--;
    }
    refuse(&scanner->call->problem, PROBLEM_MALFORMED_BODY,
           "The text ends where %s is due. Check the counts.", what);
    body_locate(&scanner->call->problem, scanner->text.start, last);
    return false;
}

bool scanner_read(Scanner *scanner, const char *what, int32_t count, int32_t *into) {
    for (int32_t i = 0; i < count; i++) {
        if (scanner_at_end(scanner)) {
            return scanner_refuse_end(scanner, what);
        }
        Span word = next_word(scanner);
        if (!word_integer(word, &into[i])) {
            return scanner_refuse_word(scanner, word, what);
        }
    }
    return true;
}

bool scanner_skip_zeros(Scanner *scanner, const char *closing) {
    Scanner ahead = *scanner;
    for (Span due = span_of(closing); span_length(word_take(&due)) > 0;) {
        int32_t value = 0;
        if (!word_integer(next_word(&ahead), &value) || value != 0) {
            return false;
        }
    }
    *scanner = ahead;
    return true;
}

static bool has_line_end(const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    return memchr(start, '\n', length) != NULL || memchr(start, '\r', length) != NULL;
}

bool scanner_skip_answer(Scanner *scanner) {
    Scanner ahead = *scanner;
    Span first = next_word(&ahead);
    if (first.start == first.end || !has_line_end(scanner->text.start, first.start)) {
        return false;
    }
    for (Span word = first; !scanner_at_end(&ahead) && !has_line_end(word.end, ahead.at);) {
        if (first.end[-1] != ':') {
            return false;
        }
        word = next_word(&ahead);
    }
    *scanner = ahead;
    return true;
}

bool scanner_finish(Scanner *scanner, const char *closing) {
    if (scanner_at_end(scanner)) {
        return true;
    }
    refuse(&scanner->call->problem, PROBLEM_MALFORMED_BODY,
           "Text is left over after the closing \"%s\". Remove it, or check the counts before it.",
           closing);
    body_locate(&scanner->call->problem, scanner->text.start, scanner->at);
    return false;
}

const char *scanner_word_after(Scanner from, int64_t skipped) {
    for (; skipped > 0; skipped--) {
        next_word(&from);
    }
    return from.at;
}
