#include "solvers/mafia/search/lynchings.h"

#include "solvers/mafia/search/hall.h"

enum {
    FAILURE_BITS = 13,
    WORK_OF_A_STATE = 64,
    WORK_OF_A_CANDIDATE = 12,
};

/* How a shield stands against the other players on its day. */
typedef struct {
    Players ahead;    /* it cannot lead these, whoever the victims are */
    Players doubtful; /* it leads these only with the right victims */
    /* Of the doubtful, those that the call `call` has checked, and those that it found ahead. */
    uint64_t call;
    Players checked;
    Players found_ahead;
} Standing;

/* A state from which the last day cannot be reached, as long as `call` is the last at its depth. */
typedef struct {
    Players gone;
    uint64_t call;
    int32_t day;
    int32_t depth;
} Failure;

struct Lynchings {
    Question *question;
    Leads *leads;
    Standing *standings; /* by day and seat */
    Players has_standing[MAFIA_MAX_NIGHTS];
    Failure *failures; /* a hash table that forgets */
    uint64_t calls;
    uint64_t last_call[LYNCHINGS_MOST_DEPTH];
    const Constraints *constraints; /* these two are the present call's */
    int32_t depth;
};

Lynchings *lynchings_new(Question *question, Leads *leads) {
    Arena *arena = &question->arena;
    Lynchings *lynchings = ARENA_ZEROED(arena, Lynchings, 1);
    if (lynchings == NULL) {
        return NULL;
    }
    lynchings->question = question;
    lynchings->leads = leads;
    lynchings->standings = ARENA_NEW(arena, Standing, question->days * leads->seat_count);
    lynchings->failures = ARENA_ZEROED(arena, Failure, 1 << FAILURE_BITS);
    return lynchings->standings != NULL && lynchings->failures != NULL ? lynchings : NULL;
}

static Standing find_standing(Leads *leads, int32_t shield, int32_t day) {
    const Town *town = leads->town;
    Standing standing = {0};
    Players rivals = (town->first_dusk.alive | bits_only(town->mafia)) & ~bits_only(shield);
    meter_spend(leads->meter, (int64_t)bits_count(rivals) * (day + 8));
    while (rivals != 0) {
        int32_t rival = bits_pop(&rivals);
        int32_t count = 0;
        const LeadLift *lifts = leads_lifts(leads, shield, rival, &count);
        int32_t most = leads_at_first(town, shield, rival);
        int32_t least = most;
        for (int32_t night = 0; night <= day; night++) {
            most += lifts[night].lift;
            least += lifts[count - 1 - night].lift;
        }
        if (most < 0) {
            standing.ahead |= bits_only(rival);
        } else if (least < 0) {
            standing.doubtful |= bits_only(rival);
        }
    }
    return standing;
}

static inline Standing *standing_of(Lynchings *lynchings, int32_t shield, int32_t day) {
    Standing *standing = &lynchings->standings[day * lynchings->leads->seat_count + shield];
    if (!bits_has(lynchings->has_standing[day], shield)) {
        lynchings->has_standing[day] |= bits_only(shield);
        *standing = find_standing(lynchings->leads, shield, day);
    }
    return standing;
}

Players lynchings_doubtful(Lynchings *lynchings, int32_t shield, int32_t day) {
    return standing_of(lynchings, shield, day)->doubtful;
}

/* Those of `rivals` whom the shield cannot lead with the present call's victims. */
static Players also_ahead(Lynchings *lynchings, int32_t shield, int32_t day, Players rivals) {
    Standing *standing = standing_of(lynchings, shield, day);
    if (standing->call != lynchings->calls) {
        standing->call = lynchings->calls;
        standing->checked = 0;
        standing->found_ahead = 0;
    }
    const Victims *victims = &lynchings->constraints->victims[day];
    for (Players left = rivals & standing->doubtful & ~standing->checked; left != 0;) {
        int32_t rival = bits_pop(&left);
        if (leads_greatest(lynchings->leads, victims, shield, rival, day + 1) < 0) {
            standing->found_ahead |= bits_only(rival);
        }
    }
    standing->checked |= rivals;
    return standing->found_ahead & rivals;
}

/* Each day lynches one and each night kills one, and the rest of the gone must be victims. */
static bool can_be_gone(const Lynchings *lynchings, int32_t day, Players gone) {
    const Victims *victims = &lynchings->constraints->victims[day];
    int32_t days = day + 1;
    return bits_count(gone) <= 2 * days && bits_count(gone & ~victims->possible) <= days &&
           bits_count(gone & ~victims->doomed) <= days + victims->unnamed;
}

static bool has_shields_left(const Lynchings *lynchings, int32_t day, Players gone) {
    Players domains[MAFIA_MAX_NIGHTS];
    int32_t days_left = lynchings->question->days - day;
    for (int32_t later = 0; later < days_left; later++) {
        domains[later] = lynchings->constraints->shields[day + later] & ~gone;
    }
    return hall_holds(domains, days_left);
}

typedef struct {
    int32_t shield;
    int32_t rank;
    Players gone; /* at least these, after its day */
} Candidate;

/* Those that cost the fewest others come first. Returns their number, or fewer once the meter
 * has failed. */
static int32_t list_candidates(Lynchings *lynchings, int32_t day, Players gone,
                               Candidate *candidates) {
    int32_t count = 0;
    Players left = lynchings->constraints->shields[day] & ~gone;
    while (left != 0 && meter_goes_on(lynchings->leads->meter)) {
        Candidate candidate = {.shield = bits_pop(&left)};
        const Standing *standing = standing_of(lynchings, candidate.shield, day);
        candidate.gone = gone | bits_only(candidate.shield) | standing->ahead;
        candidate.rank = bits_count(candidate.gone) * MAFIA_MAX_PLAYERS +
                         bits_count(standing->doubtful & ~candidate.gone);
        int32_t at = count++;
        for (; at > 0 && candidates[at - 1].rank > candidate.rank; at--) {
            candidates[at] = candidates[at - 1];
        }
        candidates[at] = candidate;
    }
    return count;
}

/* What fails with some citizens gone also fails with more. */
static bool is_dominated(Players gone, const Candidate *failed, int32_t failed_count) {
    for (int32_t i = 0; i < failed_count; i++) {
        if ((failed[i].gone & ~gone) == 0) {
            return true;
        }
    }
    return false;
}

/* Adds to the candidate's gone the doubtful who are ahead. False if it cannot be lynched. */
static bool settle_doubts(Lynchings *lynchings, int32_t day, Candidate *candidate) {
    Players mafia = bits_only(lynchings->leads->town->mafia);
    if ((candidate->gone & mafia) != 0 || !can_be_gone(lynchings, day, candidate->gone) ||
        also_ahead(lynchings, candidate->shield, day, mafia) != 0) {
        return false;
    }
    Players more = also_ahead(lynchings, candidate->shield, day, ~candidate->gone);
    candidate->gone |= more;
    return more == 0 || can_be_gone(lynchings, day, candidate->gone);
}

static SearchResult try_candidates(Lynchings *lynchings, int32_t day, Players gone,
                                   int32_t *lynched);

/* Recurses once a day, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult go_on(Lynchings *lynchings, int32_t day, Players gone, int32_t *lynched) {
    if (day == lynchings->question->days) {
        return SEARCH_FOUND;
    }
    Failure *failure = &lynchings->failures[bits_hash(gone, (Bits)day) % (1 << FAILURE_BITS)];
    if (failure->gone == gone && failure->day == day && failure->call != 0 &&
        failure->depth <= lynchings->depth &&
        failure->call == lynchings->last_call[failure->depth]) {
        return SEARCH_REFUTED;
    }
    if (!question_spend(lynchings->question, WORK_OF_A_STATE)) {
        return SEARCH_GAVE_UP;
    }
    SearchResult result = has_shields_left(lynchings, day, gone)
                              ? try_candidates(lynchings, day, gone, lynched)
                              : SEARCH_REFUTED;
    if (result == SEARCH_REFUTED) {
        *failure = (Failure){gone, lynchings->calls, day, lynchings->depth};
    }
    return result;
}

// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult try_candidates(Lynchings *lynchings, int32_t day, Players gone,
                                   int32_t *lynched) {
    Candidate candidates[MAFIA_MAX_PLAYERS];
    int32_t count = list_candidates(lynchings, day, gone, candidates);
    Meter *meter = lynchings->leads->meter;
    meter_spend(meter, (int64_t)WORK_OF_A_CANDIDATE * count);
    int32_t failed_count = 0; /* those that failed move to the front */
    for (int32_t i = 0; i < count && meter_goes_on(meter); i++) {
        Candidate candidate = candidates[i];
        if (is_dominated(candidate.gone, candidates, failed_count) ||
            !settle_doubts(lynchings, day, &candidate) ||
            is_dominated(candidate.gone, candidates, failed_count)) {
            continue;
        }
        SearchResult result = go_on(lynchings, day + 1, candidate.gone, lynched);
        if (result == SEARCH_FOUND) {
            lynched[day] = candidate.shield;
        }
        if (result != SEARCH_REFUTED) {
            return result;
        }
        candidates[failed_count++] = candidate;
    }
    return meter_goes_on(meter) ? SEARCH_REFUTED : SEARCH_GAVE_UP;
}

SearchResult lynchings_find(Lynchings *lynchings, const Constraints *constraints, int32_t depth,
                            int32_t *lynched) {
    lynchings->constraints = constraints;
    lynchings->depth = depth;
    lynchings->last_call[depth] = ++lynchings->calls;
    return go_on(lynchings, 0, 0, lynched);
}
