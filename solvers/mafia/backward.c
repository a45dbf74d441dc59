/* Decides who the shields are, and has each such cast searched from its end. */
#include "solvers/mafia/rewind.h"

#include <assert.h>
#include <string.h>

enum {
    WORK_OF_A_CHOICE = 8
};

typedef struct {
    Rewind rewind;
    Players *resume; /* on the way to the cast at hand, those whose absence is refuted */
    Peaks peaks;     /* scratch */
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
    const Town *town = casting->rewind.town;
    if (bits_count(sure) == shields.days) {
        keep_only(&shields, sure);
    }
    SearchResult result = rewind_spend(&casting->rewind, WORK_OF_A_CHOICE);
    if (result != SEARCH_REFUTED ||
        !shields_assume(town, &town->first_dusk, sure, &shields, &casting->peaks)) {
        return result;
    }
    Players candidates = 0;
    for (int32_t day = 0; day < shields.days; day++) {
        candidates |= shields.on_day[day];
    }
    if (bits_count(candidates) == shields.days) {
        return rewind_cast(&casting->rewind, candidates, &shields);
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

SearchResult search_backward(const Town *town, int32_t days, int64_t *effort, Progress *progress,
                             int32_t *kills) {
    progress_aim(progress, days);
    Arena arena = {.budget = progress->refuted.budget};
    Casting casting = {
        .rewind = {.town = town, .refuted = &progress->refuted, .effort = *effort},
        .resume = &progress->sure,
    };
    Shields shields;
    if (!shields_find(town, &town->first_dusk, days, &shields, &casting.peaks)) {
        return SEARCH_REFUTED;
    }
    casting.rewind.duels = duels_new(town, days, &arena);
    SearchResult result =
        casting.rewind.duels == NULL ? SEARCH_OUT_OF_MEMORY : choose_cast(&casting, shields, 0);
    arena_release(&arena);
    memcpy(kills, casting.rewind.kills, (size_t)days * sizeof *kills);
    *effort = casting.rewind.effort;
    return result;
}
