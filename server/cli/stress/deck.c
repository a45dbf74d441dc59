#include "server/cli/stress/deck.h"

#include "server/api/cases.h"

#include <stdlib.h>

enum {
    WAVE_CASES = 48,
    TINY_SHARE = 6, /* at most one case in this many */
};

/* A file that is being filled. */
typedef struct {
    Trials *list;
    Trial *trial; /* owned by the list */
    int32_t room;
} Hand;

Deck deck_open(Call *call, int32_t count, int32_t most_cases) {
    return (Deck){.series = series_open(call),
                  .count = count,
                  .most_cases = most_cases,
                  .has_tiny_cases = call->route->puzzle->generator->enumerate != NULL,
                  .heavy = trials_create(call)};
}

void deck_close(Deck *deck) {
    series_close(&deck->series);
    trials_clear(&deck->heavy);
}

static bool place(Deck *deck, Hand *hand, const void *specimen) {
    if (hand->trial == NULL || hand->trial->count == hand->room) {
        hand->room =
            min32(deck->most_cases, cases_in_file(deck->series.call->route->puzzle, deck->files++));
        hand->trial = trial_create(deck->series.call, hand->room);
        if (!trials_add(hand->list, hand->trial)) {
            return false;
        }
        hand->trial->number = deck->made;
    }
    deck->made++;
    return trial_add(hand->trial, specimen);
}

static bool make_wave(Deck *deck, Trials *wave, void *specimen) {
    const Generator *generator = deck->series.call->route->puzzle->generator;
    Hand light = {.list = wave};
    Hand heavy = {.list = &deck->heavy};
    bool made = true;
    while (made && deck->has_tiny_cases && deck->made < deck->count / TINY_SHARE &&
           generator->enumerate(deck->made, specimen)) {
        made = place(deck, &light, specimen);
    }
    deck->has_tiny_cases = false;
    int32_t end = deck->made + (trials_count(wave) > 0 ? 0 : WAVE_CASES);
    while (made && deck->made < min32(end, deck->count)) {
        made = series_next(&deck->series, specimen) != NULL &&
               place(deck, generator->work(specimen) > LIGHT_WORK ? &heavy : &light, specimen);
    }
    return made;
}

static int order(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_work(const void *first, const void *second) {
    const Trial *a = *(Trial *const *)first;
    const Trial *b = *(Trial *const *)second;
    return 4 * order(a->work, b->work) +
           2 * order((int64_t)a->input.chars.count, (int64_t)b->input.chars.count) +
           order(a->number, b->number);
}

static int by_size(const void *first, const void *second) {
    int sizes = order((*(Trial *const *)first)->size, (*(Trial *const *)second)->size);
    return sizes != 0 ? sizes : by_work(first, second);
}

static void sort(Trials *trials, int (*compare)(const void *, const void *)) {
    if (trials_count(trials) > 0) {
        qsort(trials_items(trials), (size_t)trials_count(trials), sizeof(Trial *), compare);
    }
}

void deck_sort_by_work(Trials *trials) {
    sort(trials, by_work);
}

bool deck_deal(Deck *deck, Trials *wave) {
    Call *call = deck->series.call;
    void *specimen = malloc(call->route->puzzle->generator->specimen_bytes);
    bool made = specimen != NULL || call_out_of_memory(call);
    while (made && trials_count(wave) == 0 && deck->made < deck->count) {
        made = make_wave(deck, wave, specimen);
    }
    free(specimen);
    sort(wave, by_size);
    if (trials_count(wave) == 0) {
        trials_clear(wave);
        *wave = deck->heavy;
        deck->heavy = trials_create(call);
        deck_sort_by_work(wave);
    }
    for (int32_t i = 0; i < trials_count(wave); i++) {
        deck->dealt += trials_items(wave)[i]->count;
        trials_items(wave)[i]->number = deck->dealt;
    }
    return made && trials_count(wave) > 0;
}
