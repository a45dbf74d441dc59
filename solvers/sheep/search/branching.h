/* Closes the gap that the first pass leaves, with a price for each slot. See docs/sheep.md. */
#pragma once

#include "solvers/sheep/search/incumbent.h"

/* Returns when the incumbent is proven, or its meter has failed. `price` is the best single one. */
void branching_close_gap(Incumbent *incumbent, const Pack *pack, int64_t price);
