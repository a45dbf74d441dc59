/* Closes the gap from both sides: annealing raises the lower bound, and two complete
 * searches lower the upper one. A game of n nights survives n - 1 days. See docs/mafia.md. */
#include "solvers/mafia/mafia.h"

#include "solvers/mafia/search/search.h"
#include "solvers/mafia/search/shields.h"

/* What each search may spend on a turn. It is work, not time, so that the answer depends on the
 * game alone. */
typedef struct {
    int64_t forward;
    int64_t backward;
    int64_t annealing;
} Turn;

/* Each turn is twice as long as the last. The forward search settles most games at once, but few
 * of those that last. */
static Turn turn_of(int64_t length) {
    return length < 64 ? (Turn){128 * length, 0, 32 * length}
                       : (Turn){16 * length, 1024 * length, 768 * length};
}

/* The best rated victim whose death the mafia survives; any victim if there is none. */
static int32_t greedy_victim(const Town *town, const Dusk *dusk) {
    int32_t days = bits_count(dusk->alive) / 2;
    int32_t best = 0;
    int32_t best_rating = INT32_MIN;
    for (Players victims = dusk->alive; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        int32_t lynched = town_lynches(town, dusk, victim, dusk->alive);
        int32_t rating = lynched == NONE ? -1 : town_heuristic(town, dusk, victim, lynched, days);
        if (rating > best_rating) {
            best = victim;
            best_rating = rating;
        }
    }
    return best;
}

/* Makes the answer the game that opens with these kills and goes on greedily to its end. */
static void adopt(const Town *town, const int32_t *opening, int32_t opening_nights,
                  MafiaAnswer *answer) {
    Dusk dusks[2] = {town->first_dusk};
    for (int32_t night = 0;; night++) {
        const Dusk *dusk = &dusks[night % 2];
        int32_t victim = night < opening_nights ? opening[night] : greedy_victim(town, dusk);
        answer->kills[night] = victim;
        int32_t lynched = town_lynches(town, dusk, victim, dusk->alive);
        if (lynched == NONE) {
            answer->nights = night + 1;
            answer->mafia_wins = answer->nights == town->most_nights;
            return;
        }
        town_advance(town, dusk, victim, lynched, &dusks[(night + 1) % 2]);
    }
}

static SearchResult raise_lower_bound(const Town *town, Turn turn, const Budget *budget,
                                      MafiaAnswer *answer) {
    SearchResult result = SEARCH_FOUND;
    while (result == SEARCH_FOUND && answer->nights < answer->upper_bound) {
        int32_t kills[MAFIA_MAX_NIGHTS];
        result = search_anneal(town, answer->nights, turn.annealing, budget, kills);
        if (result == SEARCH_FOUND) {
            adopt(town, kills, answer->nights, answer);
        }
    }
    return result;
}

static SearchResult lower_upper_bound(const Town *town, Turn turn, Refutations *known,
                                      MafiaAnswer *answer) {
    SearchResult result = SEARCH_REFUTED;
    while (result == SEARCH_REFUTED && answer->nights < answer->upper_bound) {
        int32_t kills[MAFIA_MAX_NIGHTS];
        int32_t days = answer->upper_bound - 1;
        result = search_forward(town, days, &turn.forward, known, kills);
        if (result == SEARCH_GAVE_UP && turn.backward > 0) {
            result = search_backward(town, days, &turn.backward, known, kills);
        }
        if (result == SEARCH_FOUND) {
            adopt(town, kills, days, answer);
        } else if (result == SEARCH_REFUTED) {
            answer->upper_bound--;
        }
    }
    return result;
}

static SolveStatus close_gap(const Town *town, const Budget *budget, MafiaAnswer *answer) {
    Refutations known = {.refuted = {.budget = budget}};
    SearchResult result = SEARCH_GAVE_UP;
    for (int64_t length = 2; result == SEARCH_GAVE_UP; length *= 2) {
        result = lower_upper_bound(town, turn_of(length), &known, answer);
        if (result == SEARCH_GAVE_UP) {
            result = raise_lower_bound(town, turn_of(length), budget, answer);
        }
    }
    transpositions_release(&known.refuted);
    if (answer->nights == answer->upper_bound) {
        return SOLVE_DONE;
    }
    return result == SEARCH_STOPPED ? SOLVE_STOPPED : SOLVE_OUT_OF_MEMORY;
}

SolveStatus mafia_solve(const MafiaGame *game, const Budget *budget, MafiaAnswer *answer) {
    Town town;
    *answer = (MafiaAnswer){.mafia_wins = town_open(game, &town)};
    if (town.most_nights == 0) {
        return SOLVE_DONE;
    }
    /* A first game and a first bound cost nothing from the budget, so there is always an answer. */
    budget_spend(budget, 2 * game->player_count * game->player_count * game->player_count);
    adopt(&town, NULL, 0, answer);
    answer->upper_bound = town.most_nights;
    Shields shields;
    while (answer->upper_bound > answer->nights &&
           !shields_find(&town, &town.first_dusk, answer->upper_bound - 1, &shields)) {
        answer->upper_bound--;
    }
    return close_gap(&town, budget, answer);
}
