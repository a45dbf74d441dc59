/* What the event loop, the connections and their exchanges share. Workers touch only `memory`. */
#pragma once

#include "server/http/log.h"
#include "server/http/metrics.h"
#include "server/http/workers.h"
#include "server/memory.h"

typedef TAILQ_HEAD(ConnectionQueue, Connection) ConnectionQueue;

typedef struct {
    Api api;
    const Settings *settings;
    int events; /* the loop's epoll descriptor */
    MemoryPool memory;
    Workers workers;
    Log *log;
    Metrics metrics;
    /* The oldest come first. When memory or room is short, these clients lose theirs. */
    ConnectionQueue waiting;
    ConnectionQueue half_closed; /* while their work is with the workers */
    int64_t connection_count;
    int64_t exchange_count;
    int64_t bytes_since_audit; /* of replies; see connections_audit */
    int64_t close_quota;       /* so many more replies close their connection, to make room */
    bool draining;
} Shared;
