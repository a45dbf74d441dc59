#include "server/api/formats/looks.h"

#include <ctype.h>

enum {
    LONGEST_PATH = 255,
    LONGEST_EXTENSION = 5,
};

static const char INVISIBLE[] = "an invisible character, such as a zero-width space";

static const struct {
    const char *character;
    const char *name;
} TYPOGRAPHY[] = {
    {"\u201c", "a curly quote"},    {"\u201d", "a curly quote"}, {"\u201e", "a curly quote"},
    {"\u2018", "a curly quote"},    {"\u2019", "a curly quote"}, {"\u00a0", "a no-break space"},
    {"\u202f", "a no-break space"}, {"\u2002", "a wide space"},  {"\u2003", "a wide space"},
    {"\u3000", "a wide space"},     {"\u2009", "a thin space"},  {"\u2212", "a typographic minus"},
    {"\u2013", "a dash"},           {"\u200b", INVISIBLE},       {"\u200c", INVISIBLE},
    {"\u200d", INVISIBLE},          {"\u200e", INVISIBLE},       {"\u200f", INVISIBLE},
    {"\u2060", INVISIBLE},          {"\ufeff", INVISIBLE},
};

const char *look_for_typography(Span body, const char **name) {
    const char *first = NULL;
    for (size_t i = 0; i < sizeof TYPOGRAPHY / sizeof *TYPOGRAPHY; i++) {
        const char *found = span_find(body, TYPOGRAPHY[i].character);
        if (found != NULL) {
            first = body.end = found;
            *name = TYPOGRAPHY[i].name;
        }
    }
    return first;
}

static bool starts_with(Span text, const char *prefix) {
    return span_skip_prefix(&text, prefix);
}

/* Without the white space at either end, and without what is not ASCII at its start. */
static Span trimmed(Span text) {
    while (text.start < text.end && !isgraph((unsigned char)*text.start)) {
        text.start++;
    }
    while (text.start < text.end && isspace((unsigned char)text.end[-1])) {
        text.end--;
    }
    return text;
}

static Span after_name(Span text) {
    while (text.start < text.end && (isalnum((unsigned char)*text.start) || *text.start == '_')) {
        text.start++;
    }
    return text;
}

/* `inside` follows an opening brace. */
static Look look_of_braces(Span inside) {
    inside = span_after_space(inside);
    if (span_has_number((Span){inside.start, after_name(inside).start})) {
        return LOOK_LISTS; /* as in C or Java */
    }
    Span rest = after_name(inside);
    bool has_bare_name = rest.start > inside.start && starts_with(span_after_space(rest), ":");
    return has_bare_name || starts_with(inside, "\\") ? LOOK_SHELL_QUOTES : LOOK_JSON;
}

static bool is_list_of_objects(Span text) {
    if (!span_skip_prefix(&text, "[")) {
        return false;
    }
    text = span_after_space(text);
    return span_skip_prefix(&text, "{") && starts_with(span_after_space(text), "\"");
}

static bool is_one_string(Span text) {
    return starts_with(text, "\"") && span_closing_quote(text) == text.end - 1;
}

static bool is_form(Span text) {
    if (starts_with(text, "--")) {
        return span_find(text, "form-data") != NULL;
    }
    Span rest = text;
    if (!span_equals(word_take(&rest), text)) {
        return false;
    }
    Span value = after_name(text);
    bool has_field = value.start > text.start && span_skip_prefix(&value, "=");
    bool is_code = starts_with(value, "[") && span_find(value, "&") == NULL;
    bool is_encoded = span_find(text, "%0A") != NULL || span_find(text, "%5B") != NULL;
    return (has_field && !is_code) || is_encoded;
}

static bool is_file_name(Span text) {
    if (span_length(text) > LONGEST_PATH) {
        return false;
    }
    const char *extension = NULL;
    for (const char *at = text.start; at < text.end; at++) {
        if (strchr("\r\n\"[]{}=", *at) != NULL) {
            return false;
        }
        extension = *at == '.' ? at + 1 : extension;
    }
    return extension != NULL && extension < text.end && isalpha((unsigned char)*extension) &&
           text.end - extension <= LONGEST_EXTENSION;
}

Look look_of(Span body) {
    Span text = trimmed(body);
    int32_t number = 0;
    if (span_skip_prefix(&text, "{")) {
        return look_of_braces(text);
    }
    if (is_list_of_objects(text)) {
        return LOOK_LIST_OF_PUZZLES;
    }
    if (starts_with(text, "'")) {
        return LOOK_SHELL_QUOTES;
    }
    if (is_one_string(text)) {
        return LOOK_QUOTED;
    }
    if (is_form(text)) {
        return LOOK_FORM;
    }
    if (span_find(text, "```") != NULL) {
        return LOOK_FENCED;
    }
    if (is_file_name(text)) {
        return LOOK_FILE_NAME;
    }
    if (span_find(text, "\":") != NULL) {
        return LOOK_PART_OF_JSON;
    }
    if (span_find(text, "]") != NULL && span_has_number(text)) {
        return LOOK_LISTS;
    }
    if (span_find(text, "\\n") != NULL) {
        return LOOK_ESCAPED;
    }
    return word_integer(word_take(&text), &number) ? LOOK_NUMBERS : LOOK_UNKNOWN;
}
