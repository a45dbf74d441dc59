/* Writes JSON straight into a text: a jansson tree of a long list would take seven times as long
 * and far more memory. `name` is the field's, needs no escaping, and is NULL outside an object. */
#pragma once

#include "server/api/formats/text.h"
#include "solvers/bits.h"

/* Start with `Writer writer = {.text = text};`. It nests up to 64 deep. */
typedef struct {
    Text *text;
    int32_t depth;
    uint64_t in_array; /* a bit for each open level, the innermost lowest */
    bool needs_comma;
} Writer;

void writer_object(Writer *writer, const char *name);
void writer_array(Writer *writer, const char *name);

/* Closes the innermost object or array. The outermost ends its line too. */
void writer_end(Writer *writer);

void writer_integer(Writer *writer, const char *name, int64_t value);
void writer_thousandths(Writer *writer, const char *name, int64_t value);
void writer_bool(Writer *writer, const char *name, bool value);
void writer_null(Writer *writer, const char *name);

/* `value` is UTF-8. */
void writer_span(Writer *writer, const char *name, Span value);
void writer_string(Writer *writer, const char *name, const char *value);

void writer_integers(Writer *writer, const char *name, const int32_t *values, int32_t count);
void writer_bits(Writer *writer, const char *name, Bits members);
