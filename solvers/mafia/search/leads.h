/* How far one player can be ahead of another on a given day. See docs/mafia.md. */
#pragma once

#include "solvers/arena.h"
#include "solvers/mafia/search/town.h"
#include "solvers/meter.h"

/* What is known of the victims of the first nights. */
typedef struct {
    Players possible; /* holds them all */
    Players doomed;
    int32_t unnamed; /* at most so many of them are not among the doomed */
} Victims;

/* What one kill adds to a lead. */
typedef struct {
    int32_t lift;
    int32_t victim;
} LeadLift;

/* Each pair's lifts are sorted when they are first needed. */
typedef struct {
    const Town *town;
    int32_t seat_count;
    int32_t length;  /* of a pair's list */
    LeadLift *lifts; /* by citizen and rival: a falling list */
    Players is_sorted[MAFIA_MAX_PLAYERS];
    Meter *meter;
} Leads;

/* False when out of memory. */
MUST_USE bool leads_open(Leads *leads, const Town *town, Meter *meter, Arena *arena);

/* The lifts of all other citizens, falling. Sets `*count`. The rival may be the mafia. */
const LeadLift *leads_lifts(Leads *leads, int32_t citizen, int32_t rival, int32_t *count);

/* At the first dusk. It is at least 0 exactly if the town would lynch the citizen before the rival.
 */
static inline int32_t leads_at_first(const Town *town, int32_t citizen, int32_t rival) {
    const int32_t *margins = town->first_dusk.margins.exact;
    bool loses_ties = citizen > rival;
    return margins[citizen] - margins[rival] - (loses_ties ? 1 : 0);
}

/* The greatest lead after so many such kills that spare both. Negative if there are too few. */
int32_t leads_greatest(Leads *leads, const Victims *victims, int32_t citizen, int32_t rival,
                       int32_t nights);
