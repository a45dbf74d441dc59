/* The table of puzzles. An entry holds all that is particular to one puzzle, and each verb is
 * written once over it. A member that is NULL means that the puzzle lacks the verbs that need it.
 *
 * An instance is one puzzle in an entry's own type, later with its plan or its answer. It lives in
 * the call's arena, and starts as zeros. A function that returns false has recorded a problem. */
#pragma once

#include "server/api/formats/fields.h"
#include "server/api/formats/scanner.h"

/* A puzzle as its online judge writes it. */
typedef struct {
    int32_t most_cases;  /* in one of the judge's files */
    const char *closing; /* the words that end a file, or NULL */
    bool has_lists;      /* a text with a bracket in it is read by lists.h */
    bool calls_function; /* the judge calls `solution`, and gives every language the same limits */
    int32_t time_limit_ms;
    int32_t memory_limit_mb;
    const char *form;     /* what a program reads and prints, to follow "A program reads " */
    const char *speed_up; /* the usual fix for a program that is right but slow, after a colon */
    const char *leniency; /* what a slow program should know of the judge, or NULL */
    /* Reads one case. */
    bool (*read)(Scanner *scanner, void *instance);
    /* In the generator's size_unit. */
    int32_t (*size_of)(const void *instance);
    /* Refuses a checked case that the judge would never send. */
    bool (*check_contest)(Call *call, const void *instance);
    /* Where a value of the case that begins at `start` stands. */
    const char *(*locate)(Scanner start, const void *instance, Place place);
    void (*write_case)(const void *instance, Text *text);
    void (*write_answer)(const void *instance, Text *text);
    /* Adds why a program's line differs from the answer, as a phrase. */
    void (*explain)(const void *instance, Span line, Text *why);
} JudgeText;

typedef struct {
    int32_t size;
    int64_t work; /* about how many steps the plain search with no memo takes */
} Measures;

/* Makes specimens: puzzles within the contest's limits, as plain values that may be copied. */
typedef struct {
    size_t specimen_bytes;
    int32_t least_size;
    int32_t most_size;
    const char *size_unit;
    SolveStatus (*generate)(Recipe recipe, const Budget *budget, void *specimen);
    Shrinking (*shrink)(const void *specimen, int32_t attempt, void *smaller);
    Measures (*measure)(const void *specimen);
    /* Every specimen of the least sizes, in turn; false past the last. May be NULL. */
    bool (*enumerate)(int32_t index, void *specimen);
    /* Reads a specimen as read_json does a body. The instance may borrow from it. */
    void (*load)(const void *specimen, void *instance);
} Generator;

typedef struct Puzzle {
    const char *name;
    size_t instance_bytes;
    const char *const *fields; /* both lists end with NULL */
    const char *const *optional_fields;
    const char *plan_field;

    /* Every puzzle has these four. read_json knows that the fields are there. */
    bool (*read_json)(Call *call, const json_t *object, void *instance);
    bool (*check)(Call *call, void *instance); /* follows every kind of reading */
    bool (*solve)(Call *call, void *instance);
    /* This, write_puzzle and replay write fields into an object that is open. */
    void (*write_answer)(const void *instance, Writer *json);

    /* Plays the plan that `solve` left, proven or not. SOLVE_INVALID if it misses its claim. */
    SolveStatus (*confirm)(const void *instance, Arena *arena);
    void (*write_puzzle)(const void *instance, Writer *json);
    bool (*replay)(Call *call, const void *instance, Writer *json);

    /* Reads plan_field, for `replay` and `review`. */
    bool (*read_plan)(Call *call, const json_t *object, void *instance);
    bool (*review)(Call *call, const void *instance, Review *review);
    /* Goes with `review`. Says why the plan's move at `index` is illegal, and returns false. */
    bool (*refuse_move)(Call *call, const void *instance, MoveFault fault, int32_t index);

    const JudgeText *text;
    const Generator *generator;
} Puzzle;

extern const Puzzle MONKEY_PUZZLE, MAFIA_PUZZLE, SHEEP_PUZZLE, HUNTERS_PUZZLE;

/* Ends with NULL. */
extern const Puzzle *const PUZZLES[];
