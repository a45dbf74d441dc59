#include "solvers/mafia/search/town.h"

#include "solvers/mafia/search/quantised.h"

#include <stdlib.h>
#include <string.h>

enum {
    RATING_OF_A_SHIELD = 4096,
    OUTLIER_DIGITS = 2,
};

static int16_t *quantised_of(Margins *margins, int32_t player) {
    return &margins->quantised[player / LANES].lane[player % LANES];
}

static void quantise_margin(Town *town, int32_t citizen) {
    Players others = town->first_dusk.alive & ~bits_only(citizen);
    LinearSum exact;
    exact.start = town->first_dusk.margins.exact[citizen];
    for (Players left = others; left != 0;) {
        int32_t victim = bits_pop(&left);
        exact.lift[victim] = town->lift[victim].exact[citizen];
    }
    QuantisedSum quantised;
    quantise(&exact, others, &quantised);
    for (Players left = others; left != 0;) {
        int32_t victim = bits_pop(&left);
        *quantised_of(&town->lift[victim], citizen) = quantised.lift[victim];
    }
    /* No citizen gains from its own death. */
    *quantised_of(&town->lift[citizen], citizen) = -QUANTISED_LIFT;
    *quantised_of(&town->first_dusk.margins, citizen) = quantised.start;
}

/* The mean size of a lift, without outliers: the sizes that are many times the median of those
 * that are not 0. Sizes are grouped by their number of binary digits. */
static int32_t find_typical_lift(const Town *town) {
    int64_t totals[32] = {0};
    int32_t counts[32] = {0};
    int32_t all = 0;
    for (Players victims = town->first_dusk.alive; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        for (Players left = town->first_dusk.alive & ~bits_only(victim); left != 0; all++) {
            uint32_t size = (uint32_t)abs(town->lift[victim].exact[bits_pop(&left)]);
            int32_t digits = 31 - __builtin_clz(2 * size + 1);
            totals[digits] += size;
            counts[digits]++;
        }
    }
    int32_t median = 0;
    for (int32_t below = 0; 2 * below < all - counts[0];) {
        below += counts[++median];
    }
    int64_t total = 0;
    for (int32_t digits = 0; digits <= median + OUTLIER_DIGITS; digits++) {
        total += totals[digits];
    }
    int32_t players = bits_count(town->first_dusk.alive) + 1;
    return 1 + (int32_t)(total / players / players);
}

bool town_open(const MafiaGame *game, Town *town) {
    int32_t count = game->player_count;
    int32_t mafia = game->mafia;
    Dusk *dusk = &town->first_dusk;
    *dusk = (Dusk){0};
    memset(town->lift, 0, (size_t)count * sizeof *town->lift);
    town->mafia = mafia;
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
    for (Players victims = dusk->alive; victims != 0;) {
        int32_t victim = bits_pop(&victims);
        const int32_t *reaction = game->reactions[victim];
        for (int32_t player = 0; player < count; player++) {
            town->lift[victim].exact[player] = 2 * (reaction[player] - reaction[mafia]);
        }
    }
    for (Players citizens = dusk->alive; citizens != 0;) {
        quantise_margin(town, bits_pop(&citizens));
    }
    town->typical_lift = find_typical_lift(town);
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
        lanes_add(&next->margins.quantised[group], &dusk->margins.quantised[group],
                  &lift->quantised[group]);
    }
}

void town_take_back(const Town *town, const Dusk *restrict dusk, int32_t victim, int32_t lynched,
                    Dusk *restrict before) {
    const Margins *lift = &town->lift[victim];
    before->alive = dusk->alive | bits_only(victim) | bits_only(lynched);
    before->killed = dusk->killed & ~bits_only(victim);
    for (int32_t group = 0; group < town->group_count; group++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            int32_t player = group * LANES + lane;
            before->margins.exact[player] = dusk->margins.exact[player] - lift->exact[player];
        }
        lanes_subtract(&before->margins.quantised[group], &dusk->margins.quantised[group],
                       &lift->quantised[group]);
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
