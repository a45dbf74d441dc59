#include "server/http/connection.h"

#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>

enum {
    UNSENT_LOW_WATER = 32 << 10, /* the kernel may go past it by one packet buffer, of 64 KiB */
    AUDITS_PER_ALLOWANCE = 16,
};

/* With SIOCOUTQ, what the client has not acknowledged. With SIOCOUTQNSD, what was not yet sent. */
static int queued_bytes(const Connection *client, unsigned long which) {
    int bytes = 0;
    return ioctl(client->socket, which, &bytes) == 0 ? bytes : 0;
}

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
    if (queued_bytes(client, SIOCOUTQNSD) > 0) {
        struct linger reset = {.l_onoff = 1, .l_linger = 0};
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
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
    return queued_bytes(client, SIOCOUTQ) > 0;
}

void connections_limit_unsent(int listener, const Limits *limits) {
    int low_water = UNSENT_LOW_WATER;
    unsigned timeout_ms = (unsigned)limits->read_timeout_ms;
    setsockopt(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &low_water, sizeof low_water);
    setsockopt(listener, IPPROTO_TCP, TCP_USER_TIMEOUT, &timeout_ms, sizeof timeout_ms);
}

bool connections_need_audit(const Shared *shared) {
    return shared->bytes_since_audit >=
           memory_for_unsent_replies(&shared->memory) / AUDITS_PER_ALLOWANCE;
}

void connections_audit(Shared *shared) {
    int64_t allowance = memory_for_unsent_replies(&shared->memory);
    shared->bytes_since_audit = 0;
    Connection *client = TAILQ_LAST(&shared->waiting, ConnectionQueue);
    while (client != NULL) {
        Connection *older = TAILQ_PREV(client, ConnectionQueue, place);
        int unsent = queued_bytes(client, SIOCOUTQNSD);
        allowance -= unsent;
        if (unsent > 0 && allowance < 0) {
            connection_drop(client);
        }
        client = older;
    }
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
