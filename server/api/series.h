/* The specimens that a call's seed, size and difficulty name, one after another. None repeats an
 * earlier one unless the size leaves too few to choose from. */
#pragma once

#include "server/api/instance.h"

/* Remembers texts by their hashes. */
typedef Vector Digests;

static inline Digests digests_create(const Call *call) {
    return VECTOR_OF(uint64_t, call->arena.budget);
}

bool digests_have(const Digests *digests, Span text);

/* False after a refusal. */
bool digests_add(Digests *digests, Call *call, Span text);

typedef struct {
    Call *call;
    Recipe recipe;
    Digests digests; /* of the specimens so far */
    Arena arena;
    void *specimen; /* the last one; NULL after a refusal of memory */
} Series;

Series series_open(Call *call);
void series_close(Series *series);

/* The next specimen, solved, or NULL after a refusal. Releases the call's arena. */
MUST_USE void *series_next(Series *series);
