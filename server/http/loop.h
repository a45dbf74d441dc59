/* The event loop. One thread serves every connection, so they need no locks.
 *
 * It does the waiting itself and lets libmicrohttpd run only without blocking. In 0.9.75 and 1.0
 * the library's own epoll loop stalls when exactly 128 connections are ready, and its poll loop
 * slows with each idle one. */
#pragma once

#include "server/http/listener.h"

typedef struct {
    Shared *shared;
    Listener listener;
    int stop_signal;
    Micros drain_ends; /* idle connections are kept until then */
    Micros trim_due;
} Loop;

/* False, with errno, on failure. */
MUST_USE bool loop_prepare(Loop *loop);

/* Returns after a stop signal, once no request is left. No connection is suspended then, which
 * would make MHD_stop_daemon abort in any version. */
void loop_run(Loop *loop);
