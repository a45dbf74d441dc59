/* Depth-first search from the first night, with the shields as its bound. */
#include "solvers/mafia/search/search.h"

enum {
    WORK_OF_A_LOOK_UP = 16
};

/* Recurses once a night, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult explore(Question *question, const Dusk *dusk, const Shields *shields,
                            int32_t *kills) {
    if (shields->days == 0) {
        return SEARCH_FOUND;
    }
    const Town *town = question->town;
    int64_t work_of_a_victim = WORK_OF_A_LOOK_UP + bits_count(shields->suspects);
    if (!meter_spend(question->meter, work_of_a_victim * bits_count(shields->victims))) {
        return SEARCH_GAVE_UP;
    }
    for (Players victims = shields->victims; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        int32_t lynched = town_lynches(town, dusk, victim, shields->suspects);
        if (lynched == NONE) {
            continue;
        }
        DuskKey key = {.alive = dusk->alive & ~bits_only(victim) & ~bits_only(lynched),
                       .killed = dusk->killed | bits_only(victim)};
        if (transpositions_has(&question->refuted, key)) {
            continue;
        }
        int64_t work_of_a_dusk = search_work_of_a_dusk(town, shields->days);
        if (!question_spend(question, work_of_a_dusk)) {
            return SEARCH_GAVE_UP;
        }
        Dusk next;
        Shields next_shields;
        town_advance(town, dusk, victim, lynched, &next);
        bool may_last = shields_follow(town, &next, shields, &next_shields);
        question_pay_rest(question, &next_shields, work_of_a_dusk);
        if (may_last) {
            *kills = victim;
            SearchResult result = explore(question, &next, &next_shields, kills + 1);
            if (result != SEARCH_REFUTED) {
                return result;
            }
        }
        if (!meter_got_memory(question->meter, transpositions_add(&question->refuted, key))) {
            return SEARCH_GAVE_UP;
        }
    }
    return SEARCH_REFUTED;
}

SearchResult search_forward(Question *question, int32_t *kills) {
    return explore(question, &question->town->first_dusk, &question->shields, kills);
}
