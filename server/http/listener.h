/* The listening socket. It lets clients in, and makes room for those who wait outside. The service
 * accepts for itself, since libmicrohttpd, in every version, stops listening when it is full and
 * cannot tell that anyone waits. */
#pragma once

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct {
    Shared *shared;
    struct MHD_Daemon *daemon;
    int socket;              /* -1 once it is closed */
    bool has_pending_accept; /* someone may be in the backlog; the loop sets it */
    MemoryAccount account;   /* for the connections that count against the memory cap */
} Listener;

/* Accepts as many as there is room for. A run of libmicrohttpd must follow. */
void listener_admit(Listener *listener);

/* Has connections closed for those still outside. Returns when to look again. */
Micros listener_make_room(Listener *listener, Micros now);

/* Lets nobody else connect. The listener closes once the backlog is empty. */
void listener_stop(Listener *listener);
