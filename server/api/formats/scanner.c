#include "server/api/formats/scanner.h"

#include <ctype.h>

enum {
    LONGEST_QUOTED_WORD = 24,
    WORK_OF_A_BYTE = 3,
    WORK_OF_A_BYTE_IN_LISTS = 12,
};

bool scanner_open(Call *call, Scanner *scanner) {
    if (!body_spend(call, WORK_OF_A_BYTE + 1) || !body_check(call)) {
        return false;
    }
    *scanner = (Scanner){.call = call, .rest = span_after_space(call->body)};
    return true;
}

bool scanner_spend(const Scanner *scanner) {
    int64_t work = scanner->in_lists ? WORK_OF_A_BYTE_IN_LISTS : WORK_OF_A_BYTE;
    return call_spend(scanner->call, work * (int64_t)span_length(scanner->rest));
}

bool scanner_refuse_word(const Scanner *scanner, Span word, const char *what) {
    Call *call = scanner->call;
    int length = (int)min64(word.end - word.start, LONGEST_QUOTED_WORD);
    bool plain = true;
    for (int i = 0; i < length; i++) {
        plain &= isgraph((unsigned char)word.start[i]) != 0;
    }
    refuse_malformed(call, word.start, "Expected %s, but", what);
    if (!plain) {
        return problem_add(&call->problem, "found a character that is not a digit or a plain sign. "
                                           "Type it again, and save the text as UTF-8.");
    }
    return problem_add(&call->problem,
                       "found \"%.*s\". Send only plain whole numbers, with %s between them.",
                       length, word.start, scanner->in_lists ? "commas" : "spaces or line ends");
}

bool scanner_refuse_end(const Scanner *scanner, const char *what) {
    const char *last = scanner->rest.end - 1;
    while (isspace((unsigned char)*last)) {
        last--;
    }
    return refuse_malformed(scanner->call, last,
                            "The text ends where %s should come. Check the counts.", what);
}

bool scanner_read(Scanner *scanner, const char *what, int32_t count, int32_t *into) {
    for (int32_t i = 0; i < count; i++) {
        if (scanner_at_end(scanner)) {
            return scanner_refuse_end(scanner, what);
        }
        Span word = word_take(&scanner->rest);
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
        if (!word_integer(word_take(&ahead.rest), &value) || value != 0) {
            return false;
        }
    }
    *scanner = ahead;
    return true;
}

bool scanner_skip_answer(Scanner *scanner) {
    Scanner ahead = *scanner;
    Span first = word_take(&ahead.rest);
    if (first.start == first.end ||
        !span_has_line_end((Span){scanner->call->body.start, first.start})) {
        return false;
    }
    for (Span word = first;
         !scanner_at_end(&ahead) && !span_has_line_end((Span){word.end, ahead.rest.start});) {
        if (first.end[-1] != ':') {
            return false;
        }
        word = word_take(&ahead.rest);
    }
    *scanner = ahead;
    return true;
}

const char *scanner_word_after(Scanner from, int64_t skipped) {
    for (; skipped > 0; skipped--) {
        word_take(&from.rest);
    }
    return from.rest.start;
}
