/* Judges the reply of any puzzle's route. It aborts on a wrong one, and on a route that it does not
 * know. */
#pragma once

#include "server/api/routes.h"

bool checker_knows(const Route *route);

void check_reply(const Route *route, const char *body, size_t length, const Reply *reply);

/* Makes the call on a small budget, checks the reply, and checks that nothing leaks. Returns the
 * status. */
unsigned check_call(const Route *route, const char *body, size_t length);
