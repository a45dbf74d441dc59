/* Judges a reply by reading the body again, apart from the server's readers, and playing the plan.
 * Both functions abort on a wrong reply. */
#ifndef PUZZLED_TESTS_EXAMINE_H
#define PUZZLED_TESTS_EXAMINE_H

#include "server/api/routes.h"

void examine_reply(const Route *route, const char *body, size_t length, const Reply *reply);

/* Makes the call on a small budget, examines the reply, and checks that nothing leaks. */
void examine_call(const Route *route, const char *body, size_t length);

#endif
