/* Sets of options for a part of the pack, and the sieve that makes them: it drops the options that
 * another beats and those that cannot reach the target. */
#ifndef PUZZLED_SOLVERS_SHEEP_SIEVE_H
#define PUZZLED_SOLVERS_SHEEP_SIEVE_H

#include "solvers/sheep/prices.h"
#include "solvers/sheep/slots.h"
#include "solvers/sheep/trails.h"
#include "solvers/vector.h"

typedef struct {
    int32_t sheep;
    int32_t paid;  /* the number of slots */
    int32_t top;   /* the least slack on entry */
    int32_t trail; /* which wolves are paid for */
    Slots slots;
} Option;

typedef struct OptionSet {
    struct OptionSet *next_unused;
    int32_t size_class;
    int32_t count;
    Option options[]; /* most sheep first; their runs follow */
} OptionSet;

/* The options that a set is for. */
typedef struct {
    Worth rest;   /* of the plan outside this part */
    int32_t room; /* the highest top */
    /* Above 0, the set is for the top level, where nothing else uses a slot below this one. */
    int32_t floor;
} Setting;

enum {
    SIZE_CLASSES = 64
};

typedef struct {
    const Prices *prices;
    int32_t target; /* sheep */
    int32_t width;  /* a set keeps this many options, the most promising */
    bool narrowed;  /* the width cost some set an option */
    /* After a failure the sieve ignores offers and makes empty sets, so callers check seldom. */
    SolveStatus status;
    Trails trails;

    Setting setting;
    int32_t *newest; /* by sheep: the head of a list of candidates */
    int64_t work_since_poll;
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

void sieve_begin(Sieve *sieve, Setting setting);

/* Offers both options at once. If `paid_node` is not NONE, `b` is that one new payment. */
void sieve_offer(Sieve *sieve, const Option *a, const Option *b, int32_t paid_node);

/* The set of what was offered since sieve_begin. NULL is the empty set. */
MUST_USE OptionSet *sieve_finish(Sieve *sieve);

/* Lets a later set use the memory of this one. */
void sieve_recycle(Sieve *sieve, OptionSet *set);

static inline int32_t option_count(const OptionSet *set) {
    return set == NULL ? 0 : set->count;
}

#endif
