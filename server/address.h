/* An IPv4 or IPv6 address with a port. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

enum {
    ADDRESS_TEXT_BYTES = INET6_ADDRSTRLEN + sizeof "[]:65535"
};

/* False unless `host` is a numeric address. */
bool address_parse(const char *host, uint16_t port, Address *address);

/* As in a URL: 127.0.0.1:8080 or [::1]:8080. */
void address_format(const Address *address, char text[ADDRESS_TEXT_BYTES]);

/* Turns :: into 0.0.0.0, which it includes. False for any other address. */
bool address_narrow_to_ipv4(Address *address);

/* A listening socket that does not block, or -1 and errno. Sets the port if it was 0, and narrows
 * the address on a kernel without IPv6. */
int address_listen(Address *address);
