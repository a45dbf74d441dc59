/* A list of cases, generated or given. It owns them. */
#pragma once

#include "server/api/series.h"
#include "server/cli/local.h"
#include "server/cli/stress/case.h"

#include <limits.h>

typedef Vector CaseList;

static inline CaseList list_create(const Call *call) {
    return VECTOR_OF(Case *, call->arena.budget);
}

static inline int32_t list_count(const CaseList *list) {
    return (int32_t)list->count;
}

static inline Case **list_cases(const CaseList *list) {
    return list->items;
}

/* False for NULL, and with the call's problem. It owns the case either way. */
bool list_add(CaseList *list, Case *test);

/* Destroys the cases, and leaves the list empty and usable. */
void list_clear(CaseList *list);

/* Sorts the cases from `first` on by rising work. */
void list_sort(CaseList *list, int32_t first);

/* The cases of a seed. They are made in portions, so that an early failure waits for few. */
typedef struct {
    Series series;
    int32_t wanted;       /* puzzles in all */
    int32_t most_puzzles; /* in one case */
    int32_t made;
} Supply;

/* Adds the next portion, by rising work. The first holds every puzzle of the least sizes, where
 * those are few. False when none is left, or with the call's problem. */
MUST_USE bool list_generate(CaseList *list, Supply *supply);

/* The user's own cases. Each case's number is the index of its file. */
typedef struct {
    CaseList cases;
    bool is_folder;
    char **paths;
    int32_t file_count;
    char past_limits[PATH_MAX + DETAIL_BYTES]; /* the first value that the judge would never send */
} GivenCases;

/* Reads a file, or each *.in of a folder. False after a complaint. It must be closed either way. */
MUST_USE bool given_open(GivenCases *given, const char *path, int32_t most_puzzles, Local *local);
void given_close(GivenCases *given);
