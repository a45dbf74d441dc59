/* The open and closed lists of a best-first search over sets of positions. It drops a set that
 * holds one which was taken at no greater cost, as what clears the larger clears the smaller. */
#pragma once

#include "solvers/hunters/search/set_map.h"
#include "solvers/hunters/search/subsets.h"
#include "solvers/hunters/search/symmetry.h"
#include "solvers/meter.h"

enum {
    WORK_OF_AN_OFFER = 96
};

/* A hunt so far. */
typedef struct {
    Bits positions;
    Bits volley;    /* the last one */
    int32_t before; /* the index of the search node that it was fired at; NONE at the start */
    int32_t cost;
} SearchNode;

typedef struct {
    const Symmetry *symmetry;
    Meter meter;
    int32_t last_rank; /* of the search node taken last */
    Vector nodes;
    Vector queue;
    SetMap least_cost; /* by canonical form, of all that was offered */
    Subsets taken;
} OpenList;

OpenList open_list_create(const Symmetry *symmetry, const Budget *budget);
void open_list_release(OpenList *open);

void open_list_offer(OpenList *open, SearchNode node, int32_t rank);

/* The index of the search node with the least rank, and of those the first; NONE at the end. */
int32_t open_list_take(OpenList *open);

static inline SearchNode open_list_node(const OpenList *open, int32_t index) {
    return ((const SearchNode *)open->nodes.items)[index];
}

/* Appends the volleys that lead to a search node. False when out of memory. */
MUST_USE bool open_list_trace(const OpenList *open, int32_t index, Vector *volleys);
