/* Breadth-first search over sets of positions. */
#include "tests/contestants/contestant.h"

enum {
    NODES = 21,
    SETS = 1 << NODES,
    MOST_SHOTS = 64
};

static int node_count;
static unsigned near[NODES];
static int seen_in[SETS]; /* the number of the case */
static struct {
    unsigned positions;
    int before;
    int shot;
} queue[SETS];

static unsigned jump(unsigned positions, int shot) {
    unsigned next = 0;
    for (int node = 0; node < node_count; node++) {
        next |= (positions >> node & 1) != 0 && node != shot ? near[node] : 0;
    }
    return next;
}

static void print_shots(const int *shots, int count) {
    crash_if(makes("room-for-32-shots") && count > 32);
    printf(makes("no-colon") ? "%d" : "%d:", count);
    for (int i = 0; i < count; i++) {
        printf(" %d", shots[makes("prints-backwards") ? count - 1 - i : i]);
    }
    printf("\n");
}

static void print_hunt(int last) {
    int shots[MOST_SHOTS];
    int count = 0;
    for (int at = last; at > 0; at = queue[at].before) {
        count++;
    }
    for (int at = last, i = count; at > 0; at = queue[at].before) {
        shots[--i] = queue[at].shot;
    }
    print_shots(shots, count);
}

static bool search(int stamp) {
    bool from_the_top = makes("largest-shot-first");
    bool only_by_size = makes("memo-on-the-count");
    queue[0].positions = (1U << node_count) - 1;
    seen_in[queue[0].positions] = stamp;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int i = 0; i < node_count; i++) {
            int shot = from_the_top ? node_count - 1 - i : i;
            unsigned next = jump(queue[head].positions, shot);
            unsigned key = only_by_size ? (unsigned)(32 * __builtin_popcount(next) + shot) : next;
            if (next == 0 || seen_in[key] != stamp) {
                seen_in[key] = stamp;
                queue[tail].positions = next;
                queue[tail].before = head;
                queue[tail++].shot = shot;
            }
            if (next == 0) {
                print_hunt(tail - 1);
                return true;
            }
        }
    }
    return false;
}

static bool shoot_greedily(void) {
    int shots[MOST_SHOTS];
    unsigned positions = (1U << node_count) - 1;
    for (int count = 0; count < MOST_SHOTS; count++) {
        shots[count] = 0;
        for (int shot = 1; shot < node_count; shot++) {
            if (__builtin_popcount(jump(positions, shot)) <
                __builtin_popcount(jump(positions, shots[count]))) {
                shots[count] = shot;
            }
        }
        if ((positions = jump(positions, shots[count])) == 0) {
            print_shots(shots, count + 1);
            return true;
        }
    }
    return false;
}

static void read_edges(int edge_count) {
    crash_if((makes("room-for-20-nodes") && node_count > 20) ||
             (makes("room-for-100-edges") && edge_count > 100));
    if (!makes("keeps-the-edges")) {
        memset(near, 0, sizeof near);
    }
    for (int i = 0; i < edge_count; i++) {
        int a = read_number();
        int b = read_number();
        near[a] |= 1U << b;
        near[b] |= makes("lower-end-first") && a > b ? 0 : 1U << a;
    }
}

void run_monkey(void) {
    for (int number = 1; (node_count = read_number()) > 0; number++) {
        int edge_count = read_number();
        if (edge_count == 0 && makes("ends-at-no-edges")) {
            return;
        }
        read_edges(edge_count);
        if (!(makes("greedy") ? shoot_greedily() : search(makes("keeps-the-seen") ? 1 : number))) {
            crash_if(makes("every-tree-is-possible") && edge_count == node_count - 1);
            printf("Impossible\n");
        }
    }
}
