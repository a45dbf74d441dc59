/* A search over the sets of visited nodes, and some greedy walks. */
#include "tests/contestants/contestant.h"

enum {
    NODES = 17
};

static int count;
static int wolf[NODES];
static int parent[NODES];
static bool seen[1 << NODES];

static struct { bool allows_equal, no_memo, memo_on_counts, never_back; } slip;

static int sheep_in(unsigned visited) {
    int sheep = 0;
    for (int node = 0; node < count; node++) {
        sheep += (visited >> node & 1) != 0 && wolf[node] == 0;
    }
    return sheep;
}

static int slack_of(unsigned visited) {
    return 2 * sheep_in(visited) - __builtin_popcount(visited) - 1;
}

static bool is_next(unsigned visited, int node) {
    return (visited >> node & 1) == 0 && parent[node] >= 0 && (visited >> parent[node] & 1) != 0;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int most_sheep(unsigned visited, int last) {
    int best = sheep_in(visited);
    unsigned key =
        slip.memo_on_counts ? (unsigned)(best * 32 + __builtin_popcount(visited)) : visited;
    if (slack_of(visited) < -slip.allows_equal || (seen[key] && !slip.no_memo)) {
        return 0;
    }
    seen[key] = true;
    for (int node = 1; node < count; node++) {
        if (is_next(visited, node) && (!slip.never_back || parent[node] == last)) {
            int sheep = most_sheep(visited | 1U << node, node);
            best = sheep > best ? sheep : best;
        }
    }
    return best;
}

static unsigned gather(unsigned visited) {
    for (int round = 0; round < count; round++) {
        for (int node = 1; node < count; node++) {
            visited |= (unsigned)(is_next(visited, node) && wolf[node] == 0) << node;
        }
    }
    return visited;
}

/* After going for this sheep; 0 if the wolves on the way are too many. */
static unsigned fetch(unsigned visited, int sheep) {
    unsigned way = 0;
    for (int node = sheep; (visited >> node & 1) == 0; node = parent[node]) {
        way |= 1U << node;
    }
    int wolves = __builtin_popcount(way) - sheep_in(way);
    return wolf[sheep] == 0 && way != 0 && wolves <= slack_of(visited) ? gather(visited | way) : 0;
}

static int appeal(unsigned before, unsigned after) {
    if (makes("nearest-sheep-first")) {
        return sheep_in(after ^ before) - __builtin_popcount(after ^ before);
    }
    int most = makes("largest-flock-first") ? sheep_in(after) : slack_of(after);
    for (int sheep = 1; sheep < count && makes("looks-two-sheep-ahead"); sheep++) {
        unsigned further = fetch(after, sheep);
        int worth = 32 * sheep_in(further != 0 ? further : after) +
                    slack_of(further != 0 ? further : after);
        most = worth > most ? worth : most;
    }
    return most;
}

static int walk_greedily(void) {
    unsigned visited = gather(1);
    for (unsigned best = visited; best != 0;) {
        visited = best;
        best = 0;
        for (int sheep = 1; sheep < count; sheep++) {
            unsigned after = fetch(visited, sheep);
            if (after != 0 && (best == 0 || appeal(visited, after) > appeal(visited, best))) {
                best = after;
            }
        }
    }
    return sheep_in(visited);
}

void run_sheep(void) {
    slip.allows_equal = makes("as-many-wolves-are-safe");
    slip.no_memo = makes("tries-every-order");
    slip.memo_on_counts = makes("memo-on-the-counts");
    slip.never_back = makes("never-walks-back");
    count = read_number();
    crash_if(makes("room-for-16-nodes") && count > 16);
    for (int node = 0; node < count; node++) {
        wolf[node] = read_number();
        parent[node] = -1;
    }
    for (int i = 1; i < count; i++) {
        int a = read_number();
        int b = read_number();
        bool swapped = makes("lower-label-is-the-parent") && a > b;
        if (!makes("parents-come-first") || a == 0 || parent[a] >= 0) {
            parent[swapped ? a : b] = swapped ? b : a;
        }
    }
    bool is_greedy = makes("nearest-sheep-first") || makes("largest-flock-first") ||
                     makes("best-gain-first") || makes("looks-two-sheep-ahead");
    int sheep = is_greedy ? walk_greedily() : most_sheep(1, 0);
    printf("%d\n", makes("counts-only-after-a-move") && sheep == 1 ? 0 : sheep);
}
