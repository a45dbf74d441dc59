/* What a request's headers and query say. libmicrohttpd 0.9.75 accepts framing that a proxy could
 * read another way, so that is refused here. */
#ifndef PUZZLED_SERVER_HTTP_HEAD_H
#define PUZZLED_SERVER_HTTP_HEAD_H

#include "server/api/call.h"

#include <microhttpd.h>

typedef struct {
    int64_t content_length; /* 0 also for a chunked body */
    bool awaits_continue;
    const char *origin;            /* or NULL */
    const char *requested_headers; /* of a preflight, or NULL */
} Head;

/* Fills `head` even if it refuses the framing. */
MUST_USE bool head_read(struct MHD_Connection *connection, const char *version, Head *head,
                        Problem *problem);

/* Lowers the call's time limit to the query's, or refuses the query. */
MUST_USE bool head_read_time_limit(struct MHD_Connection *connection, Call *call);

#endif
