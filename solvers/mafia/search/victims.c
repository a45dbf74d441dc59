/* Decides who the victims are, and only then their order, from the last night back. Where most
 * kills are nearly alike, that spares it from trying each set in every order. See docs/mafia.md. */
#include "solvers/mafia/search/wanted.h"

enum {
    WORK_OF_A_CHOICE = 200
};

/* Whether a citizen dies in the nights that are still open. "Yes" is tried first. */
typedef struct {
    int32_t citizen;
    bool is_spared;
} Choice;

typedef struct VictimSearch {
    Leads leads;
    Lynchings *lynchings;
    Wanted wanted;
    int32_t days_to_narrow;
    Players seen_on_day[MAFIA_MAX_NIGHTS]; /* in some relaxed game */
    int32_t choice_count;
    Choice choices[LYNCHINGS_MOST_DEPTH];
} VictimSearch;

static VictimSearch *create(Question *question) {
    VictimSearch *search = ARENA_ZEROED(&question->arena, VictimSearch, 1);
    if (search == NULL ||
        !leads_open(&search->leads, question->town, question->meter, &question->arena)) {
        return NULL;
    }
    search->days_to_narrow = question->days;
    search->lynchings = lynchings_new(question, &search->leads);
    return search->lynchings != NULL ? search : NULL;
}

/* Once the victims of the open nights are all known, the last of those nights closes. The choices
 * then go on among those victims, for the nights before it. Returns how many nights are open. */
static int32_t close_nights(int32_t open_nights, Victims *open, Constraints *constraints) {
    if (open->unnamed > 0 && bits_count(open->possible) > open_nights) {
        return open_nights;
    }
    Players known = open->unnamed == 0 ? open->doomed : open->possible;
    constraints->victims[open_nights - 1] = (Victims){.possible = known, .doomed = known};
    *open = (Victims){.possible = known, .unnamed = open_nights - 1};
    return open_nights - 1;
}

/* What the choices so far mean for each day. Returns how many of the first nights are open. */
static int32_t constrain(const Question *question, Constraints *constraints) {
    const VictimSearch *search = question->victim_search;
    Victims open = {.possible = question->shields.victims, .unnamed = question->days};
    int32_t open_nights = close_nights(question->days, &open, constraints);
    for (int32_t i = 0; i < search->choice_count; i++) {
        Players citizen = bits_only(search->choices[i].citizen);
        if (search->choices[i].is_spared) {
            open.possible &= ~citizen;
        } else {
            open.doomed |= citizen;
            open.unnamed--;
        }
        open_nights = close_nights(open_nights, &open, constraints);
    }
    for (int32_t day = 0; day < open_nights; day++) {
        constraints->victims[day] = open;
    }
    Players doomed = constraints->victims[question->days - 1].doomed;
    for (int32_t day = 0; day < question->days; day++) {
        constraints->shields[day] = question->shields.on_day[day] & ~doomed;
    }
    return open_nights;
}

static SearchResult find_game(Question *question, const Constraints *constraints, int32_t depth,
                              int32_t *lynched) {
    VictimSearch *search = question->victim_search;
    SearchResult result = lynchings_find(search->lynchings, constraints, depth, lynched);
    for (int32_t day = 0; day < question->days && result == SEARCH_FOUND; day++) {
        search->seen_on_day[day] |= bits_only(lynched[day]);
    }
    return result;
}

/* Removes from the day's domain those whom no relaxed game lynches on it. */
static SearchResult narrow_day(Question *question, int32_t day) {
    const VictimSearch *search = question->victim_search;
    Shields *shields = &question->shields;
    Constraints constraints;
    int32_t lynched[MAFIA_MAX_NIGHTS];
    constrain(question, &constraints);
    SearchResult result = find_game(question, &constraints, 0, lynched);
    while (result == SEARCH_FOUND && (shields->on_day[day] & ~search->seen_on_day[day]) != 0) {
        Players shield = bits_only(bits_lowest(shields->on_day[day] & ~search->seen_on_day[day]));
        for (int32_t other = 0; other < question->days; other++) {
            constraints.shields[other] = other == day ? shield : shields->on_day[other] & ~shield;
        }
        SearchResult trial = find_game(question, &constraints, 1, lynched);
        if (trial == SEARCH_GAVE_UP) {
            return trial;
        }
        if (trial == SEARCH_REFUTED) {
            shields->on_day[day] &= ~shield;
            question->sure = 0; /* search_backward makes other choices now */
        }
    }
    if (result == SEARCH_FOUND &&
        !shields_assume(question->town, &question->town->first_dusk, 0, shields)) {
        return SEARCH_REFUTED;
    }
    return result;
}

/* Spares the last citizen who was doomed, and drops the later choices. False if there is none. */
static bool backtrack(VictimSearch *search) {
    while (search->choice_count > 0 && search->choices[search->choice_count - 1].is_spared) {
        search->choice_count--;
    }
    if (search->choice_count > 0) {
        search->choices[search->choice_count - 1].is_spared = true;
    }
    return search->choice_count > 0;
}

static void list_kills(const Constraints *constraints, int32_t days, int32_t *kills) {
    Players killed = 0;
    for (int32_t night = 0; night < days; night++) {
        kills[night] = bits_lowest(constraints->victims[night].doomed & ~killed);
        killed |= bits_only(kills[night]);
    }
}

static SearchResult choose_victims(Question *question, int32_t *kills) {
    VictimSearch *search = question->victim_search;
    while (question_spend(question, WORK_OF_A_CHOICE)) {
        Constraints constraints;
        int32_t lynched[MAFIA_MAX_NIGHTS];
        int32_t open_nights = constrain(question, &constraints);
        SearchResult result =
            lynchings_find(search->lynchings, &constraints, search->choice_count, lynched);
        if (result == SEARCH_REFUTED) {
            wanted_blame(&search->wanted, &search->leads, &constraints);
            if (!backtrack(search)) {
                return SEARCH_REFUTED;
            }
        } else if (result == SEARCH_FOUND && open_nights <= 0) {
            list_kills(&constraints, question->days, kills);
            return SEARCH_FOUND;
        } else if (result == SEARCH_FOUND) {
            const Victims *open = &constraints.victims[0];
            wanted_note_game(&search->wanted, search->lynchings, question->town, lynched,
                             question->days, open_nights);
            int32_t citizen = wanted_most(&search->wanted, &search->leads, &constraints,
                                          open->possible & ~open->doomed);
            search->choices[search->choice_count++] = (Choice){.citizen = citizen};
        }
    }
    return SEARCH_GAVE_UP;
}

SearchResult search_victims(Question *question, int32_t *kills) {
    if (question->victim_search == NULL) {
        question->victim_search = create(question);
    }
    VictimSearch *search = question->victim_search;
    if (!meter_got_memory(question->meter, search != NULL)) {
        return SEARCH_GAVE_UP;
    }
    for (; search->days_to_narrow > 0; search->days_to_narrow--) {
        SearchResult result = narrow_day(question, search->days_to_narrow - 1);
        if (result != SEARCH_FOUND) {
            return result;
        }
    }
    return choose_victims(question, kills);
}
