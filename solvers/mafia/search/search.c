#include "solvers/mafia/search/search.h"

bool question_open(Question *question, const Town *town, int32_t days, Meter *meter) {
    *question = (Question){.town = town,
                           .days = days,
                           .meter = meter,
                           .refuted = {.budget = meter->budget},
                           .arena = {.budget = meter->budget}};
    bool holds = shields_find(town, &town->first_dusk, days, &question->shields);
    meter_spend(meter, question->shields.work);
    return holds;
}

void question_close(Question *question) {
    transpositions_release(&question->refuted);
    arena_release(&question->arena);
}
