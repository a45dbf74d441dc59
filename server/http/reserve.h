/* Keeps the memory reserve out of the hands of clients that the service is waiting for. */
#ifndef PUZZLED_SERVER_HTTP_RESERVE_H
#define PUZZLED_SERVER_HTTP_RESERVE_H

#include "server/http/exchange.h"

/* Takes memory from uploads and unread replies, the oldest first, until the reserve is whole. An
 * upload gives way at once and will get a 503; a reply goes with its connection, in the next run.
 * `spared` may be NULL. */
void reserve_reclaim(Shared *shared, const Exchange *spared);

#endif
