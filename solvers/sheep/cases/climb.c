#include "solvers/sheep/cases/climb.h"

#include "solvers/sheep/cases/careless.h"

#include <stdlib.h>

enum {
    LEAST_TRAP_NODES = 10, /* in a smaller tree, sensible play cannot go wrong */
    NO_TRAP = 2 * SHEEP_CERTAIN,
    NEAR_ENOUGH = SHEEP_CERTAIN / 32,
    FIRST_THRESHOLD = SHEEP_CERTAIN / 32,
    MOST_CLIMBS = 3,
    CLIMBING_STEPS = 4000,
    WANDERING_STEPS = 1500,
    LABELLING_STEPS = 80,
    ALL_SHARES = 20,
    WORK_OF_A_PLAY = 400,
    WORK_OF_A_TRAP = 1200, /* only a tree with one is rated by every rule */
};

/* No tree within the contest's limits defeats every rule, and those that defeat most are too rare
 * for a short climb. These came from long ones, and are mixed so that the best rule wins least.
 * S is a sheep and W a wolf; what follows is its child, or its two children in brackets. */
static const struct {
    int32_t share; /* of ALL_SHARES */
    const char *shape;
} HARD_SHAPES[] = {
    {5, "SS(SWWSWW(S,S),WSWWSWS)"},          {4, "S(S,S(SW(WWS,WWW(S,WS)),W(S,S)))"},
    {2, "S(S(W(W,W(S,WWSS)),WW(S,WS)),SS)"}, {1, "S(S(WW(S,WS),WWS),SSWWWSS)"},
    {1, "S(S(SSWWS,WW(S,WS)),WWWSS)"},       {1, "S(S(S(S,WW(S,S)),WWWSWS),WWS)"},
    {1, "SSS(SWW(S,W),W(WW(S,WS),WWS))"},    {1, "S(SSS(W,WW(S,WS)),W(S,WWWSS))"},
    {1, "S(S(S(S,WW(S,WS)),WWW(S,S)),WWS)"}, {1, "S(SSSWW(SW,WWSS),WW(S,WS))"},
    {1, "S(SS(S,WW(S,WS)),W(S,WW(W,WSS)))"}, {1, "SSS(SW(S,WWWS(S,W)),WW(S,WS))"},
};

/* A stride that is prime to the total gives each shape its share, and seldom twice running. */
static const char *hard_shape(int32_t turn) {
    size_t at = 0;
    for (int32_t left = turn * 7 % ALL_SHARES; left >= HARD_SHAPES[at].share; at++) {
        left -= HARD_SHAPES[at].share;
    }
    return HARD_SHAPES[at].shape;
}

static void plant(const char *shape, SheepSpecimen *tree) {
    int32_t forks[SHEEP_CONTEST_NODES] = {0};
    int32_t depth = 0;
    *tree = (SheepSpecimen){.node_count = 1};
    for (int32_t parent = 0; *++shape != '\0';) {
        if (*shape == '(') {
            forks[++depth] = parent;
        } else if (*shape == ',' || *shape == ')') {
            parent = forks[depth];
            depth -= *shape == ')';
        } else {
            tree->edges[tree->node_count - 1] = (Edge){{parent, tree->node_count}};
            tree->animals[tree->node_count] = *shape == 'W' ? WOLF : SHEEP;
            parent = tree->node_count++;
        }
    }
}

void sheep_hang(SheepSpecimen *tree, int32_t node, Dice *dice) {
    int32_t parent = 0;
    tree->edges[node - 1] = (Edge){{NONE, node}};
    do {
        parent = dice_roll(dice, 0, node - 1);
    } while (sheep_specimen_children(tree, parent) == SHEEP_CONTEST_CHILDREN);
    tree->edges[node - 1].ends[0] = parent;
}

static SheepDraft mutated(SheepDraft draft, Dice *dice) {
    do {
        int32_t node = dice_roll(dice, 1, draft.tree.node_count - 1);
        if (dice_one_in(dice, 2)) {
            draft.tree.animals[node] = draft.tree.animals[node] == WOLF ? SHEEP : WOLF;
        } else {
            sheep_hang(&draft.tree, node, dice);
        }
    } while (dice_one_in(dice, 2));
    return draft;
}

static CarelessFlock play(const SheepDraft *draft, TieHabit ties, Meter *meter) {
    CarelessFlock careless = sheep_play_carelessly(&draft->tree, draft->labels, ties);
    meter_spend(meter, WORK_OF_A_PLAY + (careless.has_trap ? WORK_OF_A_TRAP : 0));
    return careless;
}

static int32_t mean_chance(const CarelessFlock *careless, const int32_t *weights) {
    int32_t sum = 0;
    int32_t total = 0;
    for (int32_t trait = 0; trait < SHEEP_TRAITS; trait++) {
        sum += weights[trait] * careless->chances[2 * trait];
        total += weights[trait];
    }
    return sum / total;
}

/* Threshold accepting: a small change stays unless it takes the tree much farther from the chance
 * that is wanted. Without a trap, slack and choices bring it nearer to one. */
static void climb(SheepDraft *best, int32_t wanted, const int32_t *weights, Dice *dice,
                  Meter *meter) {
    SheepDraft current = *best;
    int32_t here = NO_TRAP;
    for (int32_t left = CLIMBING_STEPS, least = NO_TRAP;
         left > 0 && least > NEAR_ENOUGH && meter_goes_on(meter); left--) {
        SheepDraft candidate = mutated(current, dice);
        CarelessFlock careless = play(&candidate, TIES_BY_LUCK, meter);
        int32_t distance =
            careless.has_trap
                ? abs(mean_chance(&careless, weights) - wanted)
                : NO_TRAP - 2 * FIRST_THRESHOLD *
                                (min32(careless.most_slack, 2) + min32(careless.choices, 2));
        if (distance <= here + FIRST_THRESHOLD * left / CLIMBING_STEPS) {
            here = distance;
            current = candidate;
        }
        if (distance < least) {
            least = distance;
            *best = candidate;
        }
    }
}

/* Varies the tree by changes that help no rule. */
static void wander(SheepDraft *draft, Dice *dice, Meter *meter) {
    CarelessFlock here = play(draft, TIES_BY_LUCK, meter);
    for (int32_t step = 0; step < WANDERING_STEPS && meter_goes_on(meter); step++) {
        SheepDraft candidate = mutated(*draft, dice);
        CarelessFlock careless = play(&candidate, TIES_BY_LUCK, meter);
        bool is_as_hard = careless.has_trap;
        for (int32_t rule = 0; rule < SHEEP_RULES; rule++) {
            is_as_hard &= careless.chances[rule] <= here.chances[rule];
        }
        if (is_as_hard) {
            here = careless;
            *draft = candidate;
        }
    }
}

/* Numbers the nodes so that going by number settles a tie badly. Most people take the lowest, but
 * the highest must not become the tell. */
static void mislabel(SheepDraft *draft, const int32_t *weights, Dice *dice, Meter *meter) {
    bool low_comes_first = !dice_one_in(dice, 3);
    for (int32_t step = 0, least = INT32_MAX; step < LABELLING_STEPS && meter_goes_on(meter);
         step++) {
        SheepDraft candidate = *draft;
        int32_t node = dice_roll(dice, 1, draft->tree.node_count - 1);
        int32_t other = dice_roll(dice, 1, draft->tree.node_count - 1);
        candidate.labels[node] = draft->labels[other];
        candidate.labels[other] = draft->labels[node];
        int32_t chance = 0;
        for (TieHabit ties = TIES_TO_LOWEST_SHEEP; ties < TIE_HABITS; ties++) {
            CarelessFlock careless = play(&candidate, ties, meter);
            int32_t emphasis = (ties < TIES_TO_HIGHEST_SHEEP) == low_comes_first ? 3 : 2;
            chance += emphasis *
                      (mean_chance(&careless, weights) + careless.chances[SHEEP_RULES - 1] / 4);
        }
        if (chance <= least) {
            least = chance;
            *draft = candidate;
        }
    }
}

void sheep_climb(SheepDraft *draft, Difficulty level, int32_t turn, Dice *dice, Meter *meter) {
    static const int32_t WANTED[DIFFICULTY_KINDS] = {
        [DIFFICULTY_EASY] = SHEEP_CERTAIN * 7 / 8, [DIFFICULTY_MEDIUM] = SHEEP_CERTAIN * 4 / 9};
    /* Each tree is set against some rules more than others, so that none does well on all. */
    int32_t weights[SHEEP_TRAITS];
    for (int32_t trait = 0; trait < SHEEP_TRAITS; trait++) {
        weights[trait] = 1 << dice_roll(dice, 0, 3);
    }
    if (level == DIFFICULTY_HARD && draft->tree.node_count == SHEEP_CONTEST_NODES) {
        plant(hard_shape(turn), &draft->tree);
        wander(draft, dice, meter);
    } else if (draft->tree.node_count >= LEAST_TRAP_NODES) {
        int32_t climbs = 0;
        do {
            climb(draft, WANTED[level], weights, dice, meter);
        } while (++climbs < MOST_CLIMBS && !play(draft, TIES_BY_LUCK, meter).has_trap);
    }
    if (WANTED[level] == 0 && play(draft, TIES_BY_LUCK, meter).has_trap) {
        mislabel(draft, weights, dice, meter);
    }
}
