/* The specimens that a call's seed, size and difficulty name, one after another. None repeats an
 * earlier one unless the size leaves too few to choose from. */
#ifndef PUZZLED_SERVER_API_SERIES_H
#define PUZZLED_SERVER_API_SERIES_H

#include "server/api/instance.h"

typedef struct {
    Call *call;
    Recipe recipe;
    Vector digests; /* of the specimens so far */
} Series;

Series series_open(Call *call);
void series_close(Series *series);

/* Fills `specimen` and returns it solved, or NULL after a refusal. Releases the call's arena. */
MUST_USE void *series_next(Series *series, void *specimen);

#endif
