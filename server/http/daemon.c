#include "server/http/daemon.h"

#include "server/http/exchange.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Connection client;
    Exchange exchange;
} ConnectionRecord;

/* NULL if there is no memory for it. */
static ConnectionRecord *open_connection(Shared *shared, struct MHD_Connection *handle) {
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    ConnectionRecord *connection = calloc(1, sizeof *connection);
    if (connection == NULL) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    shared->connection_count++;
    connection->client = (Connection){
        .shared = shared, .handle = handle, .exchange = &connection->exchange, .socket = socket};
    connection->exchange.client = &connection->client;
    connection_watch(&connection->client);
    connection_wait(&connection->client, clock_now());
    return connection;
}

static void close_connection(Shared *shared, ConnectionRecord *connection) {
    exchange_finish(&connection->exchange, false);
    connection_stop_waiting(&connection->client);
    free(connection);
    shared->connection_count--;
}

static void on_connection(void *shared, struct MHD_Connection *handle, void **connection,
                          enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *connection = open_connection(shared, handle);
    } else if (*connection != NULL) {
        close_connection(shared, *connection);
    }
}

/* What this returns is passed to the two callbacks below. */
static void *on_request_line(void *unused, const char *target, struct MHD_Connection *handle) {
    (void)unused;
    ConnectionRecord *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection == NULL) {
        return NULL;
    }
    /* 0.9.75 passes NULL for a request line without a target. */
    exchange_begin(&connection->exchange, target != NULL ? target : "");
    return &connection->exchange;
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
