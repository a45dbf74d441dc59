#include "server/http/connection.h"

#include <sys/epoll.h>
#include <sys/ioctl.h>

void connection_stop_waiting(Connection *client) {
    if (client->queue != NULL) {
        TAILQ_REMOVE(client->queue, client, place);
        client->queue = NULL;
    }
}

static void join(ConnectionQueue *queue, Connection *client, Micros now) {
    connection_stop_waiting(client);
    client->since = now;
    client->queue = queue;
    TAILQ_INSERT_TAIL(queue, client, place);
}

void connection_wait(Connection *client, Micros now) {
    join(&client->shared->waiting, client, now);
}

void connection_drop(Connection *client) {
    shutdown(client->socket, SHUT_RDWR);
    client->dropped = true;
    connection_stop_waiting(client);
}

Micros connections_drop_slow(Shared *shared, Micros now, Micros cutoff, int64_t most) {
    Connection *oldest = TAILQ_FIRST(&shared->waiting);
    for (; most > 0 && oldest != NULL && now - oldest->since >= cutoff; most--) {
        connection_drop(oldest);
        oldest = TAILQ_FIRST(&shared->waiting);
    }
    return oldest == NULL ? NEVER : oldest->since + cutoff;
}

bool connection_is_backed_up(const Connection *client) {
    int unsent = 0;
    return ioctl(client->socket, TIOCOUTQ, &unsent) == 0 && unsent > 0;
}

/* If this fails, the read timeout and the time limit still hold. Closing the socket ends it. A
 * reset is reported whatever the events. */
static void watch(const Connection *client, int operation, uint32_t events) {
    struct epoll_event event = {.events = events | EPOLLONESHOT, .data.ptr = client->exchange};
    epoll_ctl(client->shared->events, operation, client->socket, &event);
}

void connection_watch(Connection *client) {
    watch(client, EPOLL_CTL_ADD, EPOLLRDHUP);
}

void connection_nudge(Connection *client) {
    /* That side is closed already, so this only signals the socket. Unread data stays. */
    shutdown(client->socket, SHUT_RD);
    watch(client, EPOLL_CTL_MOD, EPOLLRDHUP);
}

void connection_suspect(Connection *client, Micros now) {
    join(&client->shared->half_closed, client, now);
    watch(client, EPOLL_CTL_MOD, 0);
}

Micros connections_probe(Shared *shared, Micros now, Micros cutoff) {
    /* RFC 9110 has every HTTP/1.1 client ignore a 1xx that it did not ask for. */
    static const char INTERIM[] = "HTTP/1.1 100 Continue\r\n\r\n";
    Connection *oldest = TAILQ_FIRST(&shared->half_closed);
    for (; oldest != NULL && now - oldest->since >= cutoff;
         oldest = TAILQ_FIRST(&shared->half_closed)) {
        connection_stop_waiting(oldest);
        ssize_t sent = send(oldest->socket, INTERIM, strlen(INTERIM), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent > 0 && sent < (ssize_t)strlen(INTERIM)) {
            connection_drop(oldest);
        }
    }
    return oldest == NULL ? NEVER : oldest->since + cutoff;
}
