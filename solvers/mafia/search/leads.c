#include "solvers/mafia/search/leads.h"

enum {
    WORK_OF_A_LIFT = 1
};

bool leads_open(Leads *leads, const Town *town, Meter *meter, Arena *arena) {
    Players players = town->first_dusk.alive | bits_only(town->mafia);
    *leads = (Leads){.town = town,
                     .meter = meter,
                     .seat_count = MAFIA_MAX_PLAYERS - __builtin_clzll(players),
                     .length = bits_count(town->first_dusk.alive)};
    leads->lifts =
        ARENA_NEW(arena, LeadLift, leads->seat_count * leads->seat_count * leads->length);
    return leads->lifts != NULL;
}

static void sort_lifts(const Town *town, int32_t citizen, int32_t rival, LeadLift *list) {
    Players victims = town->first_dusk.alive & ~bits_only(citizen) & ~bits_only(rival);
    for (int32_t count = 0; victims != 0; count++) {
        int32_t victim = bits_pop(&victims);
        int32_t lift = town->lift[victim].exact[citizen] - town->lift[victim].exact[rival];
        int32_t at = count;
        for (; at > 0 && list[at - 1].lift < lift; at--) {
            list[at] = list[at - 1];
        }
        list[at] = (LeadLift){lift, victim};
    }
}

const LeadLift *leads_lifts(Leads *leads, int32_t citizen, int32_t rival, int32_t *count) {
    LeadLift *list = leads->lifts + (citizen * leads->seat_count + rival) * leads->length;
    if (!bits_has(leads->is_sorted[citizen], rival)) {
        leads->is_sorted[citizen] |= bits_only(rival);
        meter_spend(leads->meter, leads->length * leads->length / 2);
        sort_lifts(leads->town, citizen, rival, list);
    }
    *count = leads->length - (rival == leads->town->mafia ? 1 : 2);
    return list;
}

/* The allowed sets form a matroid, so it is best to take the greatest lifts that fit. Whether one
 * fits is a factor of 0 or 1, since a branch there would be mispredicted half the time. */
int32_t leads_greatest(Leads *leads, const Victims *victims, int32_t citizen, int32_t rival,
                       int32_t nights) {
    int32_t count = 0;
    const LeadLift *list = leads_lifts(leads, citizen, rival, &count);
    int32_t lead = leads_at_first(leads->town, citizen, rival);
    int32_t at = 0;
    for (int32_t unnamed = victims->unnamed; at < count && nights > 0 && unnamed > 0; at++) {
        int32_t fits = (int32_t)(victims->possible >> list[at].victim & 1);
        lead += fits * list[at].lift;
        nights -= fits;
        unnamed -= (int32_t)((victims->possible & ~victims->doomed) >> list[at].victim & 1);
    }
    for (; at < count && nights > 0; at++) {
        int32_t fits = (int32_t)(victims->doomed >> list[at].victim & 1);
        lead += fits * list[at].lift;
        nights -= fits;
    }
    meter_spend(leads->meter, WORK_OF_A_LIFT * (at + 4));
    return nights == 0 ? lead : -1;
}
