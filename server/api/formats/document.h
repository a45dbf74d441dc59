/* Parses a body as one JSON object with known fields. */
#pragma once

#include "server/api/formats/body.h"

#include <jansson.h>

typedef struct {
    const char *const *required; /* ends with NULL */
    const char *const *optional; /* likewise, or is NULL */
    const char *plan;            /* one more required field, or NULL */
} Schema;

size_t schema_count_unknown(const Schema *schema, const json_t *object);

/* The first required field that `object` lacks, or NULL. */
const char *schema_missing(const Schema *schema, const json_t *object);

/* Once, before any thread starts. Outside document_parse, jansson goes on using the heap. */
void document_init(void);

/* `*root` lives in `arena`, and must not be given to json_decref.
 * It is set whenever the text is JSON, even if its fields are refused. */
MUST_USE bool document_parse(Call *call, const Schema *schema, Arena *arena, json_t **root);
