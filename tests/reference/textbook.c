#include "tests/reference/textbook.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETS = 1 << TEXTBOOK_MAX_NODES,
    HASHED_SETS = 1 << 18
};

/* A set has been seen if it bears the current stamp, so no search clears this table. */
static uint32_t stamp;
static uint32_t stamp_of_set[SETS];

static bool first_sight(uint64_t set) {
    bool first = stamp_of_set[set] != stamp;
    stamp_of_set[set] = stamp;
    return first;
}

static void find_neighbours(EdgeList graph, uint64_t *neighbours) {
    memset(neighbours, 0, (size_t)graph.node_count * sizeof *neighbours);
    for (int32_t edge = 0; edge < graph.edge_count; edge++) {
        const int32_t *ends = graph.edges[edge].ends;
        neighbours[ends[0]] |= (uint64_t)1 << ends[1];
        neighbours[ends[1]] |= (uint64_t)1 << ends[0];
    }
}

typedef struct {
    uint32_t positions;
    int32_t before;
    int32_t shot;
    int32_t depth;
} PlainHunt;

static int32_t read_shots(const PlainHunt *queue, PlainHunt last, int32_t *shots) {
    for (PlainHunt hunt = last; hunt.depth > 0; hunt = queue[hunt.before]) {
        shots[hunt.depth - 1] = hunt.shot;
    }
    return last.depth;
}

static uint64_t spread(const uint64_t *neighbours, uint64_t nodes) {
    uint64_t reached = 0;
    for (; nodes != 0; nodes &= nodes - 1) {
        reached |= neighbours[__builtin_ctzll(nodes)];
    }
    return reached;
}

int32_t textbook_monkey(EdgeList graph, int32_t shots[TEXTBOOK_MAX_SHOTS]) {
    return textbook_monkey_after(graph, (Plan){0}, shots);
}

int32_t textbook_monkey_after(EdgeList graph, Plan fired, int32_t shots[TEXTBOOK_MAX_SHOTS]) {
    static PlainHunt queue[SETS];
    uint64_t neighbours[TEXTBOOK_MAX_NODES];
    find_neighbours(graph, neighbours);
    stamp++;
    queue[0] = (PlainHunt){.positions = (1U << graph.node_count) - 1};
    for (int32_t i = 0; i < fired.length; i++) {
        queue[0].positions =
            (uint32_t)spread(neighbours, queue[0].positions & ~(1U << fired.moves[i]));
    }
    if (queue[0].positions == 0) {
        return 0;
    }
    first_sight(queue[0].positions);
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        uint32_t positions = queue[head].positions;
        for (int32_t shot = 0; shot < graph.node_count; shot++) {
            uint64_t after = spread(neighbours, positions & ~(1U << shot));
            PlainHunt hunt = {(uint32_t)after, head, shot, queue[head].depth + 1};
            if (after == 0) {
                return read_shots(queue, hunt, shots);
            }
            if (first_sight(after)) {
                queue[tail++] = hunt;
            }
        }
    }
    return 0;
}

typedef struct {
    uint64_t jumps[TEXTBOOK_MAX_HUNT_NODES];
    uint8_t *seen;
    uint32_t *queue;
    size_t tail;
} Volleys;

/* `spared` holds the positions that were not shot, and `left` those that still can be. */
// NOLINTNEXTLINE(misc-no-recursion)
static void try_volleys(Volleys *search, uint64_t spared, uint64_t left, int32_t shots) {
    if (shots == 0 || spared == 0) {
        uint64_t after = spread(search->jumps, spared);
        if ((search->seen[after / 8] >> after % 8 & 1) == 0) {
            search->seen[after / 8] |= (uint8_t)(1 << after % 8);
            search->queue[search->tail++] = (uint32_t)after;
        }
        return;
    }
    for (; left != 0; left &= left - 1) {
        try_volleys(search, spared & ~(left & -left), left & (left - 1), shots - 1);
    }
}

int32_t textbook_hunters(const HuntersPuzzle *puzzle, int32_t hunters) {
    size_t sets = (size_t)1 << puzzle->graph.node_count;
    Volleys search = {.seen = calloc(sets / 8 + 1, 1),
                      .queue = malloc((sets + 1) * sizeof(uint32_t))};
    for (int32_t edge = 0; edge < puzzle->graph.edge_count; edge++) {
        const int32_t *ends = puzzle->graph.edges[edge].ends;
        search.jumps[ends[0]] |= (uint64_t)1 << ends[1];
        search.jumps[ends[1]] |= (uint64_t)!puzzle->directed << ends[0];
    }
    for (int32_t node = 0; node < puzzle->graph.node_count; node++) {
        search.jumps[node] |= (uint64_t)(search.jumps[node] == 0) << node;
    }
    search.queue[search.tail++] = (uint32_t)puzzle->start;
    int32_t rounds = 0;
    for (size_t head = 0; head < search.tail && (search.seen[0] & 1) == 0; rounds++) {
        for (size_t end = search.tail; head < end && (search.seen[0] & 1) == 0; head++) {
            try_volleys(&search, search.queue[head], search.queue[head], hunters);
        }
    }
    rounds *= search.seen[0] & 1;
    free(search.seen);
    free(search.queue);
    return rounds;
}

typedef struct {
    const MafiaGame *game;
    int32_t guilt[MAFIA_MAX_PLAYERS];
    Plan forced; /* the first kills */
} PlainGame;

static void react(PlainGame *table, int32_t victim, int32_t sign) {
    int32_t count = table->game->player_count;
    const int32_t *restrict reaction = table->game->reactions[victim];
    for (int32_t player = 0; player < count; player++) {
        table->guilt[player] += sign * reaction[player];
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t most_nights(PlainGame *table, uint64_t alive, int32_t living) {
    uint64_t mafia = (uint64_t)1 << table->game->mafia;
    if (living == 1 || (alive & mafia) == 0) {
        return 0;
    }
    if (living % 2 == 1) {
        int32_t lynched = __builtin_ctzll(alive);
        for (uint64_t left = alive; left != 0; left &= left - 1) {
            int32_t player = __builtin_ctzll(left);
            lynched = table->guilt[player] > table->guilt[lynched] ? player : lynched;
        }
        return most_nights(table, alive & ~((uint64_t)1 << lynched), living - 1);
    }
    int32_t best = 0;
    for (uint64_t left = alive & ~mafia; left != 0 && best < living / 2; left &= left - 1) {
        int32_t victim = __builtin_ctzll(left);
        int32_t night = table->game->player_count / 2 - living / 2;
        if (night < table->forced.length && victim != table->forced.moves[night]) {
            continue;
        }
        react(table, victim, 1);
        best = max32(best, 1 + most_nights(table, alive & ~((uint64_t)1 << victim), living - 1));
        react(table, victim, -1);
    }
    return best;
}

int32_t textbook_mafia(const MafiaGame *game) {
    return textbook_mafia_after(game, (Plan){.moves = (int32_t[MAFIA_MAX_NIGHTS]){0}});
}

int32_t textbook_mafia_after(const MafiaGame *game, Plan kills) {
    PlainGame table = {.game = game, .forced = kills};
    memcpy(table.guilt, game->guilt, (size_t)game->player_count * sizeof *game->guilt);
    return most_nights(&table, UINT64_MAX >> (64 - game->player_count), game->player_count);
}

typedef struct {
    const int32_t *animals;
    uint64_t neighbours[TEXTBOOK_MAX_PASTURE];
    int32_t sets_seen;
} PlainPasture;

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t most_sheep(const PlainPasture *pasture, uint64_t visited, uint64_t near,
                          int32_t sheep, int32_t wolves) {
    int32_t best = sheep;
    for (uint64_t left = near & ~visited; left != 0; left &= left - 1) {
        int32_t node = __builtin_ctzll(left);
        int32_t wolf = pasture->animals[node];
        uint64_t grown = visited | (uint64_t)1 << node;
        if (wolves + wolf < sheep + 1 - wolf && first_sight(grown)) {
            best = max32(best, most_sheep(pasture, grown, near | pasture->neighbours[node],
                                          sheep + 1 - wolf, wolves + wolf));
        }
    }
    return best;
}

int32_t textbook_sheep(EdgeList tree, const int32_t *animals) {
    PlainPasture pasture;
    pasture.animals = animals;
    find_neighbours(tree, pasture.neighbours);
    stamp++;
    return most_sheep(&pasture, 1, pasture.neighbours[0], 1, 0);
}

int32_t textbook_sheep_after(EdgeList tree, const int32_t *animals, Plan order) {
    PlainPasture pasture = {.animals = animals};
    find_neighbours(tree, pasture.neighbours);
    uint64_t visited = 1;
    int32_t count[] = {[SHEEP] = 1, [WOLF] = 0};
    for (int32_t i = 1; i < order.length; i++) {
        visited |= (uint64_t)1 << order.moves[i];
        count[animals[order.moves[i]]]++;
    }
    stamp++;
    return count[WOLF] >= count[SHEEP]
               ? 0
               : most_sheep(&pasture, visited, spread(pasture.neighbours, visited), count[SHEEP],
                            count[WOLF]);
}

static bool first_sight_hashed(PlainPasture *pasture, uint64_t set) {
    static uint64_t set_at[HASHED_SETS];
    uint64_t at = (set * 0x9e3779b97f4a7c15 >> 40) % HASHED_SETS;
    for (; !first_sight(at); at = (at + 1) % HASHED_SETS) {
        if (set_at[at] == set) {
            return false;
        }
    }
    set_at[at] = set;
    pasture->sets_seen++;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t most_sheep_eagerly(PlainPasture *pasture, uint64_t visited, uint64_t near,
                                  int32_t sheep, int32_t wolves) {
    for (uint64_t left = near & ~visited; left != 0; left &= left - 1) {
        int32_t node = __builtin_ctzll(left);
        if (pasture->animals[node] == SHEEP) {
            return most_sheep_eagerly(pasture, visited | (uint64_t)1 << node,
                                      near | pasture->neighbours[node], sheep + 1, wolves);
        }
    }
    if (wolves + 1 >= sheep || pasture->sets_seen == HASHED_SETS / 2 ||
        !first_sight_hashed(pasture, visited)) {
        return sheep;
    }
    int32_t best = sheep;
    for (uint64_t left = near & ~visited; left != 0; left &= left - 1) {
        int32_t node = __builtin_ctzll(left);
        best = max32(best, most_sheep_eagerly(pasture, visited | (uint64_t)1 << node,
                                              near | pasture->neighbours[node], sheep, wolves + 1));
    }
    return best;
}

int32_t textbook_sheep_large(EdgeList tree, const int32_t *animals) {
    PlainPasture pasture = {.animals = animals};
    find_neighbours(tree, pasture.neighbours);
    stamp++;
    int32_t best = most_sheep_eagerly(&pasture, 1, pasture.neighbours[0], 1, 0);
    return pasture.sets_seen == HASHED_SETS / 2 ? NONE : best;
}
