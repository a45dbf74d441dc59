#include "solvers/hunters/search/shot_bound.h"

#include "solvers/hunters/search/agenda.h"
#include "solvers/hunters/search/volleys.h"

/* For a strand that cannot be cleared. 64 of these add up within 32 bits. */
enum {
    ENDLESS_SHOTS = 1 << 24
};

typedef struct {
    Bits dodging;  /* a monkey that is here, and is missed in this round, may get away */
    int32_t shots; /* in the rounds after this one */
} Ending;

/* Dijkstra's search by shots, in one component, on the reversed terrain. */
typedef struct {
    Agenda agenda;
    int32_t current;
    int64_t effort;
} Backward;

void shot_bound_open(ShotBound *bound, const Strands *strands, const Budget *budget) {
    *bound = (ShotBound){.strands = strands, .known = {.budget = budget}};
    for (int32_t strand = 0; strand < strands->count; strand++) {
        bound->endings[strand] = VECTOR_OF(Ending, budget);
    }
}

void shot_bound_close(ShotBound *bound) {
    for (int32_t strand = 0; strand < bound->strands->count; strand++) {
        vector_release(&bound->endings[strand]);
    }
    set_map_release(&bound->known);
}

static bool offer_earlier(void *context, Bits volley, Bits earlier) {
    Backward *search = context;
    int32_t shots = agenda_stage(&search->agenda, search->current).cost + bits_count(volley);
    agenda_offer(&search->agenda, (Stage){earlier, volley, search->current, shots},
                 shots * (HUNTERS_MAX_NODES + 1) + bits_count(earlier));
    return search->agenda.meter.status == SOLVE_DONE && search->agenda.meter.work < search->effort;
}

static bool record(ShotBound *bound, Stage stage) {
    Ending *ending = vector_push(&bound->endings[strands_holding(bound->strands, stage.positions)]);
    if (ending != NULL) {
        *ending = (Ending){stage.positions, stage.cost};
    }
    return ending != NULL;
}

/* Lists endings by rising shots. Sets `*ceiling` so that it has listed all that take fewer. */
static SolveStatus list_endings(ShotBound *bound, const Terrain *reversed, Backward *search,
                                int32_t *ceiling) {
    VolleyListing listing = {reversed,      bound->hunters, false, &search->agenda.meter,
                             offer_earlier, search};
    *ceiling = ENDLESS_SHOTS;
    while ((search->current = agenda_take(&search->agenda)) != NONE) {
        Stage stage = agenda_stage(&search->agenda, search->current);
        if (stage.positions != 0 && meter_got_memory(listing.meter, record(bound, stage))) {
            volleys_list(&listing, stage.positions);
        }
        /* An ending that nobody dodges clears any strand of the component, after a wait. */
        if (stage.positions == 0 || search->agenda.meter.work >= search->effort) {
            *ceiling = stage.cost;
            break;
        }
    }
    return search->agenda.meter.status;
}

static SolveStatus prepare_component(ShotBound *bound, const Terrain *reversed, Bits component,
                                     int64_t effort) {
    /* Endings are held against sets as they are, not against their canonical forms. */
    static const Symmetry NO_SYMMETRY = {0};
    const Strands *strands = bound->strands;
    Backward search = {.agenda = agenda_create(&NO_SYMMETRY, bound->known.budget),
                       .effort = effort};
    for (int32_t strand = 0; strand < strands->count; strand++) {
        if ((strands->nodes[strand] & component) != 0) {
            agenda_offer(&search.agenda, (Stage){strands->nodes[strand], 0, NONE, 0}, 0);
        }
    }
    int32_t ceiling = 0;
    SolveStatus status = list_endings(bound, reversed, &search, &ceiling);
    for (int32_t strand = 0; strand < strands->count; strand++) {
        if ((strands->nodes[strand] & component) != 0) {
            bound->ceiling[strand] = ceiling;
        }
    }
    agenda_release(&search.agenda);
    return status;
}

SolveStatus shot_bound_prepare(ShotBound *bound, const Terrain *terrain, int32_t hunters,
                               int64_t effort) {
    Terrain reversed;
    terrain_reverse(terrain, &reversed);
    bound->hunters = hunters;
    SolveStatus status = SOLVE_DONE;
    for (Bits left = terrain->all; left != 0 && status == SOLVE_DONE;) {
        Bits component = terrain_component(terrain, bits_only(bits_lowest(left)));
        status = prepare_component(bound, &reversed, component,
                                   effort * bits_count(component) / bits_count(terrain->all));
        left &= ~component;
    }
    return status;
}

/* This round shoots the positions that would dodge an ending, and the ending does the rest. */
static int32_t shots_alone(const ShotBound *bound, int32_t strand, Bits positions) {
    const Ending *endings = bound->endings[strand].items;
    int32_t fewest = bound->ceiling[strand];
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
