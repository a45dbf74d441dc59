/* Decides who the shields are, and has each such cast searched from its end. */
#include "solvers/mafia/search/backward.h"

#include <assert.h>
#include <string.h>

enum {
    WORK_OF_A_CHOICE = 8
};

typedef struct {
    Backward backward;
    Players *resume; /* on the way to the cast at hand, those whose absence is refuted */
} Casting;

/* The one whose death would lift the candidates most, so that sparing it costs the most. */
static int32_t most_useful_victim(const Town *town, Players candidates, Players among) {
    assert(among != 0);
    int32_t best = bits_lowest(among);
    int64_t best_total = INT64_MIN;
    while (among != 0) {
        int32_t victim = bits_pop(&among);
        int64_t total = 0;
        for (Players left = candidates & ~bits_only(victim); left != 0;) {
            total += town->lift[victim].exact[bits_pop(&left)];
        }
        if (total > best_total) {
            best = victim;
            best_total = total;
        }
    }
    return best;
}

static void keep_only(Shields *shields, Players kept) {
    for (int32_t day = 0; day < shields->days; day++) {
        shields->on_day[day] &= kept;
    }
}

/* Tries the casts that hold all of `sure`. Recurses once a citizen, so less than 64 deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult choose_cast(Casting *casting, Shields shields, Players sure) {
    const Town *town = casting->backward.town;
    if (bits_count(sure) == shields.days) {
        keep_only(&shields, sure);
    }
    SearchResult result = backward_spend(&casting->backward, WORK_OF_A_CHOICE);
    if (result != SEARCH_REFUTED || !shields_assume(town, &town->first_dusk, sure, &shields)) {
        return result;
    }
    Players candidates = 0;
    for (int32_t day = 0; day < shields.days; day++) {
        candidates |= shields.on_day[day];
    }
    if (bits_count(candidates) == shields.days) {
        return backward_cast(&casting->backward, candidates, &shields);
    }
    /* Those who cannot be victims all have days, so with more candidates some can be. */
    int32_t citizen = most_useful_victim(town, candidates, candidates & shields.victims);
    if (!bits_has(*casting->resume, citizen)) {
        Shields without = shields;
        keep_only(&without, ~bits_only(citizen));
        result = choose_cast(casting, without, sure);
        if (result != SEARCH_REFUTED) {
            return result;
        }
        *casting->resume = sure | bits_only(citizen);
    }
    return choose_cast(casting, shields, sure | bits_only(citizen));
}

SearchResult search_backward(const Town *town, int32_t days, int64_t *effort, Refutations *known,
                             int32_t *kills) {
    refutations_aim(known, days);
    Arena arena = {.budget = known->refuted.budget};
    Casting casting = {
        .backward = {.town = town, .refuted = &known->refuted, .effort = *effort},
        .resume = &known->sure,
    };
    Shields shields;
    if (!shields_find(town, &town->first_dusk, days, &shields)) {
        return SEARCH_REFUTED;
    }
    casting.backward.duels = duels_new(town, days, &arena);
    SearchResult result =
        casting.backward.duels == NULL ? SEARCH_OUT_OF_MEMORY : choose_cast(&casting, shields, 0);
    arena_release(&arena);
    memcpy(kills, casting.backward.kills, (size_t)days * sizeof *kills);
    *effort = casting.backward.effort;
    return result;
}
