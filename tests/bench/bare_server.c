/* The benchmark's baseline: libmicrohttpd on one thread, with a handler that has jansson parse the
 * body and sends a fixed reply. It prints its port and serves until it is killed. */
#include <arpa/inet.h>
#include <jansson.h>
#include <microhttpd.h>
#include <stdio.h>
#include <unistd.h>

static enum MHD_Result parse(void *response, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *data,
                             size_t *length, void **context) {
    (void)path;
    (void)method;
    (void)version;
    if (*context == NULL) {
        *context = response;
        return MHD_YES;
    }
    if (*length == 0) {
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    }
    /* So small a body comes in one piece. */
    json_t *root = json_loadb(data, *length, JSON_REJECT_DUPLICATES, NULL);
    enum MHD_Result result = root != NULL ? MHD_YES : MHD_NO;
    json_decref(root);
    *length = 0;
    return result;
}

int main(void) {
    static char body[] = "{}";
    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Response *response =
        MHD_create_response_from_buffer(2, body, MHD_RESPMEM_PERSISTENT);
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, parse, response,
                         MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_END);
    if (daemon == NULL) {
        return 1;
    }
    printf("%u\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    return pause();
}
