#include "solvers/mafia/town.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A whole game moves a rough margin by at most ROUGH_REACH, from a start within that much of 0. */
enum {
    ROUGH_LIFT = 500,
    ROUGH_REACH = ROUGH_LIFT * MAFIA_MAX_NIGHTS
};
_Static_assert(2 * ROUGH_REACH <= INT16_MAX, "rough margins must fit in 16 bits");

enum {
    RATING_OF_A_SHIELD = 4096
};

static int16_t *rough_of(Margins *margins, int32_t player) {
    return &margins->rough[player / LANES].lane[player % LANES];
}

static int32_t divide_rounding_up(int32_t value, int32_t divisor) {
    return value / divisor + (value % divisor > 0);
}

/* The greatest lift, or a deeper drop if half the lifts are at least that deep. */
static int32_t span_of_lifts(const Town *town, int32_t citizen, Players victims) {
    int32_t greatest = 1;
    int32_t deepest = 0;
    for (Players left = victims; left != 0;) {
        int32_t lift = town->lift[bits_pop(&left)].exact[citizen];
        greatest = max32(greatest, lift);
        deepest = max32(deepest, -lift);
    }
    for (; deepest > max32(greatest, ROUGH_LIFT); deepest /= 2) {
        int32_t nearly_as_deep = 0;
        for (Players left = victims; left != 0;) {
            nearly_as_deep += town->lift[bits_pop(&left)].exact[citizen] <= -deepest / 2;
        }
        if (2 * nearly_as_deep >= bits_count(victims)) {
            return deepest;
        }
    }
    return greatest;
}

/* Each citizen has a scale of its own, so one huge reaction blurs only one citizen's margin. A rare
 * huge drop does not even do that: raising a lift is always safe, so it is cut off. Returns the sum
 * of the sizes of the other lifts. */
static int64_t roughen(Town *town, int32_t citizen) {
    Players others = town->first_dusk.alive & ~bits_only(citizen);
    int32_t scale = divide_rounding_up(span_of_lifts(town, citizen, others), ROUGH_LIFT);
    int64_t total = 0;
    for (Players left = others; left != 0;) {
        Margins *lift = &town->lift[bits_pop(&left)];
        int32_t rough =
            scale == 1 ? lift->exact[citizen] : divide_rounding_up(lift->exact[citizen], scale);
        assert(rough <= ROUGH_LIFT);
        *rough_of(lift, citizen) = (int16_t)max32(rough, -ROUGH_LIFT);
        total += rough < -ROUGH_LIFT ? 0 : abs(lift->exact[citizen]);
    }
    /* No citizen gains from its own death. */
    *rough_of(&town->lift[citizen], citizen) = -ROUGH_LIFT;
    Margins *start = &town->first_dusk.margins;
    int32_t margin = divide_rounding_up(start->exact[citizen], scale);
    *rough_of(start, citizen) = (int16_t)max32(-ROUGH_REACH, min32(margin, ROUGH_REACH));
    return total;
}

bool town_open(const MafiaGame *game, Town *town) {
    int32_t count = game->player_count;
    int32_t mafia = game->mafia;
    Dusk *dusk = &town->first_dusk;
    *dusk = (Dusk){0};
    memset(town->lift, 0, (size_t)count * sizeof *town->lift);
    town->group_count = divide_rounding_up(count, LANES);
    town->most_nights = 0;
    for (int32_t player = 0; player < count; player++) {
        dusk->alive |= player == mafia ? 0 : bits_only(player);
        dusk->margins.exact[player] =
            2 * (game->guilt[player] - game->guilt[mafia]) - (player > mafia);
    }
    if (count % 2 == 1 && count > 1) {
        /* The mafia's own row is all zero: a day after a night that changed nothing. */
        int32_t lynched = town_lynches(town, dusk, mafia, dusk->alive);
        if (lynched == NONE) {
            return false;
        }
        dusk->alive &= ~bits_only(lynched);
    }
    int64_t total_lift = 0;
    for (Players victims = dusk->alive; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        const int32_t *reaction = game->reactions[victim];
        for (int32_t player = 0; player < count; player++) {
            town->lift[victim].exact[player] = 2 * (reaction[player] - reaction[mafia]);
        }
    }
    for (Players citizens = dusk->alive; citizens != 0;) {
        total_lift += roughen(town, bits_pop(&citizens));
    }
    town->typical_lift = 1 + (int32_t)(total_lift / count / count);
    town->most_nights = count / 2;
    return true;
}

void town_advance(const Town *town, const Dusk *restrict dusk, int32_t victim, int32_t lynched,
                  Dusk *restrict next) {
    const Margins *lift = &town->lift[victim];
    next->alive = dusk->alive & ~bits_only(victim) & ~bits_only(lynched);
    next->killed = dusk->killed | bits_only(victim);
    for (int32_t group = 0; group < town->group_count; group++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            int32_t player = group * LANES + lane;
            next->margins.exact[player] = dusk->margins.exact[player] + lift->exact[player];
        }
        lanes_add(&next->margins.rough[group], &dusk->margins.rough[group], &lift->rough[group]);
    }
}

int32_t town_heuristic(const Town *town, const Dusk *dusk, int32_t victim, int32_t lynched,
                       int32_t days) {
    /* A citizen counts the more, the nearer its margin is to zero from below. */
    int64_t reach = (int64_t)town->typical_lift * (days + 1) * 3 / 4;
    int64_t total = 0;
    for (Players left = dusk->alive & ~bits_only(victim) & ~bits_only(lynched); left != 0;) {
        int32_t citizen = bits_pop(&left);
        int32_t margin = dusk->margins.exact[citizen] + town->lift[victim].exact[citizen];
        int64_t nearness = max64(0, reach + min32(margin, 0));
        total += nearness * nearness;
    }
    return (int32_t)(total / (reach * reach / RATING_OF_A_SHIELD + 1));
}
