#include "solvers/mafia/shields.h"

/* The days up to d use up d + 1 of their candidates. Only the rest can be killed, at any time. */
typedef struct {
    Players candidates[MAFIA_MAX_NIGHTS + 1]; /* for some day up to this one */
    int32_t spare[MAFIA_MAX_NIGHTS + 1];      /* the most of those that can be killed */
} Quotas;

/* False if some run of first or last days has fewer candidates than days. */
static bool find_quotas(const Shields *shields, Players alive, Quotas *quotas) {
    int32_t days = shields->days;
    Players early = 0;
    for (int32_t day = 0; day < days; day++) {
        quotas->candidates[day] = early |= shields->on_day[day];
    }
    quotas->candidates[days] = alive;
    quotas->spare[days] = days;
    Players late = 0;
    for (int32_t day = days - 1; day >= 0; day--) {
        late |= shields->on_day[day];
        int32_t spare = bits_count(quotas->candidates[day]) - (day + 1);
        if (spare < 0 || bits_count(late) < days - day) {
            return false;
        }
        quotas->spare[day] = min32(spare, quotas->spare[day + 1]);
    }
    return true;
}

/* Each citizen's greatest lifts, in falling order, from victims that the quotas allow together.
 * The quotas are nested, so keeping the best within each in turn is optimal. */
static void find_best_lifts(const Town *town, const Quotas *quotas, int32_t days, int32_t group,
                            Lanes *best) {
    int32_t count = 0;
    Players seen = 0;
    for (int32_t day = 0; day <= days; day++) {
        for (Players victims = quotas->candidates[day] & ~seen; victims != 0;) {
            Lanes lift = town->lift[bits_pop(&victims)].rough[group];
            for (int32_t rank = 0; rank < count; rank++) {
                lanes_order(&best[rank], &lift);
            }
            best[count] = lift;
            count += count < quotas->spare[day];
        }
        seen = quotas->candidates[day];
    }
}

/* Strikes those whose margin stays negative under their best lifts. True if any was struck. */
static bool strike_unliftable(const Town *town, const Dusk *dusk, const Quotas *quotas,
                              Shields *shields) {
    Players struck = 0;
    for (int32_t group = 0; group < town->group_count; group++) {
        if ((uint16_t)(quotas->candidates[shields->days - 1] >> group * LANES) == 0) {
            continue;
        }
        Lanes best[MAFIA_MAX_NIGHTS + 1];
        find_best_lifts(town, quotas, shields->days, group, best);
        Lanes margins = dusk->margins.rough[group];
        for (int32_t day = 0; day < shields->days; day++) {
            lanes_add(&margins, &margins, &best[day]);
            Players negative = (Players)lanes_negative(&margins) << group * LANES;
            struck |= shields->on_day[day] & negative;
            shields->on_day[day] &= ~negative;
        }
    }
    return struck != 0;
}

/* Fewer candidates tighten the quotas, which lower the lifts, which leave fewer candidates. */
static bool narrow(const Town *town, const Dusk *dusk, Shields *shields) {
    Quotas quotas;
    do {
        if (!find_quotas(shields, dusk->alive, &quotas)) {
            return false;
        }
    } while (shields->days > 0 && strike_unliftable(town, dusk, &quotas, shields));
    shields->victims = dusk->alive;
    for (int32_t day = 0; day < shields->days && quotas.spare[day] == 0; day++) {
        shields->victims &= ~quotas.candidates[day];
    }
    return true;
}

bool shields_find(const Town *town, const Dusk *dusk, int32_t days, Shields *shields) {
    shields->days = days;
    for (int32_t day = 0; day < days; day++) {
        shields->on_day[day] = dusk->alive;
    }
    return narrow(town, dusk, shields);
}

bool shields_follow(const Town *town, const Dusk *dusk, const Shields *before, Shields *shields) {
    shields->days = before->days - 1;
    for (int32_t day = 0; day < shields->days; day++) {
        shields->on_day[day] = before->on_day[day + 1] & dusk->alive;
    }
    return narrow(town, dusk, shields);
}
