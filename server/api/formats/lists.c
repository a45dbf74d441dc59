#include "server/api/formats/lists.h"

#include <strings.h>

static bool is_opener(char byte) {
    return byte == '[' || byte == '{' || byte == '(';
}

static bool is_bracket(char byte) {
    return is_opener(byte) || byte == ']' || byte == '}' || byte == ')';
}

static char closer_of(char opener) {
    return (char)(opener == '(' ? ')' : opener + (']' - '['));
}

static const char *next_bracket(const char *at, const char *end) {
    while (at < end && !is_bracket(*at)) {
        at++;
    }
    return at;
}

/* A list that the text's end cuts off counts too, so that it is refused and not ignored. */
static void move_to_list(Scanner *scanner, const char *from) {
    const char *end = scanner->rest.end;
    const char *at = next_bracket(from, end);
    while (at < end) {
        const char *next = next_bracket(at + 1, end);
        if (is_opener(*at) && (next == end || !is_opener(*next)) &&
            span_has_number((Span){at + 1, next})) {
            break;
        }
        at = next;
    }
    scanner->rest.start = at;
    scanner->after_last_list = from;
}

static Span inside_list(const Scanner *scanner) {
    return (Span){scanner->rest.start + 1,
                  next_bracket(scanner->rest.start + 1, scanner->rest.end)};
}

/* The next item, up to a comma or a space. It is a comma where an item is missing. */
static Span take_item(Span *rest) {
    *rest = span_after_space(*rest);
    Span item = {rest->start, rest->start + (rest->start < rest->end)};
    while (item.end < rest->end && *item.start != ',' && *item.end != ',' &&
           span_after_space((Span){item.end, rest->end}).start == item.end) {
        item.end++;
    }
    *rest = span_after_space((Span){item.end, rest->end});
    span_skip_prefix(rest, ",");
    return item;
}

bool lists_open(Scanner *scanner) {
    scanner->in_lists = next_bracket(scanner->rest.start, scanner->rest.end) < scanner->rest.end;
    if (!scanner->in_lists) {
        return true;
    }
    if (!scanner_spend(scanner)) {
        return false;
    }
    move_to_list(scanner, scanner->rest.start);
    return !scanner_at_end(scanner) || scanner_refuse_end(scanner, "a list of numbers");
}

bool lists_read(Scanner *scanner, const char *what, int32_t room, int32_t *into, int32_t *length) {
    if (scanner_at_end(scanner)) {
        return scanner_refuse_end(scanner, what);
    }
    Span rest = inside_list(scanner);
    const char *opener = scanner->rest.start;
    if (rest.end == scanner->rest.end || *rest.end != closer_of(*opener)) {
        return refuse_malformed(scanner->call, opener,
                                "A list opens with %c and is not closed with %c. Close it.",
                                *opener, closer_of(*opener));
    }
    *length = 0;
    for (Span item = take_item(&rest); item.start < item.end; item = take_item(&rest)) {
        int32_t value = 0;
        if (!word_integer(item, &value)) {
            return scanner_refuse_word(scanner, item, "a number in the list");
        }
        if (*length < room) {
            into[*length] = value;
        }
        ++*length;
    }
    move_to_list(scanner, rest.end);
    return true;
}

Scanner lists_skip(Scanner from, int32_t count) {
    for (; count > 0; count--) {
        move_to_list(&from, from.rest.start + 1);
    }
    return from;
}

/* Which of two names stands last before the next list, in any case of letters; NULL if neither. */
static const char *name_of_list(const Scanner *scanner, const char *one, const char *other) {
    const char *const names[] = {one, other};
    const char *list = scanner->rest.start;
    for (size_t back = 1; back <= (size_t)(list - scanner->after_last_list); back++) {
        for (int i = 0; i < 2; i++) {
            size_t length = strlen(names[i]);
            if (length <= back && strncasecmp(list - back, names[i], length) == 0) {
                return names[i];
            }
        }
    }
    return NULL;
}

/* A pair that stands alone may be the animals, below a table's heading that ends in "edges". */
static bool is_pair_in_a_list(const Scanner *scanner) {
    const char *at = scanner->rest.start;
    while (at > scanner->after_last_list && !is_bracket(at[-1])) {
        at--;
    }
    if (at == scanner->after_last_list || !is_opener(at[-1])) {
        return false;
    }
    Span rest = inside_list(scanner);
    take_item(&rest);
    return span_length(take_item(&rest)) > 0 && span_length(rest) == 0;
}

int32_t lists_count_pairs(Scanner from, const char *name, const char *next_name) {
    if (scanner_at_end(&from) || name_of_list(&from, name, next_name) != name ||
        !is_pair_in_a_list(&from)) {
        return 0;
    }
    int32_t count = 0;
    const char *found = NULL;
    while (found == NULL && !scanner_at_end(&from)) {
        from = lists_skip(from, 1);
        found = name_of_list(&from, name, next_name);
        count++;
    }
    return found == next_name && !scanner_at_end(&from) ? count : 0;
}

const char *lists_locate(Scanner from, int32_t index) {
    Span rest = inside_list(&from);
    const char *found = from.rest.start;
    for (int32_t i = 0; i <= index; i++) {
        found = take_item(&rest).start;
    }
    return found;
}
