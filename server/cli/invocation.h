/* The command line, split into its words, its flags and the settings' flags. */
#pragma once

#include "server/api/routes.h"
#include "server/settings.h"

enum {
    EXIT_REFUSED = 1,
    EXIT_WRONG_CALL = 2,
    EXIT_UNPROVEN = 3,
};

/* The first are the API's arguments, under the same names. */
typedef enum {
    FLAG_MOVES = ARGUMENT_MOVES,
    FLAG_SEED = ARGUMENT_SEED,
    FLAG_COUNT = ARGUMENT_COUNT,
    FLAG_SIZE = ARGUMENT_SIZE,
    FLAG_DIFFICULTY = ARGUMENT_DIFFICULTY,
    FLAG_STRICT = ARGUMENT_STRICT,
    FLAG_TO,
    FLAG_INPUT,
    FLAG_TIMEOUT,
    FLAG_MEMORY,
    FLAG_JSON,
    FLAG_SAVE,
    FLAG_PLAYGROUND,
    FLAG_HEALTHCHECK,
    FLAG_VERSION,
    FLAG_HELP,
    FLAG_KINDS
} Flag;

enum {
    MOST_WORDS = 3 /* a command, a puzzle and a file */
};

/* A flag that was not given is NULL. */
typedef struct {
    const char *words[MOST_WORDS];
    int word_count;
    char *const *rest; /* what follows "--"; it ends with NULL */
    const char *flags[FLAG_KINDS];
    const char *settings[SETTING_COUNT];
} Invocation;

/* Prints "puzzled: ", the message and a line end on stderr. Returns false. */
PRINTF_LIKE(1) bool complain(const char *format, ...);

/* Complains, and gives the exit status. */
#define WRONG_CALL(...) (complain(__VA_ARGS__), EXIT_WRONG_CALL)

/* Both complain when they return false. `allowed` is of TAKES. */
MUST_USE bool invocation_read(int argc, char **argv, Invocation *invocation);
MUST_USE bool invocation_has_only(const Invocation *invocation, unsigned allowed, const char *user);

const char *flag_name(Flag flag);

/* As " [--seed N]" for each, and as a line for each. */
void flags_print_usage(unsigned flags, FILE *out);
void flags_print_help(unsigned flags, FILE *out);
