#include "solvers/sheep/cases/careless.h"

#include "solvers/bits.h"

#include <string.h>

enum {
    MOST_GUARDS = SHEEP_CONTEST_NODES / 2,
    POSITIONS = 1 << MOST_GUARDS,
    FRACTION = 720720, /* a multiple of every count of nodes, so that shares are exact */
};

/* Going for a sheep right behind a wolf, which is its guard. */
typedef struct {
    Bits way;        /* from the root to the guard */
    Bits gains;      /* the way, and the flocks behind the guards on it */
    uint32_t guards; /* on the way */
    int32_t sheep;
} Errand;

/* Where a play stands behind a set of guards. */
typedef struct {
    Bits visited;
    uint32_t open; /* the errands that can be run next */
    int32_t best;  /* the most sheep from here; 0 until it is explored */
    bool is_rated;
    int32_t chances[SHEEP_RULES];
} Position;

typedef struct {
    const int32_t *labels;
    TieHabit ties;
    Bits wolves;
    Bits below[SHEEP_CONTEST_NODES]; /* each node's subtree */
    int32_t count;
    Errand errands[SHEEP_CONTEST_NODES];
    Bits explored[POSITIONS / 64];
    Position positions[POSITIONS];
    CarelessFlock result;
} Pasture;

/* Returns the unguarded sheep. */
static Bits survey(const SheepSpecimen *tree, Pasture *pasture) {
    Bits flock[SHEEP_CONTEST_NODES] = {0}; /* each node, and the sheep that no wolf keeps from it */
    for (int32_t node = 0; node < tree->node_count; node++) {
        flock[node] = pasture->below[node] = bits_only(node);
        pasture->wolves |= tree->animals[node] == WOLF ? bits_only(node) : 0;
    }
    for (int32_t node = tree->node_count - 1; node > 0; node--) {
        int32_t parent = tree->edges[node - 1].ends[0];
        pasture->below[parent] |= pasture->below[node];
        flock[parent] |= tree->animals[node] == SHEEP ? flock[node] : 0;
    }
    Errand to[SHEEP_CONTEST_NODES] = {{0}};
    for (int32_t node = 1, guards = 0; node < tree->node_count; node++) {
        int32_t parent = tree->edges[node - 1].ends[0];
        to[node] = to[parent];
        to[node].sheep = node;
        if (tree->animals[node] == SHEEP && tree->animals[parent] == WOLF) {
            pasture->errands[pasture->count++] = to[node];
        }
        to[node].way |= bits_only(node);
        to[node].gains |= flock[node];
        if (tree->animals[node] == WOLF && flock[node] != bits_only(node)) {
            to[node].guards |= 1U << guards++;
        }
    }
    return flock[0];
}

static int32_t sheep_in(const Pasture *pasture, Bits nodes) {
    return bits_count(nodes & ~pasture->wolves);
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t explore(Pasture *pasture, uint32_t done, Bits visited) {
    Position *position = &pasture->positions[done];
    if (bits_has(pasture->explored[done / 64], (int32_t)done % 64)) {
        return position->best;
    }
    pasture->explored[done / 64] |= bits_only((int32_t)done % 64);
    position->visited = visited;
    position->open = 0;
    position->is_rated = false;
    position->best = sheep_in(pasture, visited);
    int32_t slack = 2 * position->best - bits_count(visited) - 1;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < pasture->count; i++) {
        const Errand *errand = &pasture->errands[i];
        Bits way = errand->way & ~visited;
        if (way != 0 && sheep_in(pasture, way) == 0 && bits_count(way) <= slack) {
            int32_t sheep = explore(pasture, done | errand->guards, visited | errand->gains);
            position->open |= 1U << i;
            position->best = max32(position->best, sheep);
            least = min32(least, sheep);
        }
    }
    CarelessFlock *result = &pasture->result;
    result->has_trap |= least < position->best;
    result->most_slack = max32(result->most_slack, slack);
    result->choices = max32(result->choices, bits_count(position->open));
    return position->best;
}

/* What a player sees of an errand, signed so that more is better. Returns what breaks a tie. */
static int32_t find_traits(const Pasture *pasture, uint32_t done, int32_t index, int32_t *traits) {
    const Errand *errand = &pasture->errands[index];
    const Position *next = &pasture->positions[done | errand->guards];
    Bits way = errand->way & ~pasture->positions[done].visited;
    Bits branch = pasture->below[bits_lowest(way)];
    int32_t wolves = bits_count(way);
    int32_t sheep = sheep_in(pasture, next->visited & ~pasture->positions[done].visited);
    int32_t size = bits_count(branch);
    int32_t rich = sheep_in(pasture, branch);
    int32_t after_two = sheep_in(pasture, next->visited);
    for (Bits open = next->open; open != 0;) {
        Bits gains = pasture->errands[bits_pop(&open)].gains;
        after_two = max32(after_two, sheep_in(pasture, next->visited | gains));
    }
    const int32_t seen[SHEEP_TRAITS] = {
        -wolves,
        sheep,
        sheep - wolves,
        sheep * FRACTION / wolves,
        rich,
        rich * FRACTION / wolves,
        rich - 64 * wolves,
        rich - size,
        2 * rich - size,
        rich * FRACTION / size,
        size,
        sheep_in(pasture, pasture->below[errand->sheep]),
        -bits_count(errand->way),
        after_two,
        0,
    };
    memcpy(traits, seen, sizeof seen);
    int32_t sheep_label = pasture->labels[errand->sheep];
    int32_t wolf_label = pasture->labels[bits_lowest(way)];
    return (int32_t[TIE_HABITS]){0, -sheep_label, -wolf_label, sheep_label,
                                 wolf_label}[pasture->ties];
}

// NOLINTNEXTLINE(misc-no-recursion)
static const int32_t *rate(Pasture *pasture, uint32_t done) {
    static const int32_t LOST[SHEEP_RULES] = {0};
    Position *position = &pasture->positions[done];
    if (position->best < pasture->positions[0].best || position->is_rated) {
        return position->best < pasture->positions[0].best ? LOST : position->chances;
    }
    if (bits_count(position->open) == 1) {
        return rate(pasture, done | pasture->errands[bits_lowest(position->open)].guards);
    }
    int32_t most[SHEEP_RULES];
    int32_t ties[SHEEP_RULES];
    for (int32_t rule = 0; rule < SHEEP_RULES; rule++) {
        most[rule] = INT32_MIN;
        ties[rule] = 1;
        position->chances[rule] = SHEEP_CERTAIN;
    }
    for (Bits open = position->open; open != 0;) {
        int32_t index = bits_pop(&open);
        const int32_t *onward = rate(pasture, done | pasture->errands[index].guards);
        int32_t traits[SHEEP_TRAITS];
        int32_t tie_break = find_traits(pasture, done, index, traits);
        for (int32_t rule = 0; rule < SHEEP_RULES; rule++) {
            int32_t appeal = (rule % 2 == 0 ? 64 : -64) * traits[rule / 2] + tie_break;
            if (appeal > most[rule]) {
                most[rule] = appeal;
                ties[rule] = position->chances[rule] = 0;
            }
            ties[rule] += appeal == most[rule];
            position->chances[rule] += appeal == most[rule] ? onward[rule] : 0;
        }
    }
    for (int32_t rule = 0; rule < SHEEP_RULES; rule++) {
        position->chances[rule] /= ties[rule];
    }
    position->is_rated = true;
    return position->chances;
}

CarelessFlock sheep_play_carelessly(const SheepSpecimen *specimen, const int32_t *labels,
                                    TieHabit ties) {
    Pasture pasture; /* its positions are many, and are set as they are explored */
    memset(&pasture, 0, offsetof(Pasture, positions));
    pasture.labels = labels;
    pasture.ties = ties;
    pasture.result = (CarelessFlock){0};
    explore(&pasture, 0, survey(specimen, &pasture));
    if (pasture.result.has_trap) {
        memcpy(pasture.result.chances, rate(&pasture, 0), sizeof pasture.result.chances);
    }
    return pasture.result;
}
