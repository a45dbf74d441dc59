#include "server/api/document.h"

#include "server/api/body.h"

#include <ctype.h>
#include <setjmp.h>

enum {
    FIELD_LIST_BYTES = 96,
    LONGEST_QUOTED_NAME = 64
};

/* jansson mishandles a failed allocation: it may abort, or drop a digit. So it never sees one.
 * It draws on an arena, and a refusal jumps out past it; releasing the arena cleans up. */
typedef struct {
    Arena *arena;
    jmp_buf out_of_memory;
} Parse;

static _Thread_local Parse *current_parse;

static void *take_or_jump(size_t bytes) {
    void *block = arena_take(current_parse->arena, 1, bytes);
    if (block == NULL) {
        longjmp(current_parse->out_of_memory, 1);
    }
    return block;
}

static void leave_to_arena(void *block) {
    (void)block;
}

void document_init(void) {
    json_set_alloc_funcs(take_or_jump, leave_to_arena);
    json_object_seed(0);
}

/* False when out of memory. Otherwise `*root` is NULL exactly if `error` is set. */
static bool load(Span text, size_t flags, Arena *arena, json_t **root, json_error_t *error) {
    Parse parse;
    parse.arena = arena;
    current_parse = &parse;
    if (setjmp(parse.out_of_memory) != 0) {
        current_parse = NULL;
        return false;
    }
    *root = json_loadb(text.start, (size_t)(text.end - text.start),
                       flags | JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, error);
    current_parse = NULL;
    return true;
}

static const char *list_fields(const char *const *fields, char list[FIELD_LIST_BYTES]) {
    for (int i = 0, used = 0; fields[i] != NULL; i++) {
        const char *joint = fields[i + 1] == NULL ? " and " : ", ";
        used += snprintf(list + used, (size_t)(FIELD_LIST_BYTES - used), "%s\"%s\"",
                         i == 0 ? "" : joint, fields[i]);
    }
    return list;
}

/* `name` is NULL if it is not known. */
static bool refuse_field(Call *call, const char *const *fields, const char *name,
                         const char *fault) {
    char list[FIELD_LIST_BYTES];
    bool quoted = name != NULL && strlen(name) <= LONGEST_QUOTED_NAME;
    refuse(&call->problem, PROBLEM_INVALID_INPUT,
           "%s%s%s is %s. Send exactly the fields %s, once each.",
           quoted ? "The field \"" : "A field", quoted ? name : "", quoted ? "\"" : "", fault,
           list_fields(fields, list));
    call->problem.place = place_of(name);
    return false;
}

/* The field whose name stands in quotes at the end of `text`. */
static const char *field_at_end(const char *const *fields, Span text) {
    for (; *fields != NULL; fields++) {
        size_t length = strlen(*fields);
        if ((size_t)(text.end - text.start) >= length + 2 && *(text.end - length - 2) == '"' &&
            memcmp(text.end - length - 1, *fields, length) == 0) {
            break;
        }
    }
    return *fields;
}

static bool refuse_syntax(Call *call, const char *const *fields, Span text, json_error_t *error) {
    Span read = {text.start, text.start + error->position};
    /* jansson quotes the input, and may cut a character in half. */
    bool foreign = false;
    for (char *at = error->text; *at != '\0'; at++) {
        if (!isprint((unsigned char)*at)) {
            foreign |= !iscntrl((unsigned char)*at);
            *at = '?';
        }
    }
    Problem *problem = &call->problem;
    switch (json_error_code(error)) {
    case json_error_duplicate_key:
        refuse_field(call, fields, field_at_end(fields, read), "repeated");
        break;
    case json_error_invalid_utf8:
        refuse(problem, PROBLEM_MALFORMED_BODY, "The body is not UTF-8 text. Save it as UTF-8.");
        break;
    case json_error_premature_end_of_input:
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "The JSON ends too early. Close every bracket and quote, and send the whole body.");
        break;
    case json_error_stack_overflow:
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "The JSON is nested too deeply. No puzzle needs more than a list of lists.");
        break;
    case json_error_numeric_overflow:
        refuse(problem, PROBLEM_MALFORMED_BODY,
               "A number is too large to read. Use a smaller one.");
        break;
    default:
        refuse(problem, PROBLEM_MALFORMED_BODY, "The body is not JSON: %s. %s", error->text,
               foreign ? "Replace curly quotes, no-break spaces and other typographic characters "
                         "with plain ones."
                       : "Send one object and nothing else, with plain numbers, names in double "
                         "quotes, and no comments or trailing commas.");
    }
    body_locate(problem, text.start, read.end > read.start ? read.end - 1 : read.start);
    return false;
}

static bool is_among(const char *const *fields, const char *name) {
    while (*fields != NULL && strcmp(*fields, name) != 0) {
        fields++;
    }
    return *fields != NULL;
}

static bool check_fields(Call *call, const char *const *fields, json_t *root) {
    if (!json_is_object(root)) {
        char list[FIELD_LIST_BYTES];
        return refuse(&call->problem, PROBLEM_INVALID_INPUT,
                      "The body must be a JSON object with the fields %s%s.",
                      list_fields(fields, list),
                      json_is_string(root) ? ", not a string: encode it only once" : "");
    }
    for (void *at = json_object_iter(root); at != NULL; at = json_object_iter_next(root, at)) {
        const char *name = json_object_iter_key(at);
        if (!is_among(fields, name)) {
            size_t bytes = strlen(name) + 1;
            char *copy = ARENA_NEW(&call->arena, char, bytes);
            return copy == NULL ? call_out_of_memory(call)
                                : refuse_field(call, fields, memcpy(copy, name, bytes), "unknown");
        }
    }
    for (const char *const *field = fields; *field != NULL; field++) {
        if (json_object_get(root, *field) == NULL) {
            return refuse_field(call, fields, *field, "missing");
        }
    }
    return true;
}

static bool parse_body(Call *call, const char *const *fields, Arena *arena, json_t **root) {
    Span text;
    if (!body_text(call, &text)) {
        return false;
    }
    json_error_t error;
    bool loaded = load(text, 0, arena, root, &error);
    if (loaded && *root == NULL && json_error_code(&error) == json_error_numeric_overflow) {
        /* As a real, an integer past 64 bits reaches the check that can point at it. */
        arena_release(arena);
        loaded = load(text, JSON_DECODE_INT_AS_REAL, arena, root, &error);
    }
    if (!loaded) {
        return call_out_of_memory(call);
    }
    return *root == NULL ? refuse_syntax(call, fields, text, &error)
                         : check_fields(call, fields, *root);
}

bool document_read(Call *call, const char *const *fields, DocumentReader *read, void *puzzle) {
    Arena arena = {.budget = call->arena.budget};
    json_t *root = NULL;
    bool succeeded = parse_body(call, fields, &arena, &root) && read(call, root, puzzle);
    arena_release(&arena);
    return succeeded;
}
