/* Decides who the shields are, and has each such cast searched from its end. */
#include "solvers/mafia/search/backward.h"

#include <assert.h>

enum {
    CHECKS_OF_A_CHOICE = 8
};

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
static SearchResult choose_cast(Backward *backward, Shields shields, Players sure) {
    const Town *town = backward->town;
    /* On the way to the cast at hand, those whose absence is refuted. */
    Players *resume = &backward->question->sure;
    if (bits_count(sure) == shields.days) {
        keep_only(&shields, sure);
    }
    SearchResult result = backward_spend(backward, CHECKS_OF_A_CHOICE);
    if (result != SEARCH_REFUTED || !shields_assume(town, &town->first_dusk, sure, &shields)) {
        return result;
    }
    Players candidates = 0;
    for (int32_t day = 0; day < shields.days; day++) {
        candidates |= shields.on_day[day];
    }
    if (bits_count(candidates) == shields.days) {
        return backward_cast(backward, candidates, &shields);
    }
    /* Those who cannot be victims all have days, so with more candidates some can be. */
    int32_t citizen = most_useful_victim(town, candidates, candidates & shields.victims);
    if (!bits_has(*resume, citizen)) {
        Shields without = shields;
        keep_only(&without, ~bits_only(citizen));
        result = choose_cast(backward, without, sure);
        if (result != SEARCH_REFUTED) {
            return result;
        }
        *resume = sure | bits_only(citizen);
    }
    return choose_cast(backward, shields, sure | bits_only(citizen));
}

SearchResult search_backward(Question *question, int32_t *kills) {
    if (question->duels == NULL) {
        question->duels = duels_new(question->town, question->days, &question->arena);
    }
    if (!meter_got_memory(question->meter, question->duels != NULL)) {
        return SEARCH_GAVE_UP;
    }
    Backward backward = {.question = question, .town = question->town, .duels = question->duels};
    backward.kills = kills;
    return choose_cast(&backward, question->shields, 0);
}
