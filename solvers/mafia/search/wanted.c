#include "solvers/mafia/search/wanted.h"

/* A lead's weight has 17 bits for its closeness, 10 for its day and 16 for its blame. With these
 * bits for a lift, the sum over all leads stays within 64. */
enum {
    FULL_CLOSENESS = 1 << 8,
    FULL_LIFT = 1 << 10,
    WEIGHT_OF_BLAME = 8,
    WORK_OF_A_LIFT = 2,
};

void wanted_note_game(Wanted *wanted, Lynchings *lynchings, const Town *town,
                      const int32_t *lynched, int32_t days, int32_t first_days) {
    Players later = bits_only(town->mafia);
    wanted->lead_count = 0;
    for (int32_t day = days - 1; day >= 0; day--) {
        int32_t shield = lynched[day];
        Players rivals = day < first_days ? later & lynchings_doubtful(lynchings, shield, day) : 0;
        while (rivals != 0) {
            wanted->leads[wanted->lead_count++] =
                (DoubtfulLead){(uint8_t)shield, (uint8_t)bits_pop(&rivals), (uint8_t)day};
        }
        later |= bits_only(shield);
    }
}

static int32_t room_of(DoubtfulLead lead, Leads *leads, const Constraints *constraints) {
    return leads_greatest(leads, &constraints->victims[lead.day], lead.shield, lead.rival,
                          lead.day + 1);
}

void wanted_blame(Wanted *wanted, Leads *leads, const Constraints *constraints) {
    for (int32_t i = 0; i < wanted->lead_count && meter_goes_on(leads->meter); i++) {
        DoubtfulLead lead = wanted->leads[i];
        uint16_t *blame = &wanted->blame[lead.shield][lead.rival];
        if (room_of(lead, leads, constraints) < 0) {
            *blame = (uint16_t)min32(*blame + WEIGHT_OF_BLAME, UINT16_MAX);
        }
    }
}

/* A lead counts the more, the less room it has, the later its day is and the more it was blamed. */
int32_t wanted_most(const Wanted *wanted, Leads *leads, const Constraints *constraints,
                    Players among) {
    int64_t scores[MAFIA_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < wanted->lead_count && meter_goes_on(leads->meter); i++) {
        DoubtfulLead lead = wanted->leads[i];
        int32_t count = 0;
        const LeadLift *lifts = leads_lifts(leads, lead.shield, lead.rival, &count);
        int64_t range = lifts[0].lift - lifts[count - 1].lift; /* above 0, as it is doubtful */
        int64_t room = max32(0, room_of(lead, leads, constraints));
        int64_t closeness = FULL_CLOSENESS * range / (range + 4 * room);
        int64_t weight = closeness * closeness * (lead.day + 1) * (lead.day + 1) *
                         (wanted->blame[lead.shield][lead.rival] + 1) * FULL_LIFT / range;
        for (int32_t at = 0; at < count; at++) {
            scores[lifts[at].victim] += weight * (lifts[at].lift - lifts[lead.day].lift);
        }
        meter_spend(leads->meter, (int64_t)WORK_OF_A_LIFT * count);
    }
    int32_t best = bits_lowest(among);
    while (among != 0) {
        int32_t citizen = bits_pop(&among);
        best = scores[citizen] > scores[best] ? citizen : best;
    }
    return best;
}
