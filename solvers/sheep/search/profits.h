/* A Lagrangian bound for the whole pack. Payments may share a slot, but each costs that slot's
 * price, and every slot's price is refunded once. Unlike one price for all, this sees how much
 * slack each payment needs. Values are in 1 / ONE_SHEEP. See docs/sheep.md. */
#pragma once

#include "solvers/meter.h"
#include "solvers/sheep/search/option.h"

/* A value for each slack. The first also stands for any less, and the last for any more. */
typedef struct {
    int32_t first;
    int32_t last;
    int64_t *values;
} BySlack;

static inline int64_t by_slack_at(const BySlack *table, int32_t slack) {
    return table->values[max32(table->first, min32(slack, table->last)) - table->first];
}

typedef struct {
    const Pack *pack;
    int64_t
        *prices_below; /* by slot, up to the slack + 1: the prices of all lower slots together */
    BySlack *inside;   /* by wolf: the most that its subtree adds, if it is offered that slack */
    /* By wolf: the most that all else adds, with the refund, if it is offered that slack or more.
     */
    BySlack *outside;
    int64_t sweep_work; /* of profits_sweep_up */
    /* The wolf of profits_enter: by its slack on entry, what it and its children add. */
    const Wolf *entered;
    BySlack if_paid;
    BySlack if_free;
    BySlack rest;
    int32_t *entry_slack; /* by wolf, in the plan of profits_trace_plan; NONE if it is skipped */
} Profits;

/* The tables get at most about `most_entries` for each kind, and are coarser where that is too few.
 * The prices start as 0. False when out of memory. */
MUST_USE bool profits_open(Profits *profits, const Pack *pack, int64_t most_entries, Arena *arena);

/* Sets `inside` from the prices, which must not fall with the slot. Returns the bound. */
int64_t profits_sweep_up(Profits *profits);

/* These two follow profits_sweep_up. The first sets `outside`. */
void profits_sweep_down(Profits *profits);

/* Finds the plan that reaches the bound. Adds to `change`, by slot, how many more of its payments
 * want that slot than the one below. */
void profits_trace_plan(const Profits *profits, int32_t *change);

/* The option's sheep, less the price of its slots. */
int64_t profits_of_option(const Profits *profits, const Option *option);

/* After both sweeps: the bound on the plans that enter this wolf. */
int64_t profits_if_entered(Profits *profits, int32_t wolf);

/* After both sweeps, these three bound the parts within one wolf's subtree, in plans that enter it.
 */
void profits_enter(Profits *profits, int32_t wolf);

/* Makes a child's subtree belong to the part, and no longer to the rest. */
void profits_take_child(Profits *profits, int32_t child);

/* By the part's top, the most that the rest of a plan adds. A part with children of BELOW_SHEEP
 * needs the wolf free. Valid until the next call. */
const BySlack *profits_of_rest(Profits *profits, Branch branch);
