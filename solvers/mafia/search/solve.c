/* Closes the gap from both sides: annealing raises the lower bound, and three complete
 * searches lower the upper one. A game of n nights survives n - 1 days. See docs/mafia.md. */
#include "solvers/mafia/mafia.h"

#include "solvers/mafia/search/search.h"
#include "solvers/mafia/search/turns.h"

enum {
    WORK_OF_A_GAME = 200 /* however small */
};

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

/* Once the meter has failed, the question may be an old one, and nothing may be asked of it. */
static bool is_open(const Meter *meter, const MafiaAnswer *answer) {
    return answer->nights < answer->upper_bound && meter_goes_on(meter);
}

static void raise_lower_bound(const Town *town, Turn turn, Meter *meter, MafiaAnswer *answer) {
    int32_t kills[MAFIA_MAX_NIGHTS];
    while (is_open(meter, answer) && search_anneal(town, answer->nights, turn.annealing_steps,
                                                   meter, kills) == SEARCH_FOUND) {
        adopt(town, kills, answer->nights, answer);
    }
}

/* Lowers the upper bound until the shields allow it, and makes that the question. */
static void ask_next(const Town *town, Meter *meter, Question *question, MafiaAnswer *answer) {
    while (is_open(meter, answer) &&
           !question_open(question, town, answer->upper_bound - 1, meter)) {
        answer->upper_bound--;
    }
}

static void lower_upper_bound(CompleteSearch *search, int64_t work, Question *question,
                              MafiaAnswer *answer) {
    const Town *town = question->town;
    int64_t turn_ends = question->meter->work + work;
    SearchResult result = SEARCH_REFUTED;
    while (result == SEARCH_REFUTED && is_open(question->meter, answer) && work > 0) {
        int32_t kills[MAFIA_MAX_NIGHTS];
        question->turn_ends = turn_ends;
        result = search(question, kills);
        if (result == SEARCH_FOUND) {
            adopt(town, kills, question->days, answer);
        } else if (result == SEARCH_REFUTED) {
            answer->upper_bound--;
            question_close(question);
            ask_next(town, question->meter, question, answer);
        }
    }
}

SolveStatus mafia_solve(const MafiaGame *game, const Budget *budget, MafiaAnswer *answer) {
    Town town;
    *answer = (MafiaAnswer){.mafia_wins = town_open(game, &town)};
    if (town.most_nights == 0) {
        return SOLVE_DONE;
    }
    /* A first game needs nothing from the budget, so there is always an answer. */
    int32_t count = game->player_count;
    Meter meter = {.budget = budget};
    meter_spend(&meter, WORK_OF_A_GAME + (int64_t)count * count * count);
    Question question = {.refuted = {.budget = budget}, .arena = {.budget = budget}};
    adopt(&town, NULL, 0, answer);
    answer->upper_bound = town.most_nights;
    ask_next(&town, &meter, &question, answer);
    for (int64_t length = 2; is_open(&meter, answer); length *= 2) {
        Turn turn = turn_of(&town, question.days, length);
        lower_upper_bound(search_forward, turn.forward, &question, answer);
        lower_upper_bound(search_victims, turn.victims, &question, answer);
        lower_upper_bound(search_backward, turn.backward, &question, answer);
        raise_lower_bound(&town, turn, &meter, answer);
    }
    question_close(&question);
    return answer->nights == answer->upper_bound ? SOLVE_DONE : meter.status;
}
