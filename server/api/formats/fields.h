/* Reads typed values out of JSON. Each reader records a problem and returns false on bad input.
 * Integers saturate at 32 bits, past every limit, so the puzzle's own checks refuse them. */
#pragma once

#include "server/api/call.h"

#include <jansson.h>

typedef struct {
    int32_t *items; /* in the call's arena */
    int32_t count;
} Integers;

/* These read a field of `object`. */
MUST_USE bool field_integer(Call *call, const json_t *object, const char *field, int32_t *value);
MUST_USE bool field_integers(Call *call, const json_t *object, const char *field, Integers *list);
MUST_USE bool field_length(Call *call, const json_t *object, const char *field, int32_t *length);

MUST_USE bool field_bool(Call *call, const json_t *object, const char *field, bool *value);

static inline bool field_is_given(const json_t *object, const char *field) {
    return json_object_get(object, field) != NULL;
}

MUST_USE bool read_integer(Call *call, const json_t *json, Place place, int32_t *value);
MUST_USE bool read_length(Call *call, const json_t *json, Place place, int32_t *length);

/* Fills `into` from a list that must hold exactly `count` integers; `why` says why so many. */
MUST_USE bool read_row(Call *call, const json_t *list, Place place, int32_t count, const char *why,
                       int32_t *into);
