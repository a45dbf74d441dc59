/* Which citizen search_victims should decide on next. It only orders the search, so no mistake here
 * can make an answer wrong. */
#pragma once

#include "solvers/mafia/search/lynchings.h"

/* A lead that a relaxed game needs, and that some victims would not give. */
typedef struct {
    uint8_t shield;
    uint8_t rival; /* a later shield, or the mafia */
    uint8_t day;
} DoubtfulLead;

/* Starts as zeros. */
typedef struct {
    int32_t lead_count;
    DoubtfulLead leads[MAFIA_MAX_NIGHTS * MAFIA_MAX_NIGHTS / 2]; /* of the last relaxed game */
    uint16_t blame[MAFIA_MAX_PLAYERS][MAFIA_MAX_PLAYERS];        /* by shield and rival */
} Wanted;

/* Notes the leads of a relaxed game, for its first so many days. */
void wanted_note_game(Wanted *wanted, Lynchings *lynchings, const Town *town,
                      const int32_t *lynched, int32_t days, int32_t first_days);

/* After a refutation: each noted lead that no longer holds counts for more from now on. */
void wanted_blame(Wanted *wanted, Leads *leads, const Constraints *constraints);

/* The one of `among` whose death does the most for the noted leads. */
int32_t wanted_most(const Wanted *wanted, Leads *leads, const Constraints *constraints,
                    Players among);
