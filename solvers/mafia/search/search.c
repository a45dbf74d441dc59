#include "solvers/mafia/search/search.h"

enum {
    WORK_OF_OPENING = 8 /* for each day and each citizen */
};

bool question_open(Question *question, const Town *town, int32_t days, Meter *meter) {
    *question = (Question){.town = town,
                           .days = days,
                           .meter = meter,
                           .refuted = {.budget = meter->budget},
                           .arena = {.budget = meter->budget}};
    meter_spend(meter, (int64_t)WORK_OF_OPENING * days * bits_count(town->first_dusk.alive));
    return shields_find(town, &town->first_dusk, days, &question->shields);
}

void question_close(Question *question) {
    transpositions_release(&question->refuted);
    arena_release(&question->arena);
}
