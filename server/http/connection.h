/* The connection that exchanges run on, and what the service does to its socket. */
#pragma once

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct Connection {
    Shared *shared;
    struct MHD_Connection *handle;
    struct Exchange *exchange;
    int socket;
    ConnectionQueue *queue; /* shared->waiting, shared->half_closed or NULL */
    TAILQ_ENTRY(Connection) place;
    Micros since;
    bool dropped;
    bool reused;
    bool hung_up;
} Connection;

/* Starts afresh to time a wait for the client. libmicrohttpd's own timeout, in every version,
 * measures silence, which a client defeats by dripping bytes; this measures the whole wait. */
void connection_wait(Connection *client, Micros now);

/* Must come before the socket is closed, or its number could name another client. */
void connection_stop_waiting(Connection *client);

/* libmicrohttpd then sees the end of the stream, and closes the connection in its next run. The
 * kernel keeps nothing for a client that does not read. */
void connection_drop(Connection *client);

/* Drops at most `most` clients that have waited `cutoff`. Returns when the next will have. */
Micros connections_drop_slow(Shared *shared, Micros now, Micros cutoff, int64_t most);

/* Whether the client has yet to take in what was sent before. */
bool connection_is_backed_up(const Connection *client);

/* Has the kernel take little of a reply that is not read, on each connection to this listener, and
 * keep it no longer than the read timeout, even after a close. */
void connections_limit_unsent(int listener, const Limits *limits);

/* A container pays for what the kernel could not send. This adds it up, and while it is too much,
 * drops the clients that have kept the service waiting longest. */
void connections_audit(Shared *shared);

/* Whether so much was replied since the last audit that the next cannot wait. */
bool connections_need_audit(const Shared *shared);

/* Has the loop report the exchange once, when the client has closed its side. libmicrohttpd 0.9.75
 * and 1.0 miss that on a suspended connection, and when it comes together with the last data. */
void connection_watch(Connection *client);

/* Makes libmicrohttpd read again, and watches anew, so that it comes to the end of the stream. */
void connection_nudge(Connection *client);

/* A client that has gone and one that only closed its sending side look alike, until something is
 * sent: then the first answers with a reset. This has the loop report that reset. */
void connection_suspect(Connection *client, Micros now);

/* Sends an interim reply to those suspected for `cutoff`. Returns when the next is due. */
Micros connections_probe(Shared *shared, Micros now, Micros cutoff);
