/* The open and closed lists of a best-first search over sets of positions. It drops a set that
 * holds one which was taken at no greater cost, as what clears the larger clears the smaller. */
#ifndef PUZZLED_SOLVERS_HUNTERS_SEARCH_AGENDA_H
#define PUZZLED_SOLVERS_HUNTERS_SEARCH_AGENDA_H

#include "solvers/hunters/search/set_map.h"
#include "solvers/hunters/search/subsets.h"
#include "solvers/hunters/search/symmetry.h"
#include "solvers/meter.h"

/* A hunt so far. */
typedef struct {
    Bits positions;
    Bits volley;    /* the last one */
    int32_t before; /* the index of the stage that it was fired at; NONE at the start */
    int32_t cost;
} Stage;

typedef struct {
    const Symmetry *symmetry;
    Meter meter;
    int32_t last_rank; /* of the stage taken last */
    Vector stages;
    Vector queue;
    SetMap least_cost; /* by canonical form, of all that was offered */
    Subsets taken;
} Agenda;

Agenda agenda_create(const Symmetry *symmetry, const Budget *budget);
void agenda_release(Agenda *agenda);

void agenda_offer(Agenda *agenda, Stage stage, int32_t rank);

/* The index of the stage with the least rank, and of those the first offered; NONE at the end. */
int32_t agenda_take(Agenda *agenda);

static inline Stage agenda_stage(const Agenda *agenda, int32_t index) {
    return ((const Stage *)agenda->stages.items)[index];
}

/* Appends the volleys that lead to a stage. False when out of memory. */
MUST_USE bool agenda_trace(const Agenda *agenda, int32_t index, Vector *volleys);

#endif
