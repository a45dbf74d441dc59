/* Seeded request bodies, and calls of the API without a socket. */
#ifndef PUZZLED_TESTS_BODIES_H
#define PUZZLED_TESTS_BODIES_H

#include "server/api/routes.h"
#include "solvers/mafia/mafia.h"
#include "solvers/sheep/sheep.h"

/* These write a puzzle as JSON, but for the closing brace. */
void bodies_open_monkey(EdgeList graph, Text *text);
void bodies_open_mafia(const MafiaGame *game, Text *text);
void bodies_open_sheep(const SheepPuzzle *puzzle, Text *text);

/* A valid body for a POST route, with `size` nodes or players. */
void bodies_write(const char *path, int32_t size, uint64_t seed, Text *text);

/* Runs one call under the default limits. call_close must follow. */
void bodies_call(const Route *route, const void *body, size_t length, const Budget *budget,
                 Call *call);

#endif
