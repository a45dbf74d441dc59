#include "server/http/deadlines.h"

#include <sys/socket.h>

void deadlines_cancel(Deadlines *deadlines, Wait *wait) {
    if (wait->running) {
        TAILQ_REMOVE(deadlines, wait, link);
        wait->running = false;
    }
}

void deadlines_restart(Deadlines *deadlines, Wait *wait, Micros now) {
    deadlines_cancel(deadlines, wait);
    wait->running = true;
    wait->since = now;
    TAILQ_INSERT_TAIL(deadlines, wait, link);
}

Micros deadlines_enforce(Deadlines *deadlines, Micros now, Micros patience, int64_t most) {
    Wait *oldest = TAILQ_FIRST(deadlines);
    for (; most > 0 && oldest != NULL && now - oldest->since >= patience; most--) {
        /* libmicrohttpd then sees the end of the stream and closes the connection itself. */
        shutdown(oldest->socket, SHUT_RDWR);
        oldest->expired = true;
        deadlines_cancel(deadlines, oldest);
        oldest = TAILQ_FIRST(deadlines);
    }
    return oldest == NULL ? NEVER : oldest->since + patience;
}
