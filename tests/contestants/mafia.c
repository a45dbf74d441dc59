/* Backtracking, with a memo on who is alive and who was killed. */
#include "tests/contestants/contestant.h"

#include <stdint.h>

enum {
    PLAYERS = 16,
    MEMO = 1 << 20
};

static int count;
static int mafia;
static int guilt[PLAYERS];
static int reaction[PLAYERS][PLAYERS];
static struct {
    uint32_t key;
    int nights;
} memo[MEMO];

static struct {
    bool last_of_tie, spares_mafia, blames_mafia, below_800, below_950, above_150, memo_on_living,
        no_undo, greedy, dead_at_0;
} slip;

static int guiltiest(unsigned alive) {
    int found = -1;
    for (int player = 0; player < count; player++) {
        if ((alive >> player & 1) == 0 && !slip.dead_at_0) {
            continue;
        }
        int lead = found < 0 ? 1 : guilt[player] - guilt[found];
        bool wins_tie = slip.last_of_tie || (slip.spares_mafia && found == mafia) ||
                        (slip.blames_mafia && player == mafia);
        found = lead > 0 || (lead == 0 && wins_tie) ? player : found;
    }
    crash_if(slip.below_800 && guilt[found] > 800);
    crash_if((slip.below_950 && guilt[found] > 950) || (slip.above_150 && guilt[found] < 150));
    return found;
}

static void react(int victim, int sign) {
    for (int player = 0; player < count; player++) {
        guilt[player] += sign * reaction[victim][player];
    }
}

static int least_blame(unsigned alive) {
    int best = -1;
    for (int victim = 0; victim < count; victim++) {
        if ((alive >> victim & 1) != 0 && victim != mafia &&
            (best < 0 || reaction[victim][mafia] < reaction[best][mafia])) {
            best = victim;
        }
    }
    return best;
}

static int most_nights(unsigned alive, unsigned killed);

// NOLINTNEXTLINE(misc-no-recursion)
static int nights_without(int dead, unsigned alive, unsigned killed) {
    int taken = slip.dead_at_0 ? guilt[dead] : 0;
    guilt[dead] -= taken;
    int nights = most_nights(alive & ~(1U << dead), killed);
    guilt[dead] += taken;
    return nights;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int most_nights(unsigned alive, unsigned killed) {
    int living = __builtin_popcount(alive);
    if ((alive >> mafia & 1) == 0 || living == 1) {
        return 0;
    }
    if (living % 2 == 1) {
        int lynched = guiltiest(alive);
        if (lynched < 0 || lynched == mafia) {
            return 0;
        }
        /* A dead one would shield the mafia from here on. */
        return (alive >> lynched & 1) == 0 ? living / 2 : nights_without(lynched, alive, killed);
    }
    uint32_t key = alive << PLAYERS | (slip.memo_on_living ? 0 : killed);
    uint32_t at = (uint32_t)(key * 0x9e3779b97f4a7c15 >> 44);
    if (memo[at].key == key) {
        return memo[at].nights;
    }
    int best = 0;
    for (int victim = 0; victim < count && best < living / 2; victim++) {
        if ((alive >> victim & 1) != 0 && victim != mafia &&
            (!slip.greedy || victim == least_blame(alive))) {
            react(victim, 1);
            int nights = 1 + nights_without(victim, alive, killed | 1U << victim);
            best = nights > best ? nights : best;
            react(victim, slip.no_undo ? 0 : -1);
        }
    }
    memo[at].key = key;
    return memo[at].nights = best;
}

void run_mafia(void) {
    slip.last_of_tie = makes("last-of-a-tie");
    slip.spares_mafia = makes("ties-spare-the-mafia");
    slip.blames_mafia = makes("ties-blame-the-mafia");
    slip.below_800 = makes("guilt-stays-in-range");
    slip.below_950 = makes("guilt-stays-below-950");
    slip.above_150 = makes("guilt-stays-above-150");
    slip.dead_at_0 = makes("the-dead-have-guilt-0");
    slip.memo_on_living = makes("memo-on-the-living");
    slip.no_undo = makes("never-undoes-a-kill");
    slip.greedy = makes("greedy");
    count = read_number();
    crash_if(makes("room-for-15-players") && count > 15);
    for (int player = 0; player < count; player++) {
        guilt[player] = read_number();
    }
    for (int cell = 0; cell < count * count; cell++) {
        int row = cell / count;
        int column = cell % count;
        *(makes("transposed") ? &reaction[column][row] : &reaction[row][column]) = read_number();
    }
    mafia = read_number();
    int nights = most_nights((1U << count) - 1, 0);

    printf("%d\n", makes("at-least-one-night") && nights == 0 ? 1 : nights);
}
