/* The event loop. One thread serves every connection, so they need no locks.
 *
 * It does the waiting itself and lets libmicrohttpd run only without blocking. The library's own
 * epoll loop stalls when exactly 128 connections are ready, and its poll loop slows with each idle
 * one. */
#ifndef PUZZLED_SERVER_HTTP_LOOP_H
#define PUZZLED_SERVER_HTTP_LOOP_H

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct {
    Shared *shared;
    struct MHD_Daemon *daemon;
    int listener;
    int stop_signal;
    Micros drain_began;
    Micros trim_due;
} Loop;

/* False, with errno, on failure. */
MUST_USE bool loop_prepare(Loop *loop);

/* Returns after a stop signal, once no request is left. No connection is suspended then. */
void loop_run(Loop *loop);

#endif
