/* The connection that exchanges run on, and what the service does to its socket. */
#ifndef PUZZLED_SERVER_HTTP_LINK_H
#define PUZZLED_SERVER_HTTP_LINK_H

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct {
    Shared *shared;
    struct MHD_Connection *handle;
    struct Exchange *exchange;
    int socket;
    ListNode place; /* in shared->waiting or shared->half_closed */
    Micros since;
    bool dropped;
    bool reused;
    bool hung_up;
} Link;

/* Starts afresh to time a wait for the client. libmicrohttpd's own timeout, in every version,
 * measures silence, which a client defeats by dripping bytes; this measures the whole wait. */
void link_wait(Link *link, Micros now);

/* Must come before the socket is closed, or its number could name another client. */
void link_stop_waiting(Link *link);

/* libmicrohttpd then sees the end of the stream, and closes the connection in its next run. */
void link_drop(Link *link);

/* Drops at most `most` links that have waited `patience`. Returns when the next will have. */
Micros links_drop_slow(Shared *shared, Micros now, Micros patience, int64_t most);

/* Whether the client has yet to take in what was sent before. */
bool link_is_backed_up(const Link *link);

/* Has the loop report the exchange once, when the client has closed its side. libmicrohttpd 0.9.75
 * and 1.0 miss that on a suspended connection, and when it comes together with the last data. */
void link_watch(Link *link);

/* Makes libmicrohttpd read again, and watches anew, so that it comes to the end of the stream. */
void link_nudge(Link *link);

/* A client that has gone and one that only closed its sending side look alike, until something is
 * sent: then the first answers with a reset. This has the loop report that reset. */
void link_suspect(Link *link, Micros now);

/* Sends an interim reply to those suspected for `patience`. Returns when the next is due. */
Micros links_probe(Shared *shared, Micros now, Micros patience);

#endif
