/* Sets up libmicrohttpd and turns its callbacks into the steps of an exchange. */
#pragma once

#include "server/http/shared.h"

#include <microhttpd.h>

enum {
    /* libmicrohttpd's, for each connection. It bounds the headers, and holds cookies twice. */
    BUFFER_BYTES = 20 << 10,
    CONNECTION_BYTES = BUFFER_BYTES + (2 << 10),
};

/* The daemon has no thread and no listener: it works only inside MHD_run. NULL on failure. */
struct MHD_Daemon *daemon_start(Shared *shared);
