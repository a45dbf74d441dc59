/* A lower bound on the hunters, by vertex expansion. If every s nodes of a strand lead to at least
 * s + k, and so on in the strands that follow, then s positions outlive each volley of k shots. */
#pragma once

#include "solvers/budget.h"
#include "solvers/hunters/search/adjacency.h"

/* True only if so many hunters never catch the monkey. It gives up after some milliseconds. */
MUST_USE bool expansion_outruns(const Adjacency *adjacency, const Strands *strands, Bits start,
                                int32_t hunters, const Budget *budget);
