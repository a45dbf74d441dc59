/* What a caller allows a solver to spend. Solvers get memory and learn of time only from here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define MUST_USE __attribute__((warn_unused_result))
#else
#define MUST_USE
#endif

typedef enum {
    SOLVE_DONE,          /* the result is complete, and proven if it is an optimum */
    SOLVE_INVALID,       /* the input breaks a rule; the fault says which */
    SOLVE_STOPPED,       /* should_stop said so */
    SOLVE_OUT_OF_MEMORY, /* resize refused */
} SolveStatus;

typedef struct {
    /* Works as realloc, and frees when new_bytes is 0. To refuse, return NULL and keep `block`. */
    void *(*resize)(void *context, void *block, size_t old_bytes, size_t new_bytes);
    /* Asked often, so it should be cheap. Once true, it must stay true. */
    bool (*should_stop)(void *context);
    void *context;
    /* Makes arenas pass each allocation on, so that sanitizers and failure tests see them all. */
    bool separate_blocks;
} Budget;

/* The C library's heap, and no deadline. */
extern const Budget BUDGET_UNLIMITED;

static inline bool budget_should_stop(const Budget *budget) {
    return budget->should_stop(budget->context);
}
