/* Parses a body as one JSON object with known fields. */
#ifndef PUZZLED_SERVER_API_DOCUMENT_H
#define PUZZLED_SERVER_API_DOCUMENT_H

#include "server/api/call.h"

#include <jansson.h>

/* Once, before any thread starts. From then on jansson allocates only inside document_read. */
void document_init(void);

/* Copies what it needs out of `object`, which is gone when it returns. */
typedef bool DocumentReader(Call *call, const json_t *object, void *puzzle);

/* Calls `read` if the body has exactly these fields. `fields` ends with NULL. */
MUST_USE bool document_read(Call *call, const char *const *fields, DocumentReader *read,
                            void *puzzle);

#endif
