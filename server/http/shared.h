/* What the event loop, the connections and their exchanges share. Workers touch only `memory`. */
#ifndef PUZZLED_SERVER_HTTP_SHARED_H
#define PUZZLED_SERVER_HTTP_SHARED_H

#include "server/http/deadlines.h"
#include "server/http/metrics.h"
#include "server/http/workers.h"
#include "server/memory.h"

typedef struct {
    Api api;
    int events; /* the loop's epoll descriptor */
    MemoryPool memory;
    Workers workers;
    Deadlines deadlines;
    Metrics metrics;
    int64_t connection_count;
    int64_t exchange_count;
    bool connection_closed; /* since the loop last looked */
    bool draining;
} Shared;

#endif
