/* Lets clients in, and makes room for those who wait outside. The service accepts for itself, since
 * libmicrohttpd, in every version, stops listening when it is full and cannot tell that anyone
 * waits. */
#ifndef PUZZLED_SERVER_HTTP_DOOR_H
#define PUZZLED_SERVER_HTTP_DOOR_H

#include "server/http/shared.h"

#include <microhttpd.h>

typedef struct {
    Shared *shared;
    struct MHD_Daemon *daemon;
    int listener;    /* -1 once it is closed */
    bool knocking;   /* someone may be in the backlog; the loop sets it */
    int64_t charged; /* the connections that count against the memory cap */
} Door;

/* Accepts as many as there is room for. A run of libmicrohttpd must follow. */
void door_admit(Door *door);

/* Has connections closed for those still outside. Returns when to look again. */
Micros door_make_room(Door *door, Micros now);

/* Lets nobody else connect. The listener closes once the backlog is empty. */
void door_bar(Door *door);

#endif
