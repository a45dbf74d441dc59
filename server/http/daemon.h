/* Sets up libmicrohttpd and turns its callbacks into the steps of an exchange. */
#ifndef PUZZLED_SERVER_HTTP_DAEMON_H
#define PUZZLED_SERVER_HTTP_DAEMON_H

#include "server/http/shared.h"

#include <microhttpd.h>

/* The daemon has no thread: it works only inside MHD_run. NULL on failure. */
struct MHD_Daemon *daemon_start(Shared *shared, int listener);

#endif
