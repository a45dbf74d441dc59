/* What a caller may say beside the puzzle: a query's values, or a command's flags. */
#pragma once

#include "solvers/recipe.h"

typedef enum {
    ARGUMENT_MOVES,
    ARGUMENT_SEED,
    ARGUMENT_COUNT,
    ARGUMENT_SIZE,
    ARGUMENT_DIFFICULTY,
    ARGUMENT_STRICT,
    ARGUMENT_KINDS
} Argument;

#define TAKES(argument) (1U << (argument))

typedef struct {
    int64_t time_limit_ms;
    bool moves;
    bool strict;
    int32_t seed;
    int32_t count;
    int32_t size; /* ANY_SIZE unless it is given */
    Difficulty difficulty;
    unsigned given; /* of TAKES */
} Arguments;

static inline Arguments arguments_preset(int64_t time_limit_ms) {
    return (Arguments){.time_limit_ms = time_limit_ms,
                       .seed = 1,
                       .count = 1,
                       .size = ANY_SIZE,
                       .difficulty = DIFFICULTY_MIXED};
}

struct Call;

/* Sets one argument of a call with a route, or refuses it. `value` is NULL for a bare name. */
MUST_USE bool arguments_set(struct Call *call, const char *name, const char *value);
