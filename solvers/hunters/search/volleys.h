/* The volleys that are worth trying. A node is clear next round only if all its sources, the
 * possible positions that lead to it, are shot. So a useful volley is a union of such sources. */
#pragma once

#include "solvers/hunters/search/adjacency.h"
#include "solvers/meter.h"

typedef struct {
    const Adjacency *adjacency;
    int32_t hunters;
    bool only_full; /* leaves out the unions to which the hunters could add more sources */
    Meter *meter;   /* a stop ends the listing, and shows here */
    /* `next` is where the monkey can be after the volley and its jump. False ends the listing. */
    bool (*visit)(void *context, Bits volley, Bits next);
    void *context;
} VolleyListing;

/* Visits each volley once. */
void volleys_list(const VolleyListing *listing, Bits positions);

/* One volley, built by always clearing the node that costs the fewest further shots. */
Bits volleys_greedy(const Adjacency *adjacency, int32_t hunters, Bits positions);
