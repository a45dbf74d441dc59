#include "solvers/hunters/search/shot_bound.h"

#include "solvers/hunters/search/open_list.h"
#include "solvers/hunters/search/volleys.h"

enum {
    /* For a strand that cannot be cleared. 64 of these add up within 32 bits. */
    ENDLESS_SHOTS = 1 << 24,
    WORK_OF_AN_ENDING = 2,
};

typedef struct {
    Bits dodging;  /* a monkey that is here, and is missed in this round, may get away */
    int32_t shots; /* in the rounds after this one */
} HuntEnding;

/* Dijkstra's search by shots, in one component, on the reversed adjacency. */
typedef struct {
    OpenList open;
    int32_t current;
    int64_t effort;
} ShotSearch;

void shot_bound_open(ShotBound *bound, const Strands *strands, const Budget *budget) {
    *bound = (ShotBound){.strands = strands, .known = {.budget = budget}};
    for (int32_t strand = 0; strand < strands->count; strand++) {
        bound->endings[strand] = VECTOR_OF(HuntEnding, budget);
    }
}

void shot_bound_close(ShotBound *bound) {
    for (int32_t strand = 0; strand < bound->strands->count; strand++) {
        vector_release(&bound->endings[strand]);
    }
    set_map_release(&bound->known);
}

static bool offer_earlier(void *context, Bits volley, Bits earlier) {
    ShotSearch *search = context;
    int32_t shots = open_list_node(&search->open, search->current).cost + bits_count(volley);
    open_list_offer(&search->open, (SearchNode){earlier, volley, search->current, shots},
                    shots * (HUNTERS_MAX_NODES + 1) + bits_count(earlier));
    return search->open.meter.status == SOLVE_DONE && search->open.meter.work < search->effort;
}

static bool record(ShotBound *bound, SearchNode node) {
    HuntEnding *ending =
        vector_push(&bound->endings[strands_holding(bound->strands, node.positions)]);
    if (ending != NULL) {
        *ending = (HuntEnding){node.positions, node.cost};
    }
    return ending != NULL;
}

/* Lists endings by rising shots. Sets `*ceiling` so that it has listed all that take fewer. */
static SolveStatus list_endings(ShotBound *bound, const Adjacency *reversed, ShotSearch *search,
                                int32_t *ceiling) {
    VolleyListing listing = {reversed,      bound->hunters, false, &search->open.meter,
                             offer_earlier, search};
    *ceiling = ENDLESS_SHOTS;
    while ((search->current = open_list_take(&search->open)) != NONE) {
        SearchNode node = open_list_node(&search->open, search->current);
        if (node.positions != 0 && meter_got_memory(listing.meter, record(bound, node))) {
            volleys_list(&listing, node.positions);
        }
        /* An ending that nobody dodges clears any strand of the component, after a wait. */
        if (node.positions == 0 || search->open.meter.work >= search->effort) {
            *ceiling = node.cost;
            break;
        }
    }
    return search->open.meter.status;
}

static SolveStatus prepare_component(ShotBound *bound, const Adjacency *reversed, Bits component,
                                     int64_t effort) {
    /* Endings are compared with sets as they are, not with their canonical forms. */
    static const Symmetry NO_SYMMETRY = {0};
    const Strands *strands = bound->strands;
    ShotSearch search = {.open = open_list_create(&NO_SYMMETRY, bound->known.budget),
                         .effort = effort};
    for (int32_t strand = 0; strand < strands->count; strand++) {
        if ((strands->nodes[strand] & component) != 0) {
            open_list_offer(&search.open, (SearchNode){strands->nodes[strand], 0, NONE, 0}, 0);
        }
    }
    int32_t ceiling = 0;
    SolveStatus status = list_endings(bound, reversed, &search, &ceiling);
    for (int32_t strand = 0; strand < strands->count; strand++) {
        if ((strands->nodes[strand] & component) != 0) {
            bound->ceiling[strand] = ceiling;
        }
    }
    open_list_release(&search.open);
    return status;
}

SolveStatus shot_bound_prepare(ShotBound *bound, const Adjacency *adjacency, int32_t hunters,
                               int64_t effort) {
    Adjacency reversed;
    adjacency_reverse(adjacency, &reversed);
    bound->hunters = hunters;
    SolveStatus status = SOLVE_DONE;
    for (Bits left = adjacency->all; left != 0 && status == SOLVE_DONE;) {
        Bits component = adjacency_component(adjacency, bits_only(bits_lowest(left)));
        status = prepare_component(bound, &reversed, component,
                                   effort * bits_count(component) / bits_count(adjacency->all));
        left &= ~component;
    }
    return status;
}

/* This round shoots the positions that would dodge an ending, and the ending does the rest. */
static int32_t shots_alone(const ShotBound *bound, int32_t strand, Bits positions) {
    const HuntEnding *endings = bound->endings[strand].items;
    int32_t fewest = bound->ceiling[strand];
    if (!budget_spend(bound->known.budget,
                      WORK_OF_AN_ENDING * (int64_t)bound->endings[strand].count)) {
        return 0; /* a true bound, and the search is about to end */
    }
    for (size_t i = 0; i < bound->endings[strand].count && endings[i].shots < fewest; i++) {
        int32_t now = bits_count(positions & endings[i].dodging);
        fewest = now <= bound->hunters ? min32(fewest, now + endings[i].shots) : fewest;
    }
    return fewest;
}

int32_t shot_bound_of(ShotBound *bound, Bits positions) {
    int32_t total = 0;
    for (int32_t strand = 0; strand < bound->strands->count; strand++) {
        Bits part = positions & bound->strands->nodes[strand];
        const int32_t *known = set_map_find(&bound->known, part);
        int32_t shots = known != NULL ? *known : shots_alone(bound, strand, part);
        if (known == NULL && !set_map_put(&bound->known, part, shots)) {
            return NONE;
        }
        total += shots;
    }
    return total;
}
