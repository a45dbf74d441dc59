#include "solvers/mafia/search/duels.h"

#include "solvers/mafia/search/quantised.h"

#include <assert.h>

/* A shield's margin and its lead over a living rival are both at least 0 on its day. The surrogate
 * constraint is one sum of the two: its margin and twice its lead. */
enum {
    OWN_WEIGHT = 3,
    RIVAL_WEIGHT = 2,
};

/* Worked out for a rival only when asked, since most pools fail on one of the first. */
typedef struct {
    Seats known;    /* the rivals that the arrays hold */
    int32_t spared; /* who is in the next larger pool and not in this one */
    Lanes *peaks;   /* by rival, group and k: each seat's surrogate after its best k lifts */
    Seats ahead[MAFIA_MAX_NIGHTS][MAFIA_MAX_NIGHTS]; /* by rival and day: who may be ahead */
} Pool;

struct Duels {
    const Town *town;
    int32_t days; /* also the seat of the mafia, who is a rival on every day */
    int32_t group_count;
    QuantisedSum (*surrogates)[MAFIA_MAX_PLAYERS]; /* by rival and citizen */
    int32_t seated[MAFIA_MAX_NIGHTS];
    Players first_pool;
    int32_t first_size;
    Lanes (*lifts)[MAFIA_MAX_PLAYERS]; /* by rival and group, then by victim */
    Pool *pools;                       /* by size */
};

static int32_t surrogate_of(const Margins *margins, int32_t citizen, int32_t rival) {
    return OWN_WEIGHT * margins->exact[citizen] - RIVAL_WEIGHT * margins->exact[rival];
}

static void find_surrogates(const Town *town, int32_t rival, QuantisedSum *surrogates) {
    for (Players citizens = town->first_dusk.alive & ~bits_only(rival); citizens != 0;) {
        int32_t citizen = bits_pop(&citizens);
        Players victims = town->first_dusk.alive & ~bits_only(rival) & ~bits_only(citizen);
        LinearSum surrogate = {.start = surrogate_of(&town->first_dusk.margins, citizen, rival)};
        for (Players left = victims; left != 0;) {
            int32_t victim = bits_pop(&left);
            surrogate.lift[victim] = surrogate_of(&town->lift[victim], citizen, rival);
        }
        quantise(&surrogate, victims, &surrogates[citizen]);
    }
}

Duels *duels_new(const Town *town, int32_t days, Arena *arena) {
    Duels *duels = ARENA_NEW(arena, Duels, 1);
    if (duels == NULL) {
        return NULL;
    }
    Players rivals = town->first_dusk.alive | bits_only(town->mafia);
    int32_t first_size = bits_count(town->first_dusk.alive) - days;
    int32_t group_count = divide_rounding_up(days, LANES);
    size_t rows = (size_t)(days + 1) * (size_t)group_count;
    *duels = (Duels){
        .town = town,
        .days = days,
        .group_count = group_count,
        .surrogates =
            arena_take(arena, (size_t)town->group_count * LANES, sizeof *duels->surrogates),
        .first_size = first_size,
        .lifts = arena_take(arena, rows, sizeof *duels->lifts),
        .pools = ARENA_NEW(arena, Pool, first_size + 1),
    };
    if (duels->surrogates == NULL || duels->lifts == NULL || duels->pools == NULL) {
        return NULL;
    }
    for (int32_t size = 0; size <= first_size; size++) {
        duels->pools[size].peaks = ARENA_NEW(arena, Lanes, rows * (size_t)(size + 1));
        if (duels->pools[size].peaks == NULL) {
            return NULL;
        }
    }
    while (rivals != 0) {
        int32_t rival = bits_pop(&rivals);
        find_surrogates(town, rival, duels->surrogates[rival]);
    }
    duels->seated[days] = town->mafia;
    return duels;
}

const int32_t *duels_seat(Duels *duels, Players cast) {
    assert(bits_count(cast) == duels->days);
    const Dusk *first = &duels->town->first_dusk;
    duels->first_pool = first->alive & ~cast;
    duels->pools[duels->first_size].known = 0;
    for (int32_t count = 0; cast != 0; count++) {
        int32_t shield = bits_pop(&cast);
        int32_t seat = count;
        for (; seat > 0 &&
               first->margins.exact[duels->seated[seat - 1]] < first->margins.exact[shield];
             seat--) {
            duels->seated[seat] = duels->seated[seat - 1];
        }
        duels->seated[seat] = shield;
    }
    return duels->seated;
}

void duels_spare(Duels *duels, int32_t size, int32_t citizen) {
    duels->pools[size - 1].known = 0;
    duels->pools[size - 1].spared = citizen;
}

/* Gathers one group's lifts, and adds them up in falling order. */
static void find_first_peaks(const Duels *duels, int32_t rival, int32_t group, Lanes *lifts,
                             Lanes *peaks) {
    static const QuantisedSum NOBODY = {.start = -1};
    int32_t victims[MAFIA_MAX_PLAYERS];
    int32_t size = bits_list(duels->first_pool, victims);
    for (int32_t lane = 0; lane < LANES; lane++) {
        int32_t seat = group * LANES + lane;
        const QuantisedSum *surrogate =
            seat < duels->days && seat != rival
                ? &duels->surrogates[duels->seated[rival]][duels->seated[seat]]
                : &NOBODY;
        peaks[0].lane[lane] = surrogate->start;
        for (int32_t i = 0; i < size; i++) {
            lifts[victims[i]].lane[lane] = surrogate->lift[victims[i]];
        }
    }
    for (int32_t count = 1; count <= size; count++) {
        Lanes lift = lifts[victims[count - 1]];
        for (int32_t rank = 1; rank < count; rank++) {
            lanes_order(&peaks[rank], &lift);
        }
        peaks[count] = lift;
    }
    for (int32_t count = 1; count <= size; count++) {
        lanes_add(&peaks[count], &peaks[count], &peaks[count - 1]);
    }
}

/* The best k lifts without one of them are the best k, or the best k + 1 less that one, whichever
 * sum is smaller. So a smaller pool needs no sorting. */
static void find_peaks_without(const Lanes *larger, Lanes lift, int32_t size, Lanes *peaks) {
    for (int32_t count = 0; count <= size; count++) {
        Lanes with = larger[count];
        Lanes without;
        lanes_subtract(&without, &larger[count + 1], &lift);
        lanes_order(&with, &without);
        peaks[count] = without;
    }
}

/* By day, the seats that can be ahead of the rival. */
static const Seats *ahead_of(Duels *duels, int32_t size, int32_t rival) {
    Pool *pool = &duels->pools[size];
    Seats *ahead = pool->ahead[rival];
    if (bits_has(pool->known, rival)) {
        return ahead;
    }
    pool->known |= bits_only(rival);
    int32_t days = min32(duels->days, size);
    for (int32_t group = 0; group < duels->group_count; group++) {
        ptrdiff_t row = rival * duels->group_count + group;
        Lanes *peaks = pool->peaks + row * (size + 1);
        if (size == duels->first_size) {
            find_first_peaks(duels, rival, group, duels->lifts[row], peaks);
        } else {
            assert(bits_has(pool[1].known, rival)); /* it passed duels_narrow */
            find_peaks_without(pool[1].peaks + row * (size + 2), duels->lifts[row][pool->spared],
                               size, peaks);
        }
        for (int32_t day = 0; day < days; day++) {
            Seats reach = (Seats)(uint16_t)~lanes_negative(&peaks[day + 1]) << group * LANES;
            ahead[day] = group == 0 ? reach : ahead[day] | reach;
        }
    }
    return ahead;
}

/* Whether the other days can be staffed if the rival, whose seat is `own`, lives until `last`. */
static bool can_last(const Domains *domains, const Seats *ahead, Seats own, int32_t last) {
    Domains trial;
    trial.days = domains->days;
    for (int32_t day = 0; day < domains->days; day++) {
        trial.on_day[day] = domains->on_day[day] & (day < last ? ahead[day] : ~own);
    }
    trial.on_day[last] = own;
    return hall_holds(trial.on_day, trial.days);
}

static bool face(Duels *duels, int32_t size, int32_t rival, Domains *domains) {
    const Seats *ahead = ahead_of(duels, size, rival);
    Seats own = bits_only(rival);
    Seats removed = 0;
    /* No shield is a victim, so the rival lives until its own first day, if it has any left. */
    int32_t first = 0;
    for (; first < domains->days && (domains->on_day[first] & own) == 0; first++) {
        removed |= domains->on_day[first] & ~ahead[first];
        domains->on_day[first] &= ahead[first];
    }
    for (int32_t last = domains->days - 1; last > first; last--) {
        if ((domains->on_day[last] & own) != 0 && can_last(domains, ahead, own, last)) {
            return true;
        }
        removed |= domains->on_day[last] & own;
        domains->on_day[last] &= ~own;
    }
    return removed == 0 || hall_holds(domains->on_day, domains->days);
}

bool duels_quick_check(Duels *duels, int32_t size, Domains *domains) {
    return face(duels, size, duels->days, domains);
}

bool duels_narrow(Duels *duels, int32_t size, Domains *domains) {
    bool holds = duels_quick_check(duels, size, domains);
    for (int32_t rival = 0; holds && rival < duels->days; rival++) {
        holds = face(duels, size, rival, domains);
    }
    return holds;
}
