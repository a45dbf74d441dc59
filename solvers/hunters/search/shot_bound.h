/* The heuristic of the search for the fewest rounds. No shot serves two strands, so a hunt takes at
 * least the shots that each strand would take alone. Those come from one search backwards in time,
 * which lists endings: where a monkey must be, at some round, to dodge the shots that follow. */
#pragma once

#include "solvers/hunters/search/adjacency.h"
#include "solvers/hunters/search/set_map.h"
#include "solvers/vector.h"

typedef struct {
    int32_t hunters; /* 0 until it is prepared */
    const Strands *strands;
    /* By strand: its endings, cheapest first, and the most that they can tell. */
    Vector endings[HUNTERS_MAX_NODES];
    int32_t ceiling[HUNTERS_MAX_NODES];
    SetMap known; /* by a strand's part of a set of positions */
} ShotBound;

void shot_bound_open(ShotBound *bound, const Strands *strands, const Budget *budget);
void shot_bound_close(ShotBound *bound);

/* Once. The backward search ends after about `effort` work, and is then weaker but still true. */
MUST_USE SolveStatus shot_bound_prepare(ShotBound *bound, const Adjacency *adjacency,
                                        int32_t hunters, int64_t effort);

/* No hunt from `positions` takes fewer shots. NONE when out of memory. */
int32_t shot_bound_of(ShotBound *bound, Bits positions);
