#include "server/api/scanner.h"

#include <ctype.h>

enum {
    LONGEST_QUOTED_WORD = 24
};

/* The length of the space at `at`, or 0. Samples copied from web pages hold no-break spaces. */
static int space_at(const Scanner *scanner, const char *at) {
    if (scanner->text.end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0) {
        return 2;
    }
    return at < scanner->text.end && isspace((unsigned char)*at);
}

static void skip_space(Scanner *scanner) {
    for (int length = 0; (length = space_at(scanner, scanner->at)) > 0;) {
        scanner->at += length;
    }
}

static Span next_word(Scanner *scanner) {
    Span word = {scanner->at, scanner->at};
    while (word.end < scanner->text.end && space_at(scanner, word.end) == 0) {
        word.end++;
    }
    scanner->at = word.end;
    skip_space(scanner);
    return word;
}

bool scanner_open(Call *call, Scanner *scanner) {
    scanner->call = call;
    if (!body_text(call, &scanner->text)) {
        return false;
    }
    scanner->at = scanner->text.start;
    skip_space(scanner);
    return true;
}

/* A sign, digits, and perhaps a point and zeros. */
static bool parse_integer(Span word, int32_t *value) {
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

static bool refuse_word(const Scanner *scanner, Span word, const char *what) {
    Problem *problem = &scanner->call->problem;
    int length = (int)min64(word.end - word.start, LONGEST_QUOTED_WORD);
    bool plain = true;
    for (int i = 0; i < length; i++) {
        plain &= isgraph((unsigned char)word.start[i]) != 0;
    }
    if (plain) {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but found \"%.*s\". Send only plain whole numbers, with spaces or "
               "line ends between.",
               what, length, word.start);
    } else {
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "Expected %s, but found a character that is not a digit or a plain sign. Retype it, "
               "and save the text as UTF-8.",
               what);
    }
    body_locate(problem, scanner->text.start, word.start);
    return false;
}

static bool refuse_early_end(const Scanner *scanner, const char *what) {
    const char *last = scanner->text.end - 1;
    while (isspace((unsigned char)*last)) {
        last--;
    }
    refuse(&scanner->call->problem, PROBLEM_MALFORMED_BODY,
           "The text ends where %s is due. Check the counts, and send the file with curl "
           "--data-binary, since -d drops its line ends.",
           what);
    body_locate(&scanner->call->problem, scanner->text.start, last);
    return false;
}

bool scanner_read(Scanner *scanner, const char *what, int32_t count, int32_t *into) {
    for (int32_t i = 0; i < count; i++) {
        if (scanner_at_end(scanner)) {
            return refuse_early_end(scanner, what);
        }
        Span word = next_word(scanner);
        if (!parse_integer(word, &into[i])) {
            return refuse_word(scanner, word, what);
        }
    }
    return true;
}

bool scanner_finish(Scanner *scanner, const char *last) {
    if (scanner_at_end(scanner)) {
        return true;
    }
    refuse(&scanner->call->problem, PROBLEM_MALFORMED_BODY,
           "Text is left over after %s. Remove it, or check the counts before it.", last);
    body_locate(&scanner->call->problem, scanner->text.start, scanner->at);
    return false;
}

bool scanner_blame(Scanner from, int64_t skipped) {
    Problem *problem = &from.call->problem;
    if (problem->place.field != NULL) {
        for (; skipped > 0; skipped--) {
            next_word(&from);
        }
        body_locate(problem, from.text.start, from.at);
    }
    return false;
}
