#include "solvers/mafia/search/turns.h"

#include "solvers/mafia/search/search.h"

#include <stdlib.h>

enum {
    /* Shorter turns go to the forward search, which settles most games at once. */
    FIRST_SHARED_LENGTH = 32,
    FIRST_DUSKS = 256, /* these three are for each unit of length */
    FIRST_STEPS = 32,
    STEPS_OF_A_SHARE = 24,
    /* With so few citizens there are few dusks, and the forward search is always the quickest. */
    FEW_CITIZENS = 17,
    SOME_CITIZENS = 31,
    /* The blur, in hundredths, up to which the kills count as alike and as similar. */
    ALIKE = 50,
    SIMILAR = 90,
};

/* Of a turn, measured on the families in the benchmark and on mixtures of them. */
typedef struct {
    int32_t forward;
    int32_t victims;
    int32_t backward;
    int32_t annealing;
} Shares;

static int64_t mean_deviation(const int64_t *values, int32_t count, int64_t *mean) {
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        total += values[i];
    }
    *mean = total / count;
    int64_t deviation = 0;
    for (int32_t i = 0; i < count; i++) {
        deviation += llabs(values[i] - *mean);
    }
    return deviation / count;
}

/* How far the choice of victims moves a margin in so many nights, in hundredths of how far the
 * margins are apart by then. With little blur, the order of the lynchings is nearly fixed. */
static int64_t blur_of(const Town *town, int32_t nights) {
    int32_t citizens[MAFIA_MAX_PLAYERS];
    int32_t count = bits_list(town->first_dusk.alive, citizens);
    int64_t usual_margins[MAFIA_MAX_PLAYERS];
    int64_t movement = 0;
    for (int32_t i = 0; i < count; i++) {
        int64_t margins[MAFIA_MAX_PLAYERS]; /* if every night were like one victim's */
        for (int32_t victim = 0; victim < count; victim++) {
            margins[victim] = town->first_dusk.margins.exact[citizens[i]] +
                              (int64_t)nights * town->lift[citizens[victim]].exact[citizens[i]];
        }
        movement += mean_deviation(margins, count, &usual_margins[i]);
    }
    int64_t mean = 0;
    return 100 * movement / count / (1 + mean_deviation(usual_margins, count, &mean));
}

static Shares shares_of(const Town *town, int32_t days) {
    int32_t citizens = bits_count(town->first_dusk.alive);
    if (citizens <= FEW_CITIZENS) {
        return (Shares){.forward = 64, .annealing = 1};
    }
    int64_t blur = blur_of(town, days);
    if (blur <= ALIKE) {
        return (Shares){.forward = 2, .victims = 56, .backward = 2, .annealing = 4};
    }
    if (blur <= SIMILAR) {
        return (Shares){.forward = 12, .victims = 24, .backward = 20, .annealing = 8};
    }
    if (citizens <= SOME_CITIZENS) {
        return (Shares){.forward = 12, .victims = 1, .backward = 40, .annealing = 16};
    }
    return (Shares){.forward = 2, .victims = 1, .backward = 48, .annealing = 32};
}

Turn turn_of(const Town *town, int32_t days, int64_t length) {
    if (length < FIRST_SHARED_LENGTH) {
        return (Turn){.forward = FIRST_DUSKS * length * search_work_of_a_dusk(town, days / 2),
                      .annealing_steps = FIRST_STEPS * length};
    }
    Shares shares = shares_of(town, days);
    int64_t steps = STEPS_OF_A_SHARE * length;
    int64_t work = steps * search_work_of_a_step(town, days);
    return (Turn){work * shares.forward, work * shares.victims, work * shares.backward,
                  steps * shares.annealing};
}
