#include "solvers/sheep/careless.h"

#include "solvers/bits.h"

/* Going for a sheep that stands right behind a wolf. */
typedef struct {
    Bits way;   /* from the root to it */
    Bits flock; /* it, and the sheep below it that no further wolf guards */
} Errand;

typedef struct {
    Bits wolves;
    Bits unguarded;
    int32_t count;
    Errand errands[SHEEP_CONTEST_NODES];
} Pasture;

/* What a play makes of each wolf on the way and each sheep at the end, and how much of chance. */
typedef struct {
    int32_t wolf;
    int32_t sheep;
    int32_t whim;
    bool looks_ahead; /* it adds the best errand that could follow */
} Taste;

static void survey(const SheepSpecimen *tree, Pasture *pasture) {
    Bits way[SHEEP_CONTEST_NODES] = {bits_only(0)};
    Bits *flock_of[SHEEP_CONTEST_NODES] = {&pasture->unguarded};
    pasture->wolves = 0;
    pasture->unguarded = bits_only(0);
    pasture->count = 0;
    for (int32_t node = 1; node < tree->node_count; node++) {
        int32_t parent = tree->edges[node - 1].ends[0];
        way[node] = way[parent] | bits_only(node);
        if (tree->animals[node] == WOLF) {
            pasture->wolves |= bits_only(node);
            continue;
        }
        flock_of[node] = flock_of[parent];
        if (flock_of[node] == NULL) {
            pasture->errands[pasture->count] = (Errand){way[node], 0};
            flock_of[node] = &pasture->errands[pasture->count++].flock;
        }
        *flock_of[node] |= bits_only(node);
    }
}

/* The visited nodes after the best liked errand, the same if there is none. Adds its appeal. */
// NOLINTNEXTLINE(misc-no-recursion)
static Bits run_errand(const Pasture *pasture, Bits visited, Taste taste, Dice *dice,
                       int32_t *total) {
    int32_t slack = bits_count(visited) - 2 * bits_count(visited & pasture->wolves) - 1;
    Bits best = visited;
    int32_t most = 0;
    for (const Errand *errand = pasture->errands; errand < pasture->errands + pasture->count;
         errand++) {
        Bits way = errand->way & ~visited;
        int32_t wolves = bits_count(way & pasture->wolves);
        /* One with a sheep on its way comes after the errand for that sheep. */
        if (way == 0 || wolves > slack || bits_count(way) > wolves + 1) {
            continue;
        }
        Bits after = visited | way | errand->flock;
        int32_t appeal = taste.sheep * bits_count(errand->flock) - taste.wolf * wolves +
                         dice_roll(dice, 0, taste.whim);
        if (taste.looks_ahead) {
            run_errand(pasture, after, (Taste){taste.wolf, taste.sheep, 0, false}, dice, &appeal);
        }
        if (best == visited || appeal > most) {
            most = appeal;
            best = after;
        }
    }
    *total += most;
    return best;
}

CarelessFlock sheep_play_carelessly(const SheepSpecimen *specimen, int32_t optimum, Dice dice) {
    static const Taste TASTES[SHEEP_CARELESS_PLAYS] = {
        {64, 0, 7, false},   {64, 8, 7, false}, {64, 64, 7, false}, {8, 64, 7, false},
        {32, 32, 99, false}, {0, 0, 99, false}, {64, 64, 7, true},  {16, 64, 7, true},
        {2, 64, 1, true},    {64, 32, 7, true},
    };
    Pasture pasture;
    survey(specimen, &pasture);
    CarelessFlock result = {.unguarded = bits_count(pasture.unguarded)};
    for (size_t play = 0; play < SHEEP_CARELESS_PLAYS && result.unguarded < optimum; play++) {

        Bits visited = pasture.unguarded;
        int32_t appeal = 0;
        for (Bits before = 0; visited != before;) {
            before = visited;
            visited = run_errand(&pasture, visited, TASTES[play], &dice, &appeal);
        }
        result.misses += bits_count(visited & ~pasture.wolves) < optimum;
    }
    return result;
}
