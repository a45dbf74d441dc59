#include "tests/reference/families.h"

#include <stdlib.h>

static void *take(Arena *arena, int32_t count, size_t item_bytes) {
    void *items = arena_take_zeroed(arena, (size_t)count, item_bytes);
    if (items == NULL) {
        abort();
    }
    return items;
}

static int32_t *numbers(Arena *arena, int32_t count) {
    return take(arena, count, sizeof(int32_t));
}

static int32_t *shuffled(int32_t count, int32_t first_moved, Dice *dice, Arena *arena) {
    int32_t *items = numbers(arena, count);
    dice_shuffle(dice, count, first_moved, items);
    return items;
}

static int32_t square_root(int32_t value) {
    int32_t root = 1;
    while ((root + 1) * (root + 1) <= value) {
        root++;
    }
    return root;
}

static void grow_binary(int32_t *parent, int32_t first, int32_t node_count, Dice *dice,
                        Arena *arena) {
    int32_t *places = numbers(arena, node_count + 2);
    int32_t place_count = 2;
    places[0] = places[1] = first - 1;
    for (int32_t node = first; node < node_count; node++) {
        int32_t *place = &places[dice_roll(dice, 0, place_count - 1)];
        parent[node] = *place;
        *place = places[place_count++] = node;
    }
}

static void grow_lobster(int32_t *parent, int32_t node_count, Dice *dice, Arena *arena) {
    int32_t *at_distance[2] = {numbers(arena, node_count), numbers(arena, node_count)};
    int32_t count[2] = {1, 0};
    for (int32_t node = 1; node < node_count; node++) {
        int32_t distance = dice_roll(dice, 0, count[1] > 0 ? 2 : 1);
        parent[node] = distance == 0
                           ? at_distance[0][count[0] - 1]
                           : at_distance[distance - 1][dice_roll(dice, 0, count[distance - 1] - 1)];
        if (distance < 2) {
            at_distance[distance][count[distance]++] = node;
        }
    }
}

/* Nodes 0..lead form a path, and the rest take the shape. */
static int32_t *grow(Shape shape, int32_t node_count, int32_t lead, Dice *dice, Arena *arena) {
    int32_t *parent = numbers(arena, node_count);
    int32_t chain = max32(2, square_root(node_count));
    for (int32_t node = 1; node < node_count; node++) {
        parent[node] = node - 1;
        if (node > lead && shape == SHAPE_RANDOM) {
            parent[node] = dice_roll(dice, 0, node - 1);
        } else if (node > lead && shape == SHAPE_DEEP) {
            parent[node] = max32(0, node - dice_roll(dice, 1, 5));
        } else if (node > lead && shape == SHAPE_CHAINS && (node - lead - 1) % chain == 0) {
            parent[node] = 0;
        }
    }
    if (shape == SHAPE_BINARY) {
        grow_binary(parent, lead + 1, node_count, dice, arena);
    } else if (shape == SHAPE_LOBSTER) {
        grow_lobster(parent, node_count, dice, arena);
    }
    return parent;
}

EdgeList family_relabel(const int32_t *parent, int32_t node_count, int32_t first_moved, Dice *dice,
                        Arena *arena, int32_t **labels) {
    int32_t *label = shuffled(node_count, first_moved, dice, arena);
    const int32_t *place = shuffled(node_count - 1, 0, dice, arena);
    Edge *edges = take(arena, node_count - 1, sizeof *edges);
    for (int32_t node = 1; node < node_count; node++) {
        int32_t end = dice_roll(dice, 0, 1);
        edges[place[node - 1]].ends[end] = label[node];
        edges[place[node - 1]].ends[1 - end] = label[parent[node]];
    }
    if (labels != NULL) {
        *labels = label;
    }
    return (EdgeList){.node_count = node_count, .edge_count = node_count - 1, .edges = edges};
}

EdgeList family_tree(Shape shape, int32_t node_count, uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    return family_relabel(grow(shape, node_count, 0, &dice, arena), node_count, 0, &dice, arena,
                          NULL);
}

HuntersPuzzle family_hunt(int32_t node_count, uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    EdgeList tree = family_tree((Shape)dice_roll(&dice, 0, SHAPE_LOBSTER), node_count, seed, arena);
    int32_t kept = dice_one_in(&dice, 3) ? dice_roll(&dice, 0, tree.edge_count) : tree.edge_count;
    int32_t total = kept + dice_roll(&dice, 0, dice_one_in(&dice, 4) ? 2 * node_count : 1);
    Edge *edges = take(arena, total, sizeof *edges);
    for (int32_t i = 0; i < 2 * total; i++) {
        edges[i / 2].ends[i % 2] =
            i / 2 < kept ? tree.edges[i / 2].ends[i % 2] : dice_roll(&dice, 0, node_count - 1);
    }
    HuntersPuzzle puzzle = {{node_count, total, edges}, .start = bits_below(node_count)};
    puzzle.directed = dice_one_in(&dice, 4);
    puzzle.shortest = !dice_one_in(&dice, 4);
    puzzle.hunters = dice_one_in(&dice, 2) ? HUNTERS_FEWEST : dice_roll(&dice, 1, 4);
    if (dice_one_in(&dice, 3)) {
        puzzle.start &= dice_bits(&dice) | bits_only((int32_t)(seed % (uint64_t)node_count));
    }
    return puzzle;
}

EdgeList family_grid(int32_t rows, int32_t columns, Arena *arena) {
    Edge *edges = take(arena, 2 * rows * columns, sizeof *edges);
    EdgeList grid = {rows * columns, 0, edges};
    for (int32_t node = 0; node < grid.node_count; node++) {
        if ((node + 1) % columns != 0) {
            edges[grid.edge_count++] = (Edge){{node, node + 1}};
        }
        if (node + columns < grid.node_count) {
            edges[grid.edge_count++] = (Edge){{node, node + columns}};
        }
    }
    return grid;
}

EdgeList family_cube(int32_t dimensions, Arena *arena) {
    Edge *edges = take(arena, dimensions << dimensions, sizeof *edges);
    for (int32_t i = 0; i < dimensions << dimensions; i++) {
        edges[i] = (Edge){{i / dimensions, i / dimensions ^ 1 << i % dimensions}};
    }
    return (EdgeList){1 << dimensions, dimensions << dimensions, edges};
}

Graph family_graph(EdgeList edges, Arena *arena) {
    Graph graph;
    GraphFault fault;
    if (graph_build(edges, arena, &graph, &fault) != SOLVE_DONE) {
        abort();
    }
    return graph;
}

static int32_t roll_on_any_scale(Dice *dice) {
    static const int32_t SCALES[] = {0, 1, 3, 30, 250, 1000, 20000, MAFIA_MAX_VALUE};
    int32_t most = SCALES[dice_roll(dice, 0, sizeof SCALES / sizeof *SCALES - 1)];
    return dice_roll(dice, -most, most);
}

static int32_t roll_guilt(GameKind kind, Dice *dice) {
    switch (kind) {
    case GAME_TIES:
        return dice_roll(dice, -3, 3);
    case GAME_CLOSE:
        return dice_roll(dice, -40, 40);
    case GAME_HUGE:
        return dice_roll(dice, -3, 3) * 333333 + dice_roll(dice, -1, 1);
    case GAME_SCALES:
        return roll_on_any_scale(dice);
    case GAME_CONTEST:
    case GAME_EQUAL_ROWS:
    case GAME_HUGE_ROW:
    case GAME_SUSPECT:
    case GAME_OUTLIERS:
    case GAME_STEADY:
    case GAME_KINDS:
        break;
    }
    return dice_roll(dice, 300, 800);
}

static int32_t roll_reaction(GameKind kind, int32_t reach, Dice *dice) {
    if (kind == GAME_TIES) {
        return dice_roll(dice, -2, 2);
    }
    if (kind == GAME_HUGE) {
        return roll_guilt(kind, dice);
    }
    if (kind == GAME_SCALES) {
        /* A game's reactions are often all small beside its guilts. */
        return roll_on_any_scale(dice) % (reach + 1);
    }
    int32_t size = dice_roll(dice, 1, 26);
    return dice_roll(dice, 0, 1) == 1 ? size : -size;
}

static int32_t player_of_rank(const MafiaGame *game, int32_t rank) {
    for (int32_t player = 0;; player++) {
        int32_t ahead = 0;
        for (int32_t other = 0; other < game->player_count; other++) {
            ahead += game->guilt[other] + (other < player) > game->guilt[player];
        }
        if (ahead == rank) {
            return player;
        }
    }
}

static void roll_steady_reactions(MafiaGame *game, Dice *dice) {
    for (int32_t player = 0; player < game->player_count; player++) {
        int32_t usual = dice_roll(dice, -24, 24);
        for (int32_t victim = 0; victim < game->player_count; victim++) {
            int32_t reaction = usual + dice_roll(dice, -2, 2);
            game->reactions[victim][player] = reaction != 0 ? reaction : 1;
        }
    }
}

void family_game(GameKind kind, int32_t player_count, uint64_t seed, MafiaGame *game) {
    Dice dice = {seed};
    int32_t reach = (int32_t[]){30, 250, 20000, MAFIA_MAX_VALUE}[seed / GAME_KINDS % 4];
    game->player_count = player_count;
    for (int32_t victim = 0; victim < player_count; victim++) {
        game->guilt[victim] = roll_guilt(kind, &dice);
        for (int32_t player = 0; player < player_count; player++) {
            game->reactions[victim][player] = kind == GAME_EQUAL_ROWS && victim > 0
                                                  ? game->reactions[0][player]
                                                  : roll_reaction(kind, reach, &dice);
        }
    }
    for (int32_t at = 0; at < player_count * player_count && kind == GAME_OUTLIERS; at++) {
        int32_t sign = dice_one_in(&dice, 2) ? 1 : -1;
        game->guilt[at % player_count] = dice_roll(&dice, 0, 40);
        game->reactions[at / player_count][at % player_count] =
            dice_one_in(&dice, 50) ? sign * MAFIA_MAX_VALUE : dice_roll(&dice, -3, 3);
    }
    if (kind == GAME_STEADY) {
        roll_steady_reactions(game, &dice);
    }
    bool anyone = kind == GAME_STEADY || kind == GAME_CONTEST || kind == GAME_TIES ||
                  kind == GAME_EQUAL_ROWS || kind == GAME_SCALES;
    int32_t ranks = anyone ? player_count : max32(1, player_count / 3);
    game->mafia = player_of_rank(game, dice_roll(&dice, 0, ranks - 1));
    for (int32_t player = 0; player < player_count && kind == GAME_HUGE_ROW; player++) {
        game->reactions[(game->mafia + 1) % player_count][player] =
            player == game->mafia ? MAFIA_MAX_VALUE : -MAFIA_MAX_VALUE;
    }
}

static SheepPuzzle scatter(const int32_t *parent, const int32_t *animals, int32_t node_count,
                           Dice *dice, Arena *arena) {
    int32_t *label = NULL;
    EdgeList edges = family_relabel(parent, node_count, 1, dice, arena, &label);
    int32_t *moved = numbers(arena, node_count);
    for (int32_t node = 0; node < node_count; node++) {
        moved[label[node]] = animals[node];
    }
    return (SheepPuzzle){.tree = family_graph(edges, arena), .animals = moved};
}

SheepPuzzle family_pasture(Shape shape, int32_t percent, int32_t node_count, uint64_t seed,
                           Arena *arena) {
    Dice dice = {seed};
    int32_t lead = min32(node_count - 1, node_count / 50 + dice_roll(&dice, 0, 3));
    const int32_t *parent = grow(shape, node_count, lead, &dice, arena);
    int32_t *animals = numbers(arena, node_count);
    for (int32_t node = lead + 1; node < node_count; node++) {
        animals[node] = dice_roll(&dice, 1, 100) <= percent ? SHEEP : WOLF;
    }
    return scatter(parent, animals, node_count, &dice, arena);
}

SheepPuzzle family_dens(int32_t stages, int32_t node_count, uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    int32_t lead = min32(node_count - 1, square_root(node_count));
    int32_t *parent = grow(SHAPE_PATH, node_count, lead, &dice, arena);
    int32_t *animals = numbers(arena, node_count);
    for (int32_t node = lead + 1, den = 0; node < node_count; den++) {
        if (den % stages == 0) {
            parent[node] = 0;
        }
        int32_t wolves = dice_roll(&dice, 1, lead + 2);
        int32_t sheep = max32(0, wolves - 2 + dice_roll(&dice, 0, 39) / 13);
        for (int32_t step = 0; step < wolves + sheep && node < node_count; step++) {
            animals[node++] = step < wolves ? WOLF : SHEEP;
        }
    }
    return scatter(parent, animals, node_count, &dice, arena);
}

SheepPuzzle family_broom(int32_t node_count, uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    int32_t handle = max32(1, node_count / 5 + node_count / 10);
    int32_t wolves = 2 + (int32_t)(seed % 3);
    int32_t *parent = grow(SHAPE_PATH, node_count, node_count, &dice, arena);
    int32_t *animals = numbers(arena, node_count);
    for (int32_t node = max32(1, node_count / 5); node < node_count; node++) {
        int32_t along = node < handle ? NONE : (node - handle) % (2 * wolves - 1);
        animals[node] = along < wolves ? WOLF : SHEEP;
        parent[node] = along == 0 ? handle - 1 : node - 1;
    }
    return scatter(parent, animals, node_count, &dice, arena);
}

SheepPuzzle family_thicket(int32_t node_count, uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    int32_t runs = (int32_t[]){1, 2, 3, 5}[dice_roll(&dice, 0, 3)];
    int32_t most_loss = (int32_t[]){1, 2, 5}[dice_roll(&dice, 0, 2)];
    int32_t lead = square_root(node_count) * (int32_t[]){3, 6, 10, 20}[dice_roll(&dice, 0, 3)] / 10;
    lead = min32(node_count, max32(6, lead));
    int32_t longest = max32(3, lead * (int32_t[]){3, 6, 10}[dice_roll(&dice, 0, 2)] / 10);
    int32_t *parent = grow(SHAPE_PATH, node_count, node_count, &dice, arena);
    int32_t *animals = numbers(arena, node_count);
    int32_t *ends = numbers(arena, node_count + 1);
    for (int32_t node = lead, run = 0; node < node_count; run++) {
        if (run % runs == 0) {
            parent[node] = ends[dice_roll(&dice, 0, run)];
        }
        int32_t wolves = dice_roll(&dice, 2, longest);
        int32_t sheep = max32(1, wolves - dice_roll(&dice, 1, most_loss));
        for (int32_t step = 0; step < wolves + sheep && node < node_count; step++) {
            animals[node++] = step < wolves ? WOLF : SHEEP;
        }
        ends[run + 1] = node - 1;
    }
    return scatter(parent, animals, node_count, &dice, arena);
}

SheepPuzzle family_mixed_pasture(int32_t node_count, uint64_t seed, Arena *arena) {
    int32_t kind = (int32_t)(seed % 7);
    if (kind > SHAPE_CHAINS) {
        return family_dens(kind - SHAPE_CHAINS, node_count, seed, arena);
    }
    return family_pasture((Shape)kind, 15 + (int32_t)(seed % 31), node_count, seed, arena);
}
