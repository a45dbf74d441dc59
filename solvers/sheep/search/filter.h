/* The Pareto filter, which makes each set of options. It is offered candidates, and
 * drops those that another beats and those that cannot reach the target. */
#pragma once

#include "solvers/meter.h"
#include "solvers/sheep/search/back_pointers.h"
#include "solvers/sheep/search/profits.h"

/* The part of the pack that a set is for. */
typedef struct {
    ByPrice rest;       /* the most that the plan outside this part adds */
    int32_t most_slack; /* the highest top */
    /* Above 0, the set is for the top level, where nothing else uses a slot below this one. */
    int32_t floor;
    const BySlack *rest_by_top; /* as `rest`, at the prices of the slots; NULL without those */
} Part;

enum {
    SIZE_CLASSES = 64
};

typedef struct {
    int32_t lowest_slot;
    const Prices *prices;
    const Profits *profits; /* or NULL */
    int32_t target;         /* sheep */
    int32_t width;          /* a set keeps this many options, the most promising */
    bool narrowed;          /* the width cost some set an option */
    Meter *meter;
    Vector back_steps;

    Part part;
    int32_t *newest; /* by sheep: the head of a list of candidates */
    Vector candidates;
    Vector runs;
    Vector survivors;
    Vector ranking;
    Arena arena;
    OptionSet *unused[SIZE_CLASSES];
} ParetoFilter;

/* The option that enters nothing. */
extern const Option OPTION_SKIP;

void filter_open(ParetoFilter *filter, const Pack *pack, const Prices *prices,
                 const Profits *profits, Meter *meter, int32_t target, int32_t width);

/* Ends the life of every set. */
void filter_close(ParetoFilter *filter);

void filter_begin(ParetoFilter *filter, Part part);

/* Offers both options at once. If `paid_wolf` is not NONE, `b` is the payment for the wolf with
 * that index. */
void filter_offer(ParetoFilter *filter, const Option *a, const Option *b, int32_t paid_wolf);

/* The set of what was offered since filter_begin. NULL is the empty set. */
MUST_USE OptionSet *filter_finish(ParetoFilter *filter);

/* Lets a later set use the memory of this one. */
void filter_recycle(ParetoFilter *filter, OptionSet *set);
