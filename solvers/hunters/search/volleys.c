#include "solvers/hunters/search/volleys.h"

enum {
    UNIONS_PER_POLL = 1024,
    WORK_OF_A_NODE = 3, /* each time that a volley grows */
};

typedef struct {
    const VolleyListing *listing;
    Bits sources[HUNTERS_MAX_NODES];
    int64_t unions;
} Unions;

/* A volley so far. Each set holds nodes that it does not yet clear. */
typedef struct {
    Bits volley;
    Bits next;
    Bits open;   /* the hunters can still clear these too */
    Bits passed; /* likewise, but the volleys that do were listed before */
} Partial;

static bool fits(const Unions *unions, Bits volley) {
    return bits_count(volley) <= unions->listing->hunters;
}

/* False if the larger volley clears a node that was passed, and so was listed before. */
static bool grow(const Unions *unions, const Partial *from, Bits more, Partial *grown) {
    *grown = (Partial){.volley = from->volley | more, .next = from->next};
    for (Bits left = from->passed; left != 0;) {
        int32_t node = bits_pop(&left);
        Bits with = grown->volley | unions->sources[node];
        if (with == grown->volley) {
            return false;
        }
        grown->passed |= (Bits)fits(unions, with) << node;
    }
    for (Bits left = from->open; left != 0;) {
        int32_t node = bits_pop(&left);
        Bits with = grown->volley | unions->sources[node];
        grown->next &= ~((Bits)(with == grown->volley) << node);
        grown->open |= (Bits)fits(unions, with) << node;
    }
    grown->open &= grown->next;
    return true;
}

/* Each level adds a shot, so it recurses at most HUNTERS_MAX_NODES deep. False ends the listing. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool extend(Unions *unions, Partial partial) {
    const VolleyListing *listing = unions->listing;
    const Budget *budget = listing->meter->budget;
    int64_t nodes = 1 + bits_count(partial.open | partial.passed);
    if (!budget_spend(budget, WORK_OF_A_NODE * nodes * (1 + bits_count(partial.open))) ||
        (++unions->unions % UNIONS_PER_POLL == 0 && budget_should_stop(budget))) {
        listing->meter->status = SOLVE_STOPPED;
        return false;
    }
    Partial grown;
    if (listing->only_full) {
        /* If all that is open fits at once, every smaller volley could be added to. */
        Bits all = partial.volley | adjacency_spread(unions->sources, partial.open);
        if (fits(unions, all)) {
            return !grow(unions, &partial, all, &grown) || grown.passed != 0 ||
                   listing->visit(listing->context, all, grown.next);
        }
    } else if (!listing->visit(listing->context, partial.volley, partial.next)) {
        return false;
    }
    while (partial.open != 0) {
        int32_t node = bits_lowest(partial.open);
        if (grow(unions, &partial, unions->sources[node], &grown) && !extend(unions, grown)) {
            return false;
        }
        partial.open &= ~bits_only(node);
        partial.passed |= bits_only(node);
    }
    return true;
}

void volleys_list(const VolleyListing *listing, Bits positions) {
    Unions unions = {.listing = listing};
    Partial none = {.next = adjacency_jump(listing->adjacency, positions)};
    for (Bits left = none.next; left != 0;) {
        int32_t node = bits_pop(&left);
        unions.sources[node] = listing->adjacency->from[node] & positions;
        none.open |= (Bits)fits(&unions, unions.sources[node]) << node;
    }
    extend(&unions, none);
}

Bits volleys_greedy(const Adjacency *adjacency, int32_t hunters, Bits positions) {
    Bits volley = 0;
    for (;;) {
        Bits best = volley;
        int32_t fewest = hunters + 1;
        for (Bits left = adjacency_jump(adjacency, positions & ~volley); left != 0;) {
            Bits with = volley | (adjacency->from[bits_pop(&left)] & positions);
            if (bits_count(with) < fewest) {
                best = with;
                fewest = bits_count(with);
            }
        }
        if (best == volley) {
            return volley;
        }
        volley = best;
    }
}
