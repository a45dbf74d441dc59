#include "server/http/link.h"

#include <sys/epoll.h>

/* If this fails, the read timeout and the time limit still hold. Closing the socket ends it. */
static void watch(const Link *link, int operation, void *subject) {
    struct epoll_event hang_up = {.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = subject};
    epoll_ctl(link->shared->events, operation, link->wait.socket, &hang_up);
}

void link_watch(Link *link, void *subject) {
    watch(link, EPOLL_CTL_ADD, subject);
}

void link_nudge(Link *link, void *subject) {
    /* That side is closed already, so this only signals the socket. Unread data stays. */
    shutdown(link->wait.socket, SHUT_RD);
    watch(link, EPOLL_CTL_MOD, subject);
}
