#include "server/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum {
    BACKLOG = 4096
};

bool address_parse(const char *host, uint16_t port, Address *address) {
    *address = (Address){.v4 = {.sin_family = AF_INET, .sin_port = htons(port)}};
    if (inet_pton(AF_INET, host, &address->v4.sin_addr) == 1) {
        return true;
    }
    *address = (Address){.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(port)}};
    return inet_pton(AF_INET6, host, &address->v6.sin6_addr) == 1;
}

void address_format(const Address *address, char text[ADDRESS_TEXT_BYTES]) {
    char host[INET6_ADDRSTRLEN];
    if (address->any.sa_family == AF_INET) {
        inet_ntop(AF_INET, &address->v4.sin_addr, host, sizeof host);
        snprintf(text, ADDRESS_TEXT_BYTES, "%s:%u", host, ntohs(address->v4.sin_port));
    } else {
        inet_ntop(AF_INET6, &address->v6.sin6_addr, host, sizeof host);
        snprintf(text, ADDRESS_TEXT_BYTES, "[%s]:%u", host, ntohs(address->v6.sin6_port));
    }
}

bool address_narrow_to_ipv4(Address *address) {
    return address->any.sa_family == AF_INET6 && IN6_IS_ADDR_UNSPECIFIED(&address->v6.sin6_addr) &&
           address_parse("0.0.0.0", ntohs(address->v6.sin6_port), address);
}

int address_listen(Address *address) {
    const int type = SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC;
    int listener = socket(address->any.sa_family, type, 0);
    if (listener < 0 && errno == EAFNOSUPPORT && address_narrow_to_ipv4(address)) {
        listener = socket(AF_INET, type, 0);
    }
    if (listener < 0) {
        return -1;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->any.sa_family == AF_INET6) {
        /* So that :: serves IPv4 too, whatever the system's default. */
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    }
    socklen_t length = sizeof *address;
    if (bind(listener, &address->any, length) != 0 || listen(listener, BACKLOG) != 0 ||
        getsockname(listener, &address->any, &length) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}
