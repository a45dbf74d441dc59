/* Depth-first search from the first night, with the shields as its bound. */
#include "solvers/mafia/search/search.h"

#include "solvers/mafia/search/shields.h"

enum {
    DUSKS_PER_POLL = 64
};

typedef struct {
    const Town *town;
    int64_t effort;
    TranspositionTable *refuted;
} Forward;

/* Recurses once a night, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult explore(Forward *forward, const Dusk *dusk, const Shields *shields,
                            int32_t *kills) {
    if (shields->days == 0) {
        return SEARCH_FOUND;
    }
    for (Players victims = shields->victims; victims != 0;) {
        int32_t victim = *kills = bits_pop(&victims);
        int32_t lynched = town_lynches(forward->town, dusk, victim, shields->suspects);
        if (lynched == NONE) {
            continue;
        }
        DuskKey key = {.alive = dusk->alive & ~bits_only(victim) & ~bits_only(lynched),
                       .killed = dusk->killed | bits_only(victim)};
        if (transpositions_has(forward->refuted, key)) {
            continue;
        }
        if (forward->effort == 0) {
            return SEARCH_GAVE_UP;
        }
        if (!budget_spend(forward->refuted->budget, 256 * forward->town->group_count) ||
            (forward->effort-- % DUSKS_PER_POLL == 0 &&
             budget_should_stop(forward->refuted->budget))) {
            return SEARCH_STOPPED;
        }
        Dusk next;
        Shields next_shields;
        town_advance(forward->town, dusk, victim, lynched, &next);
        if (shields_follow(forward->town, &next, shields, &next_shields)) {
            SearchResult result = explore(forward, &next, &next_shields, kills + 1);
            if (result != SEARCH_REFUTED) {
                return result;
            }
        }
        if (!transpositions_add(forward->refuted, key)) {
            return SEARCH_OUT_OF_MEMORY;
        }
    }
    return SEARCH_REFUTED;
}

SearchResult search_forward(const Town *town, int32_t days, int64_t *effort, Refutations *known,
                            int32_t *kills) {
    refutations_aim(known, days);
    Shields shields;
    Forward forward = {.town = town, .effort = *effort, .refuted = &known->refuted};
    if (!shields_find(town, &town->first_dusk, days, &shields)) {
        return SEARCH_REFUTED;
    }
    SearchResult result = explore(&forward, &town->first_dusk, &shields, kills);
    *effort = forward.effort;
    return result;
}
