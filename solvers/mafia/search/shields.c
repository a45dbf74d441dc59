#include "solvers/mafia/search/shields.h"

#include "solvers/mafia/search/hall.h"

#include <assert.h>

enum {
    LIFTS_AT_ONCE = 4,
    WORK_OF_A_LEAD = 2, /* for each citizen */
};

/* The days up to d use up d + 1 of their candidates. Only the rest can be killed, at any time. */
typedef struct {
    Players candidates[MAFIA_MAX_NIGHTS + 1]; /* for some day up to this one */
    int32_t spare[MAFIA_MAX_NIGHTS + 1];      /* the most of those that can be killed */
    Players sure;                             /* known to be shields, so never killed */
} Quotas;

static void find_quotas(const Shields *shields, Players alive, Quotas *quotas) {
    int32_t days = shields->days;
    Players early = 0;
    for (int32_t day = 0; day < days; day++) {
        quotas->candidates[day] = early |= shields->on_day[day];
    }
    quotas->candidates[days] = alive;
    quotas->spare[days] = days;
    for (int32_t day = days - 1; day >= 0; day--) {
        int32_t spare = bits_count(quotas->candidates[day]) - (day + 1);
        quotas->spare[day] = min32(spare, quotas->spare[day + 1]);
    }
}

/* False if the first or the last days cannot take all the sure shields that need them. */
static bool has_days_for(const Shields *shields, Players sure) {
    Players not_early = sure;
    Players not_late = sure;
    for (int32_t left = shields->days - 1; left >= 0 && (not_early | not_late) != 0; left--) {
        not_early &= ~shields->on_day[shields->days - 1 - left];
        not_late &= ~shields->on_day[left];
        if (bits_count(not_early) > left || bits_count(not_late) > left) {
            return false;
        }
    }
    return true;
}

/* Sinks up to four lifts through a falling list, which keeps its length. Four at once, because the
 * list then makes a quarter of the trips through memory. */
static void sink_lifts(const Town *town, int32_t group, Players *victims, Lanes *list,
                       int32_t length) {
    const Lanes *lifts[LIFTS_AT_ONCE];
    for (int i = 0; i < LIFTS_AT_ONCE; i++) {
        lifts[i] = *victims != 0 ? &town->lift[bits_pop(victims)].quantised[group] : &LANES_LEAST;
    }
    Lanes first = *lifts[0];
    Lanes second = *lifts[1];
    Lanes third = *lifts[2];
    Lanes fourth = *lifts[3];
    for (int32_t rank = 0; rank < length; rank++) {
        Lanes kept = list[rank];
        lanes_order(&kept, &first);
        lanes_order(&kept, &second);
        lanes_order(&kept, &third);
        lanes_order(&kept, &fourth);
        list[rank] = kept;
    }
}

/* Each citizen's greatest lifts, in falling order, from victims that the quotas allow together.
 * The quotas are nested, so keeping the best within each in turn is optimal. */
static void find_best_lifts(const Town *town, const Quotas *quotas, int32_t days, int32_t group,
                            Lanes *best) {
    int32_t count = 0;
    Players seen = 0;
    for (int32_t day = 0; day <= days; day++) {
        /* Of equal quotas, the last implies the others. */
        if (quotas->spare[day] == 0 ||
            (day < days && quotas->spare[day] == quotas->spare[day + 1])) {
            seen = quotas->spare[day] == 0 ? quotas->candidates[day] : seen;
            continue;
        }
        for (Players victims = quotas->candidates[day] & ~seen & ~quotas->sure; victims != 0;) {
            for (int32_t end = min32(count + LIFTS_AT_ONCE, quotas->spare[day]); count < end;
                 count++) {
                best[count] = LANES_LEAST;
            }
            sink_lifts(town, group, &victims, best, count);
        }
        seen = quotas->candidates[day];
    }
}

/* Removes those whose margin stays negative under their best lifts. True if there were any. */
static bool remove_unliftable(const Town *town, const Dusk *dusk, const Quotas *quotas,
                              Shields *shields) {
    Players removed = 0;
    for (int32_t group = 0; group < town->group_count; group++) {
        if ((uint16_t)(quotas->candidates[shields->days - 1] >> group * LANES) == 0) {
            continue;
        }
        Lanes best[MAFIA_MAX_NIGHTS + 1];
        find_best_lifts(town, quotas, shields->days, group, best);
        assert(bits_count(dusk->alive) >= 2 * shields->days); /* so the quotas fill `best` */
        Lanes margins = dusk->margins.quantised[group];
        for (int32_t day = 0; day < shields->days; day++) {
            lanes_add(&margins, &margins, &best[day]);
            Players negative = (Players)lanes_negative(&margins) << group * LANES;
            removed |= shields->on_day[day] & negative;
            shields->on_day[day] &= ~negative;
        }
    }
    return removed != 0;
}

/* All whose margin one of tonight's kills can bring to 0. No pruning rule has a say in this. */
static Players find_suspects(const Town *town, const Dusk *dusk, Players victims) {
    Players negative = 0;
    for (int32_t group = 0; group < town->group_count; group++) {
        Lanes best = {{0}};
        for (Players left = victims; left != 0;) {
            Lanes lift = town->lift[bits_pop(&left)].quantised[group];
            lanes_order(&best, &lift);
        }
        lanes_add(&best, &best, &dusk->margins.quantised[group]);
        negative |= (Players)lanes_negative(&best) << group * LANES;
    }
    return dusk->alive & ~negative;
}

/* Fewer candidates tighten the quotas, which lower the lifts, which leave fewer candidates. */
bool shields_assume(const Town *town, const Dusk *dusk, Players sure, Shields *shields) {
    Quotas quotas;
    quotas.sure = sure;
    int32_t work_of_a_round =
        town->group_count * shields->days * bits_count(dusk->alive) / LIFTS_AT_ONCE;
    shields->work = 0;
    do {
        shields->work += work_of_a_round;
        if (!hall_holds(shields->on_day, shields->days) || !has_days_for(shields, sure)) {
            return false;
        }
        find_quotas(shields, dusk->alive, &quotas);
    } while (shields->days > 0 && remove_unliftable(town, dusk, &quotas, shields));
    shields->victims = dusk->alive & ~sure;
    for (int32_t day = 0; day < shields->days && quotas.spare[day] == 0; day++) {
        shields->victims &= ~quotas.candidates[day];
    }
    shields->suspects = find_suspects(town, dusk, shields->victims);
    return true;
}

/* Whether `ahead` would be lynched before `behind` after any `nights` kills that spare both. */
static bool surely_leads(const Town *town, const Dusk *dusk, int32_t ahead, int32_t behind,
                         int32_t nights) {
    int64_t lead =
        (int64_t)dusk->margins.exact[ahead] - dusk->margins.exact[behind] - (ahead > behind);
    for (Players victims = dusk->alive & ~bits_only(ahead) & ~bits_only(behind); victims != 0;) {
        const int32_t *lift = town->lift[bits_pop(&victims)].exact;
        if (lead + (int64_t)nights * (lift[ahead] - lift[behind]) < 0) {
            return false;
        }
    }
    return true;
}

/* The one of `among` who surely leads all the others after so many nights, or NONE. */
static int32_t sure_leader(const Town *town, const Dusk *dusk, Players among, int32_t nights) {
    int32_t leader = bits_lowest(among);
    for (Players left = among & ~bits_only(leader); left != 0;) {
        int32_t rival = bits_pop(&left);
        leader = surely_leads(town, dusk, rival, leader, nights) ? rival : leader;
    }
    for (Players left = among & ~bits_only(leader); left != 0;) {
        if (!surely_leads(town, dusk, leader, bits_pop(&left), nights)) {
            return NONE;
        }
    }
    return leader;
}

bool shields_find(const Town *town, const Dusk *dusk, int32_t days, Shields *shields) {
    shields->days = days;
    /* One who surely leads all that may be alive is lynched that day, unless it is dead already. */
    Players may_live = dusk->alive;
    int64_t leads = 0;
    for (int32_t day = 0, leader = 0; day < days; day++) {
        shields->on_day[day] = may_live;
        leads += leader != NONE ? bits_count(may_live) : 0;
        leader = leader != NONE ? sure_leader(town, dusk, may_live, day + 1) : NONE;
        may_live &= leader != NONE ? ~bits_only(leader) : may_live;
    }
    bool holds = shields_assume(town, dusk, 0, shields);
    shields->work += WORK_OF_A_LEAD * leads * bits_count(dusk->alive);
    return holds;
}

bool shields_follow(const Town *town, const Dusk *dusk, const Shields *before, Shields *shields) {
    shields->days = before->days - 1;
    for (int32_t day = 0; day < shields->days; day++) {
        shields->on_day[day] = before->on_day[day + 1] & dusk->alive;
    }
    return shields_assume(town, dusk, 0, shields);
}
