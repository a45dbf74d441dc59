/* Four searches for kills that survive `days` days: one is quick to find them, three are complete.
 * On SEARCH_FOUND, kills[0..days) are such kills. `days` is at least 1. */
#pragma once

#include "solvers/arena.h"
#include "solvers/mafia/search/shields.h"
#include "solvers/mafia/search/transpositions.h"
#include "solvers/meter.h"

typedef enum {
    SEARCH_FOUND,
    SEARCH_REFUTED, /* there are no such kills */
    SEARCH_GAVE_UP, /* its turn is over, or the meter has failed */
} SearchResult;

/* What a dusk costs the forward search, with so many days left, and a step the annealing. */
static inline int64_t search_work_of_a_dusk(const Town *town, int32_t days) {
    return INT64_C(8) * town->group_count * (days + 4);
}

static inline int64_t search_work_of_a_step(const Town *town, int32_t days) {
    return 80 + INT64_C(4) * town->group_count * days;
}

/* Rearranges one game for so many steps, the same way each time. It never refutes. */
MUST_USE SearchResult search_anneal(const Town *town, int32_t days, int64_t steps, Meter *meter,
                                    int32_t *kills);

/* The question whether the mafia can survive `days` days, and how far the complete searches have
 * come with it. That carries them on from one turn to the next. */
typedef struct {
    const Town *town;
    int32_t days;
    Meter *meter;
    int64_t turn_ends;          /* at this much of the meter's work */
    Shields shields;            /* at the first dusk */
    TranspositionTable refuted; /* dusks that no game which survives `days` passes through */
    Players sure;               /* the shields that search_backward had chosen when it gave up */
    struct Duels *duels;        /* these two are NULL until their search needs them */
    struct VictimSearch *victim_search;
    Arena arena;
} Question;

/* False if the shields alone refute it. It must be closed either way. */
MUST_USE bool question_open(Question *question, const Town *town, int32_t days, Meter *meter);
void question_close(Question *question);

/* False once the turn is over or the meter has failed. */
MUST_USE static inline bool question_spend(Question *question, int64_t work) {
    return meter_spend(question->meter, work) && question->meter->work <= question->turn_ends;
}

/* Turns are shared out by what a step usually takes, which was `paid`. If the shields took more,
 * the budget alone pays the rest, and the next question_spend sees that. */
static inline void question_pay_rest(Question *question, const Shields *shields, int64_t paid) {
    budget_spend(question->meter->budget, max64(0, shields->work - paid));
}

/* A complete search. Some of its work is repeated after it gives up, so later turns must be longer.
 */
typedef SearchResult CompleteSearch(Question *question, int32_t *kills);

/* Tries every game from its start. */
MUST_USE CompleteSearch search_forward;

/* Tries every set of victims, and then its orders from the end. */
MUST_USE CompleteSearch search_victims;

/* Tries every set of shields, and its games from their end. */
MUST_USE CompleteSearch search_backward;
