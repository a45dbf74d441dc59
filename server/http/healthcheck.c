#include "server/http/healthcheck.h"

#include <string.h>
#include <sys/time.h>
#include <unistd.h>

bool healthcheck(Address address) {
    static const char REQUEST[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char HEALTHY[] = "HTTP/1.1 200";
    static const struct timeval TIMEOUT = {.tv_sec = 2};
    /* A container's loopback often has no IPv6. */
    address_narrow_to_ipv4(&address);
    int client = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (client < 0) {
        return false;
    }
    setsockopt(client, SOL_SOCKET, SO_SNDTIMEO, &TIMEOUT, sizeof TIMEOUT);
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &TIMEOUT, sizeof TIMEOUT);
    char reply[1024] = "";
    bool healthy = connect(client, &address.any, sizeof address) == 0 &&
                   send(client, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0 &&
                   recv(client, reply, sizeof reply, MSG_WAITALL) > 0 &&
                   memcmp(reply, HEALTHY, strlen(HEALTHY)) == 0;
    close(client);
    return healthy;
}
