/* Drops clients that keep the service waiting. libmicrohttpd's own timeout measures silence, which
 * a client defeats by dripping bytes; this one measures the whole wait. */
#ifndef PUZZLED_SERVER_HTTP_DEADLINES_H
#define PUZZLED_SERVER_HTTP_DEADLINES_H

#include "server/clock.h"

#include <stdbool.h>
#include <sys/queue.h>

typedef struct Wait {
    int socket;
    bool running;
    bool expired;
    Micros since;
    TAILQ_ENTRY(Wait) link;
} Wait;

/* Oldest first. Start with TAILQ_INIT. */
typedef TAILQ_HEAD(Deadlines, Wait) Deadlines;

void deadlines_restart(Deadlines *deadlines, Wait *wait, Micros now);

/* Must come before the socket is closed, or its number could name another client. */
void deadlines_cancel(Deadlines *deadlines, Wait *wait);

/* Shuts down the sockets of at most `most` waits that have lasted `patience`, oldest first.
 * Returns when the next will have. */
Micros deadlines_enforce(Deadlines *deadlines, Micros now, Micros patience, int64_t most);

#endif
