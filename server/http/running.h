/* Runs an exchange's call under a budget of work: on the event loop, on trial or on a worker. Each
 * returns false if the work runs out. The call is then as it was, and can run again. */
#pragma once

#include "server/http/exchange.h"

MUST_USE bool running_on_loop(Exchange *exchange);

/* A Job's `run`. The time limit starts here. */
MUST_USE bool running_on_thread(void *exchange, int64_t work);

/* The `should_stop` of an exchange's budget. */
bool running_should_stop(void *exchange);
