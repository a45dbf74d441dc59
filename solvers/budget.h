/* What a caller allows a solver to spend. Solvers get memory and learn of time only from here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
    /* NULL, or a count of work that solvers lower as they go. Once it is negative they stop, and
     * get no more memory. Unlike a deadline, it ends the same input at the same point each time. */
    int64_t *work_left;
} Budget;

/* The C library's heap, and no deadline. */
extern const Budget BUDGET_UNLIMITED;

static inline bool budget_is_spent(const Budget *budget) {
    return budget->work_left != NULL && *budget->work_left < 0;
}

/* False once the work is used up. A unit takes about a nanosecond, or less. Each byte of memory
 * costs one too, which covers a loop that goes over its arrays a few times. Any other must spend.
 */
static inline bool budget_spend(const Budget *budget, int64_t work) {
    if (budget->work_left != NULL && *budget->work_left >= 0) {
        *budget->work_left -= work;
    }
    return !budget_is_spent(budget);
}

static inline bool budget_should_stop(const Budget *budget) {
    return budget_is_spent(budget) || budget->should_stop(budget->context);
}

/* Makes a block larger, or makes one if `block` is NULL. NULL if that is refused. */
MUST_USE void *budget_grow(const Budget *budget, void *block, size_t old_bytes, size_t new_bytes);

/* `block` may be NULL. */
void budget_free(const Budget *budget, void *block, size_t bytes);
