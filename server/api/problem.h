/* Errors as RFC 9457 problem documents. */
#pragma once

#include "server/api/formats/writer.h"
#include "solvers/review.h"

typedef enum {
    PROBLEM_NONE,
    PROBLEM_MALFORMED_BODY,
    PROBLEM_BAD_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_INVALID_INPUT,
    PROBLEM_LIMIT_EXCEEDED,
    PROBLEM_SEARCH_LIMIT,
    PROBLEM_OVERLOADED,
    PROBLEM_INTERNAL_ERROR,
    PROBLEM_CODES
} ProblemCode;

/* A value in a puzzle: field[row][column]. The indices may be NONE, and NULL is the whole body. */
typedef struct {
    const char *field;
    int32_t row;
    int32_t column;
} Place;

#define place_at(field, row, column) ((Place){field, row, column})
#define place_of(field) place_at(field, NONE, NONE)

static inline Place place_within(Place list, int32_t index) {
    *(list.row == NONE ? &list.row : &list.column) = index;
    return list;
}

static inline bool place_is_in(Place place, const char *field) {
    return place.field != NULL && strcmp(place.field, field) == 0;
}

/* How far a search came. */
typedef struct {
    const char *unit; /* what the bounds count; NULL if there are none */
    bool names_unit;  /* more than one number can be open, so the document says which is */
    int32_t lower_bound;
    int32_t upper_bound;  /* NONE if no plan is known */
    const char *question; /* what is open while no plan is known, if not the bounds */

    int32_t plan_reaches;
    void (*write_plan)(const void *instance, Writer *json);
    const void *instance;
} Progress;

enum {
    DETAIL_BYTES = 512
};

typedef struct {
    ProblemCode code;
    char detail[DETAIL_BYTES]; /* UTF-8 */
    Place place;               /* of invalid_input and limit_exceeded */
    Progress progress;         /* of search_limit */
    const char *reason;        /* a finer code, or NULL */
    const char *see;           /* the path of a route that would take the input, or NULL */
    int32_t node;              /* that cannot be reached, which is never node 0 */
    int64_t limit;             /* this, `node` and the next two are left out while 0 */
    int32_t line;
    int32_t column;
} Problem;

/* Starts a problem afresh. If it has a place, the detail opens with that: "edges[3][1]". */
Problem *problem_begin(Problem *problem, ProblemCode code, Place place, const char *reason,
                       int64_t limit);

/* Goes on with the detail, after a space. Returns false. */
PRINTF_LIKE(2) bool problem_add(Problem *problem, const char *format, ...);

/* The reason for an illegal move. */
const char *move_fault_name(MoveFault fault);

unsigned problem_status(ProblemCode code);
const char *problem_name(ProblemCode code);

void problem_write(const Problem *problem, Writer *json);

/* An overloaded problem and its detail, for when there is no memory to write one. */
extern const char PROBLEM_WITHOUT_MEMORY[];
#define NO_MEMORY_FOR_A_REPLY                                                                      \
    "There is no memory left for a reply. Try again shortly, or raise --max-memory-mb."
