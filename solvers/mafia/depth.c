#include "solvers/mafia/search.h"

#include "solvers/mafia/shields.h"

enum {
    DUSKS_PER_POLL = 64
};

typedef struct {
    const Town *town;
    int64_t effort;
    DuskSet *refuted;
    Peaks peaks; /* of the dusk that was bounded last */
} Depth;

typedef struct {
    int32_t victim;
    int32_t lynched;
    DuskKey key;
} Move;

/* Lists the kills that may be worth trying. Listing them first lets their look-ups overlap. */
static int32_t list_moves(const Depth *depth, const Dusk *dusk, const Shields *shields,
                          Move *moves) {
    int32_t count = 0;
    for (Players victims = shields->victims; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        int32_t lynched = town_lynches(depth->town, dusk, victim, shields->on_day[0]);
        if (lynched != NONE &&
            shields_allow(depth->town, shields, &depth->peaks, victim, lynched)) {
            DuskKey key = {.alive = dusk->alive & ~bits_only(victim) & ~bits_only(lynched),
                           .killed = dusk->killed | bits_only(victim)};
            dusk_set_prefetch(depth->refuted, key);
            moves[count++] = (Move){victim, lynched, key};
        }
    }
    return count;
}

/* Recurses once a night, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult explore(Depth *depth, const Dusk *dusk, const Shields *shields,
                            int32_t *kills) {
    if (shields->days == 0) {
        return SEARCH_FOUND;
    }
    Move moves[MAFIA_MAX_PLAYERS];
    int32_t move_count = list_moves(depth, dusk, shields, moves);
    for (const Move *move = moves; move < moves + move_count; move++) {
        if (dusk_set_has(depth->refuted, move->key)) {
            continue;
        }
        if (depth->effort == 0) {
            return SEARCH_GAVE_UP;
        }
        if (depth->effort-- % DUSKS_PER_POLL == 0 && budget_should_stop(depth->refuted->budget)) {
            return SEARCH_STOPPED;
        }
        Dusk next;
        Shields next_shields;
        town_advance(depth->town, dusk, move->victim, move->lynched, &next);
        *kills = move->victim;
        if (shields_follow(depth->town, &next, shields, &next_shields, &depth->peaks)) {
            SearchResult result = explore(depth, &next, &next_shields, kills + 1);
            if (result != SEARCH_REFUTED) {
                return result;
            }
        }
        if (!dusk_set_add(depth->refuted, move->key)) {
            return SEARCH_OUT_OF_MEMORY;
        }
    }
    return SEARCH_REFUTED;
}

SearchResult search_depth(const Town *town, int32_t days, int64_t *effort, Progress *progress,
                          int32_t *kills) {
    progress_aim(progress, days);
    Shields shields;
    Depth depth = {.town = town, .effort = *effort, .refuted = &progress->refuted};
    if (!shields_find(town, &town->first_dusk, days, &shields, &depth.peaks)) {
        return SEARCH_REFUTED;
    }
    SearchResult result = explore(&depth, &town->first_dusk, &shields, kills);
    *effort = depth.effort;
    return result;
}
