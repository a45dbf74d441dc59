/* The connection that exchanges run on. */
#ifndef PUZZLED_SERVER_HTTP_LINK_H
#define PUZZLED_SERVER_HTTP_LINK_H

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct {
    Shared *shared;
    struct MHD_Connection *handle;
    Wait wait;
    bool reused;
    bool hung_up;
} Link;

/* Has the loop report `subject` once, when the client has closed its side. libmicrohttpd misses
 * that on a suspended connection, and when it comes together with the last data. */
void link_watch(Link *link, void *subject);

/* Makes libmicrohttpd read again, and watches anew, so that it comes to the end of the stream. */
void link_nudge(Link *link, void *subject);

#endif
