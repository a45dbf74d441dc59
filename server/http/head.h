/* What a request's headers and query say. libmicrohttpd 0.9.75 accepts framing that a proxy could
 * read another way, so that is refused here; 1.0.10 refuses most of it itself. */
#pragma once

#include "server/api/call.h"

#include <microhttpd.h>

typedef struct {
    int64_t content_length; /* 0 also for a chunked body */
    bool awaits_continue;
    bool is_old;                   /* HTTP/1.0, which has no interim replies */
    const char *origin;            /* or NULL */
    const char *requested_headers; /* of a preflight, or NULL */
} Head;

/* The path of a request's target. libmicrohttpd, up to 1.0.10 at least, leaves the scheme and host
 * on one in absolute form. */
const char *head_path(const char *target);

/* False if the framing is refused, so that the body's end cannot be found. It may also record a
 * problem and return true. It fills `head` either way. */
MUST_USE bool head_read(struct MHD_Connection *connection, const char *version, Head *head,
                        Call *call);

/* Gives the call the query's arguments, or refuses the query. */
MUST_USE bool head_read_query(struct MHD_Connection *connection, Call *call);
