/* Sends a reply with its headers, CORS among them. */
#pragma once

#include "server/http/head.h"
#include "server/settings.h"

/* Queues call->reply, whose bytes must live until the request completes. A 204 is a preflight's.
 * False if memory ran out. */
MUST_USE bool respond(struct MHD_Connection *connection, const Head *head, const Call *call,
                      const Origins *origins, bool then_close);
