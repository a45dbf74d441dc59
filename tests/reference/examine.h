/* Judges the reply of any puzzle's route. It aborts on a wrong one, and on a route that it does not
 * know. */
#pragma once

#include "server/api/routes.h"

bool examine_knows(const Route *route);

void examine_reply(const Route *route, const char *body, size_t length, const Reply *reply);

/* Makes the call on a small budget, examines the reply, and checks that nothing leaks. Returns the
 * status. */
unsigned examine_call(const Route *route, const char *body, size_t length);
