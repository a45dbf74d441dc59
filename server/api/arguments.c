#include "server/api/arguments.h"

#include "server/api/routes.h"

#include <strings.h>

static const char *const NAMES[ARGUMENT_KINDS] = {
    [ARGUMENT_MOVES] = "moves",           [ARGUMENT_SEED] = "seed",
    [ARGUMENT_COUNT] = "count",           [ARGUMENT_SIZE] = "size",
    [ARGUMENT_DIFFICULTY] = "difficulty", [ARGUMENT_STRICT] = "strict",
};

static bool refuse_argument(Call *call, Argument argument, const char *rule) {
    return refuse(call, PROBLEM_BAD_REQUEST, "%s%s must be %s", call->api->wording->argument,
                  NAMES[argument], rule);
}

static bool read_number(Call *call, Argument argument, const char *text, int32_t least,
                        int32_t most, int32_t *value) {
    int64_t number = digits_value(text);
    if (number < least || number > most) {
        refuse_argument(call, argument, "a whole number");
        return problem_add(&call->problem, "from %d to %d.", least, most);
    }
    *value = (int32_t)number;
    return true;
}

/* Python's clients send "True". */
static bool read_bool(Call *call, Argument argument, const char *text, bool *value) {
    *value = strcasecmp(text, "true") == 0;
    return *value || strcasecmp(text, "false") == 0 ||
           refuse_argument(call, argument, "true or false.");
}

static bool read_difficulty(Call *call, const char *text) {
    static const char *const LEVELS[DIFFICULTY_KINDS] = {[DIFFICULTY_EASY] = "easy",
                                                         [DIFFICULTY_MEDIUM] = "medium",
                                                         [DIFFICULTY_HARD] = "hard",
                                                         [DIFFICULTY_MIXED] = "mixed"};
    for (Difficulty level = 0; level < DIFFICULTY_KINDS; level++) {
        if (strcmp(text, LEVELS[level]) == 0) {
            call->arguments.difficulty = level;
            return true;
        }
    }
    return refuse_argument(call, ARGUMENT_DIFFICULTY, "easy, medium, hard or mixed.");
}

static bool read_value(Call *call, Argument argument, const char *text) {
    Arguments *arguments = &call->arguments;
    const Generator *generator = call->route->puzzle->generator;
    switch (argument) {
    case ARGUMENT_MOVES:
        return read_bool(call, argument, text, &arguments->moves);
    case ARGUMENT_STRICT:
        return read_bool(call, argument, text, &arguments->strict);
    case ARGUMENT_SEED:
        return read_number(call, argument, text, 0, INT32_MAX, &arguments->seed);
    case ARGUMENT_COUNT:
        return read_number(call, argument, text, 1, call->api->most_generated, &arguments->count);
    case ARGUMENT_SIZE:
        /* A form sends a field that was left blank. */
        return *text == '\0' || read_number(call, argument, text, generator->least_size,
                                            generator->most_size, &arguments->size);
    case ARGUMENT_DIFFICULTY:
        return read_difficulty(call, text);
    case ARGUMENT_KINDS:
        break;
    }
    return false;
}

bool arguments_set(Call *call, const char *name, const char *value) {
    const Verb *verb = call->route->verb;
    Arguments *arguments = &call->arguments;
    value = value != NULL ? value : "";
    if (strcmp(name, "time_limit_ms") == 0) {
        arguments->time_limit_ms = min64(arguments->time_limit_ms, digits_value(value));
        return arguments->time_limit_ms > 0 ||
               refuse(call, PROBLEM_BAD_REQUEST,
                      "%stime_limit_ms must be a whole number of milliseconds, 1 or more.",
                      call->api->wording->argument);
    }
    for (Argument argument = 0; argument < ARGUMENT_KINDS; argument++) {
        if ((verb->arguments & TAKES(argument)) != 0 && strcmp(name, NAMES[argument]) == 0) {
            bool repeated = (arguments->given & TAKES(argument)) != 0;
            arguments->given |= TAKES(argument);
            return repeated ? refuse_argument(call, argument, "given only once.")
                            : read_value(call, argument, value);
        }
    }
    return verb->if_unknown_argument == NULL || *name == '\0' ||
           refuse(call, PROBLEM_BAD_REQUEST, "%s", verb->if_unknown_argument);
}
