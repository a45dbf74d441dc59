/* The sieve is a Pareto filter, which makes each set of options. It is offered candidates, and
 * drops those that another beats and those that cannot reach the target. */
#ifndef PUZZLED_SOLVERS_SHEEP_SEARCH_SIEVE_H
#define PUZZLED_SOLVERS_SHEEP_SEARCH_SIEVE_H

#include "solvers/meter.h"
#include "solvers/sheep/search/tariff.h"
#include "solvers/sheep/search/trails.h"

/* The part of the pack that a set is for. */
typedef struct {
    ByPrice rest;       /* the most that the plan outside this part adds */
    int32_t most_slack; /* the highest top */
    /* Above 0, the set is for the top level, where nothing else uses a slot below this one. */
    int32_t floor;
    const Tariff *tariff;   /* or NULL */
    int64_t rest_by_tariff; /* as `rest`, and with the refund */
} Part;

enum {
    SIZE_CLASSES = 64
};

typedef struct {
    const Prices *prices;
    int32_t target; /* sheep */
    int32_t width;  /* a set keeps this many options, the most promising */
    bool narrowed;  /* the width cost some set an option */
    Meter meter;
    Trails trails;

    Part part;
    int32_t *newest; /* by sheep: the head of a list of candidates */
    Vector candidates;
    Vector runs;
    Vector survivors;
    Vector ranking;
    Arena arena;
    OptionSet *unused[SIZE_CLASSES];
} Sieve;

/* The option that enters nothing. */
extern const Option OPTION_SKIP;

void sieve_open(Sieve *sieve, const Pack *pack, const Prices *prices, const Budget *budget,
                int32_t target, int32_t width);

/* Ends the life of every set. */
void sieve_close(Sieve *sieve);

void sieve_begin(Sieve *sieve, Part part);

/* Offers both options at once. If `paid_node` is not NONE, `b` is that one new payment. */
void sieve_offer(Sieve *sieve, const Option *a, const Option *b, int32_t paid_node);

/* The set of what was offered since sieve_begin. NULL is the empty set. */
MUST_USE OptionSet *sieve_finish(Sieve *sieve);

/* Lets a later set use the memory of this one. */
void sieve_recycle(Sieve *sieve, OptionSet *set);

#endif
