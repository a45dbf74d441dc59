/* How the searches share the work. Each suits other games. */
#pragma once

#include "solvers/mafia/search/town.h"

/* What each search may spend on a turn. It is work, not time, so that the answer depends on the
 * game alone. */
typedef struct {
    int64_t forward;
    int64_t victims;
    int64_t backward;
    int64_t annealing_steps;
} Turn;

/* `length` doubles from turn to turn. The complete searches ask about `days` days. */
Turn turn_of(const Town *town, int32_t days, int64_t length);
