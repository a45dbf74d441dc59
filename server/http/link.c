#include "server/http/link.h"

#include <sys/epoll.h>
#include <sys/ioctl.h>

void link_wait(Link *link, Micros now) {
    link->since = now;
    list_append(&link->shared->waiting, &link->place, link);
}

void link_stop_waiting(Link *link) {
    list_leave(&link->place);
}

void link_drop(Link *link) {
    shutdown(link->socket, SHUT_RDWR);
    link->dropped = true;
    link_stop_waiting(link);
}

Micros links_drop_slow(Shared *shared, Micros now, Micros patience, int64_t most) {
    Link *oldest = list_first(&shared->waiting);
    for (; most > 0 && oldest != NULL && now - oldest->since >= patience; most--) {
        link_drop(oldest);
        oldest = list_first(&shared->waiting);
    }
    return oldest == NULL ? NEVER : oldest->since + patience;
}

bool link_is_backed_up(const Link *link) {
    int unsent = 0;
    return ioctl(link->socket, TIOCOUTQ, &unsent) == 0 && unsent > 0;
}

/* If this fails, the read timeout and the time limit still hold. Closing the socket ends it. A
 * reset is reported whatever the events. */
static void watch(const Link *link, int operation, uint32_t events) {
    struct epoll_event event = {.events = events | EPOLLONESHOT, .data.ptr = link->exchange};
    epoll_ctl(link->shared->events, operation, link->socket, &event);
}

void link_watch(Link *link) {
    watch(link, EPOLL_CTL_ADD, EPOLLRDHUP);
}

void link_nudge(Link *link) {
    /* That side is closed already, so this only signals the socket. Unread data stays. */
    shutdown(link->socket, SHUT_RD);
    watch(link, EPOLL_CTL_MOD, EPOLLRDHUP);
}

void link_suspect(Link *link, Micros now) {
    link->since = now;
    list_append(&link->shared->half_closed, &link->place, link);
    watch(link, EPOLL_CTL_MOD, 0);
}

Micros links_probe(Shared *shared, Micros now, Micros patience) {
    /* RFC 9110 has every HTTP/1.1 client pass over a 1xx that it did not ask for. */
    static const char INTERIM[] = "HTTP/1.1 100 Continue\r\n\r\n";
    Link *oldest = list_first(&shared->half_closed);
    for (; oldest != NULL && now - oldest->since >= patience;
         oldest = list_first(&shared->half_closed)) {
        link_stop_waiting(oldest);
        ssize_t sent = send(oldest->socket, INTERIM, strlen(INTERIM), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent > 0 && sent < (ssize_t)strlen(INTERIM)) {
            link_drop(oldest);
        }
    }
    return oldest == NULL ? NEVER : oldest->since + patience;
}
