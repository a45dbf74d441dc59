#include "server/http/daemon.h"

#include "server/http/exchange.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Connection connection;
    Exchange exchange;
} Client;

/* NULL if there is no memory for it. */
static Client *open_connection(Shared *shared, struct MHD_Connection *handle) {
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Client *client = calloc(1, sizeof *client);
    if (client == NULL) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    shared->connection_count++;
    client->connection = (Connection){
        .shared = shared, .handle = handle, .exchange = &client->exchange, .socket = socket};
    client->exchange.client = &client->connection;
    connection_watch(&client->connection);
    connection_wait(&client->connection, clock_now());
    return client;
}

static void close_connection(Shared *shared, Client *client) {
    exchange_finish(&client->exchange, false);
    connection_stop_waiting(&client->connection);
    free(client);
    shared->connection_count--;
}

static void on_connection(void *shared, struct MHD_Connection *handle, void **client,
                          enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *client = open_connection(shared, handle);
    } else if (*client != NULL) {
        close_connection(shared, *client);
    }
}

/* What this returns is passed to the two callbacks below. */
static void *on_request_line(void *unused, const char *target, struct MHD_Connection *handle) {
    (void)unused;
    Client *client =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client == NULL) {
        return NULL;
    }
    /* 0.9.75 passes NULL for a request line without a target. */
    exchange_begin(&client->exchange, target != NULL ? target : "");
    return &client->exchange;
}

static enum MHD_Result on_request(void *unused, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *data,
                                  size_t *length, void **context) {
    (void)unused;
    (void)handle;
    Exchange *exchange = *context;
    bool keep = false;
    if (exchange == NULL) {
        return MHD_NO;
    }
    if (exchange->stage == EXCHANGE_READING_HEAD) {
        keep = exchange_on_head(exchange, method, path, version);
    } else if (*length > 0) {
        keep = exchange_on_data(exchange, data, *length);
        *length = 0;
    } else {
        keep = exchange_on_end(exchange);
    }
    return keep ? MHD_YES : MHD_NO;
}

static void on_completed(void *unused, struct MHD_Connection *handle, void **exchange,
                         enum MHD_RequestTerminationCode reason) {
    (void)unused;
    (void)handle;
    if (*exchange != NULL) {
        exchange_finish(*exchange, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    }
}

struct MHD_Daemon *daemon_start(Shared *shared) {
    // clang-format off
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, on_request, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* listener.c keeps the limit */
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)BUFFER_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, shared,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    // clang-format on
}
