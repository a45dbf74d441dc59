#include "server/api/formats/document.h"

#include <ctype.h>
#include <setjmp.h>
#include <stdlib.h>

enum {
    LONGEST_QUOTED_NAME = 64,
    DEEPEST_PARSED = 32, /* jansson recurses, and a deep stack would be memory outside the cap */
    WORK_OF_A_BYTE = 16,
    WORK_OF_A_VALUE = 50,
    WORK_OF_A_FIELD = 200,
};

/* jansson mishandles a failed allocation: it may abort, or drop a digit. So a parse never sees one.
 * It draws on an arena, and a refusal jumps out past it; releasing the arena cleans up. */
typedef struct {
    Arena *arena;
    jmp_buf out_of_memory;
} Parse;

static _Thread_local Parse *current_parse;

static void *take_or_jump(size_t bytes) {
    if (current_parse == NULL) {
        return malloc(bytes);
    }
    void *block = arena_take(current_parse->arena, 1, bytes);
    if (block == NULL) {
        longjmp(current_parse->out_of_memory, 1);
    }
    return block;
}

static void give_back(void *block) {
    if (current_parse == NULL) {
        free(block);
    }
}

void document_init(void) {
    json_set_alloc_funcs(take_or_jump, give_back);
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
    *root = json_loadb(text.start, span_length(text),
                       flags | JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, error);
    current_parse = NULL;
    return true;
}

static const char *find_name(const char *const *names, Span name) {
    while (names != NULL && *names != NULL && !span_equals(span_of(*names), name)) {
        names++;
    }
    return names != NULL ? *names : NULL;
}

static const char *find_field(const Schema *schema, Span name) {
    const char *found = find_name(schema->required, name);
    found = found != NULL ? found : find_name(schema->optional, name);
    return found != NULL ? found : find_name((const char *[]){schema->plan, NULL}, name);
}

static size_t count_present(const char *const *names, const json_t *object) {
    size_t count = 0;
    for (; names != NULL && *names != NULL; names++) {
        count += json_object_get(object, *names) != NULL;
    }
    return count;
}

size_t schema_count_unknown(const Schema *schema, const json_t *object) {
    return json_object_size(object) - count_present(schema->required, object) -
           count_present(schema->optional, object) -
           count_present((const char *[]){schema->plan, NULL}, object);
}

const char *schema_missing(const Schema *schema, const json_t *object) {
    for (const char *const *field = schema->required; *field != NULL; field++) {
        if (json_object_get(object, *field) == NULL) {
            return *field;
        }
    }
    return schema->plan != NULL && json_object_get(object, schema->plan) == NULL ? schema->plan
                                                                                 : NULL;
}

/* Goes on with `"a", "b" and "c"`, and then `end`. `last` may be NULL. */
static void add_names(Problem *problem, const char *const *names, const char *last,
                      const char *end) {
    for (; *names != NULL; names++) {
        int left = last != NULL ? 1 : 0;
        for (const char *const *later = names + 1; *later != NULL; later++) {
            left++;
        }
        const char *joint = left == 1 ? " and" : ",";
        problem_add(problem, "\"%s\"%s", *names, left == 0 ? end : joint);
    }
    if (last != NULL) {
        problem_add(problem, "\"%s\"%s", last, end);
    }
}

/* `name` is NULL if it is not known. */
static bool refuse_field(Call *call, const Schema *schema, const char *name, const char *fault) {
    Problem *problem = &call->problem;
    bool quoted = name != NULL && strlen(name) <= LONGEST_QUOTED_NAME;
    refuse(call, PROBLEM_INVALID_INPUT, "%s%s%s is %s. Send %sthe fields",
           quoted ? "The field \"" : "A field", quoted ? name : "", quoted ? "\"" : "", fault,
           schema->optional == NULL ? "exactly " : "");
    add_names(problem, schema->required, schema->plan, ", once each.");
    if (schema->optional != NULL) {
        problem_add(problem, "You may add");
        add_names(problem, schema->optional, NULL, ".");
    }
    problem->place = place_of(name);
    return false;
}

/* The field whose name stands in quotes at the end of `text`. */
static const char *field_at_end(const Schema *schema, Span text) {
    const char *quote = memrchr(text.start, '"', span_length(text) - 1);
    return quote == NULL ? NULL : find_field(schema, (Span){quote + 1, text.end - 1});
}

/* jansson quotes the input, and may cut a character in half. False if that is more than ASCII. */
static bool make_printable(char *message) {
    bool is_ascii = true;
    for (char *at = message; *at != '\0'; at++) {
        is_ascii &= isascii((unsigned char)*at) != 0;
        *at = isprint((unsigned char)*at) ? *at : '?';
    }
    return is_ascii;
}

/* After a value, jansson asks for the closing bracket, whatever else it finds there. */
static bool lacks_comma(const char *message) {
    Span rest = span_of(message);
    bool follows_value = span_skip_prefix(&rest, "'}' expected near '") ||
                         span_skip_prefix(&rest, "']' expected near '");
    return follows_value && strchr("\"[{-0123456789", *rest.start) != NULL;
}

static bool refuse_syntax(Call *call, const Schema *schema, json_error_t *error) {
    Span read = {call->body.start, call->body.start + error->position};
    const char *input = call->api->wording->input;
    Problem *problem = &call->problem;
    enum json_error_code code = json_error_code(error);
    if (code == json_error_duplicate_key) {
        refuse_field(call, schema, field_at_end(schema, read), "repeated");
    } else if (code == json_error_invalid_utf8) {
        refuse(call, PROBLEM_MALFORMED_BODY, "The %s is not UTF-8 text. Save it as UTF-8.", input);
    } else if (code == json_error_premature_end_of_input) {
        refuse(call, PROBLEM_MALFORMED_BODY,
               "The JSON ends too early. Close every bracket and quote, and send the whole %s.",
               input);
        problem->reason = "cut_short";
    } else if (code == json_error_numeric_overflow) {
        refuse(call, PROBLEM_MALFORMED_BODY, "A number is too large to read. Use a smaller one.");
    } else if (code == json_error_null_character || code == json_error_null_byte_in_key) {
        refuse(call, PROBLEM_MALFORMED_BODY, "Text in quotes holds \\u0000. Remove it.");
    } else if (lacks_comma(error->text)) {
        refuse(call, PROBLEM_MALFORMED_BODY,
               "The %s is not JSON: a comma is missing. Put one between each two fields, and "
               "between each two items of a list.",
               input);
        problem->reason = "missing_comma";
    } else if (make_printable(error->text) || strstr(error->text, "invalid escape") != NULL) {
        refuse(
            call, PROBLEM_MALFORMED_BODY,
            "The %s is not JSON: %s. Send one object and nothing else, with plain numbers, names "
            "in double quotes, and no comments or trailing commas.",
            input, error->text);
        problem->reason = "not_json";
    } else {
        refuse(call, PROBLEM_MALFORMED_BODY,
               "The %s is not JSON: it has a character that is not ASCII. Type a plain one in its "
               "place.",
               input);
        problem->reason = "typography";
    }
    return body_locate(call, read.end > read.start ? read.end - 1 : read.start);
}

static bool check_fields(Call *call, const Schema *schema, json_t *root) {
    if (!json_is_object(root)) {
        refuse(call, PROBLEM_INVALID_INPUT, "The %s must be a JSON object with the fields",
               call->api->wording->input);
        add_names(&call->problem, schema->required, schema->plan, ".");
        return false;
    }
    for (void *at = json_object_iter(root); at != NULL; at = json_object_iter_next(root, at)) {
        const char *name = json_object_iter_key(at);
        if (find_field(schema, span_of(name)) == NULL) {
            char *copy = ARENA_NEW(&call->arena, char, strlen(name) + 1);
            if (copy == NULL) {
                return call_out_of_memory(call);
            }
            refuse_field(call, schema, memcpy(copy, name, strlen(name) + 1), "unknown");
            call->problem.reason = "unknown_field";
            return false;
        }
    }
    const char *missing = schema_missing(schema, root);
    return missing == NULL || refuse_field(call, schema, missing, "missing");
}

/* What a parse would cost, known before it begins. */
typedef struct {
    int64_t work;         /* beside that of its bytes */
    int64_t depth;        /* at the end */
    const char *too_deep; /* the first bracket past DEEPEST_PARSED, or NULL */
} Outline;

static Outline outline_of(Span text) {
    Outline outline = {0};
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == '"') {
            at = span_closing_quote((Span){at, text.end});
            if (at == NULL) {
                break;
            }
        } else if (*at == ',') {
            outline.work += WORK_OF_A_VALUE;
        } else if (*at == ':') {
            outline.work += WORK_OF_A_FIELD;
        } else if (*at == ']' || *at == '}') {
            outline.depth--;
        } else if (*at == '[' || *at == '{') {
            outline.work += WORK_OF_A_VALUE;
            outline.depth++;
            if (outline.depth > DEEPEST_PARSED && outline.too_deep == NULL) {
                outline.too_deep = at;
            }
        }
    }
    return outline;
}

bool document_parse(Call *call, const Schema *schema, Arena *arena, json_t **root) {
    if (!body_spend(call, WORK_OF_A_BYTE) || !body_check(call)) {
        return false;
    }
    Outline outline = outline_of(call->body);
    if (outline.too_deep != NULL) {
        refuse(call, outline.depth == 0 ? PROBLEM_INVALID_INPUT : PROBLEM_MALFORMED_BODY,
               "The JSON is nested too deeply. No puzzle needs more than a list of lists.");
        return body_locate(call, outline.too_deep);
    }
    if (!call_spend(call, outline.work)) {
        return false;
    }
    json_error_t error;
    bool loaded = load(call->body, 0, arena, root, &error);
    if (loaded && *root == NULL && json_error_code(&error) == json_error_numeric_overflow) {
        /* As a real, an integer past 64 bits reaches the check that can point at it. */
        arena_release(arena);
        loaded = body_spend(call, WORK_OF_A_BYTE) && call_spend(call, outline.work) &&
                 load(call->body, JSON_DECODE_INT_AS_REAL, arena, root, &error);
    }
    if (!loaded) {
        return call_out_of_memory(call);
    }
    return *root == NULL ? refuse_syntax(call, schema, &error) : check_fields(call, schema, *root);
}
