/* Runs the mafia's complete searches on their own. */
#pragma once

#include "solvers/mafia/search/search.h"

static CompleteSearch *const COMPLETE_SEARCHES[] = {search_forward, search_victims,
                                                    search_backward};

/* In turns that grow from very short, so that each must take up the last one's work. With several
 * searches, they take turns on the one question. */
static inline SearchResult ask(CompleteSearch *const *searches, int32_t count, const Town *town,
                               int32_t days, int64_t most_work, const Budget *budget,
                               int32_t *kills) {
    Meter meter = {.budget = budget};
    Question question;
    SearchResult result =
        question_open(&question, town, days, &meter) ? SEARCH_GAVE_UP : SEARCH_REFUTED;
    int64_t length = 1000;
    for (int32_t turn = 0;
         result == SEARCH_GAVE_UP && meter.status == SOLVE_DONE && meter.work < most_work; turn++) {
        question.turn_ends = min64(meter.work + length, most_work);
        result = searches[turn % count](&question, kills);
        length *= 2;
    }
    question_close(&question);
    return result;
}

static inline SearchResult ask_one(CompleteSearch *search, const Town *town, int32_t days,
                                   int64_t most_work, int32_t *kills) {
    return ask(&search, 1, town, days, most_work, &BUDGET_UNLIMITED, kills);
}
