/* The cases of a seed, dealt so that mistakes show soon and slow programs hide none: the tiny ones
 * first, then waves of light ones by rising size, and last the heavy ones by rising work. */
#ifndef PUZZLED_SERVER_CLI_STRESS_DECK_H
#define PUZZLED_SERVER_CLI_STRESS_DECK_H

#include "server/api/series.h"
#include "server/cli/stress/trial.h"

typedef struct {
    Series series;
    int32_t count;      /* of cases in all */
    int32_t most_cases; /* in one file */
    int32_t made;
    int32_t dealt;
    int32_t files;
    bool has_tiny_cases;
    Trials heavy;
} Deck;

Deck deck_open(Call *call, int32_t count, int32_t most_cases);
void deck_close(Deck *deck);

/* Fills an empty list, and numbers its trials by their last case. False when no case is left, or
 * with the call's problem. */
MUST_USE bool deck_deal(Deck *deck, Trials *wave);

/* By rising work. */
void deck_sort_by_work(Trials *trials);

#endif
