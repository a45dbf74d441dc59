/* Seeded request bodies, and calls of the API without a socket. */
#pragma once

#include "server/api/routes.h"
#include "tests/reference/families.h"

/* These write a puzzle's fields into an object that is open. */
void bodies_monkey(EdgeList graph, Writer *json);
void bodies_mafia(const MafiaGame *game, Writer *json);
void bodies_sheep(const SheepPuzzle *puzzle, Writer *json);

/* The largest size that is worth fuzzing. */
int32_t bodies_largest(const Puzzle *puzzle);

/* A valid body for a puzzle's route, with `size` nodes or players. Aborts on an unknown puzzle. */
void bodies_write(const Route *route, int32_t size, uint64_t seed, Text *text);

/* Under the default limits, and with ?moves=true and ?size=4. call_close must follow. */
void bodies_open_call(const Route *route, Span body, const Budget *budget, Call *call);

/* The same, and runs it. */
void bodies_call(const Route *route, const void *body, size_t length, const Budget *budget,
                 Call *call);
