/* The part of the benchmark that runs without HTTP; tests/bench/run.py drives it.
 *
 *   bench-solvers                   prints "name value" for each measure of the solvers alone
 *   bench-solvers parse < BODY      prints the seconds that jansson takes to parse it
 *   bench-solvers FAMILY SIZE SEED  prints a body
 *
 * Solver and baseline both start from the list of edges. */
#include "server/clock.h"
#include "server/memory.h"
#include "tests/reference/bodies.h"
#include "tests/reference/exam.h"
#include "tests/reference/families.h"
#include "tests/reference/injector.h"
#include "tests/reference/textbook.h"

#include "solvers/monkey/monkey.h"

#include <jansson.h>
#include <stdlib.h>

enum {
    ROUNDS = 15,
    LONGEST_RACE_SECONDS = 10,
};

typedef int32_t Solver(const void *puzzle);

typedef struct {
    const void *puzzles;
    size_t puzzle_bytes;
    int32_t count;
} Workload;

typedef struct {
    double seconds; /* for one puzzle */
    int64_t checksum;
} Timing;

typedef struct {
    Solver *solve;
    Workload batch;
} Contender;

static Timing time_once(Contender contender) {
    Workload batch = contender.batch;
    int64_t checksum = 0;
    Micros start = clock_now();
    for (int32_t i = 0; i < batch.count; i++) {
        checksum += contender.solve((const char *)batch.puzzles + (size_t)i * batch.puzzle_bytes);
    }
    return (Timing){(double)(clock_now() - start) / SECOND / batch.count, checksum};
}

/* The two take turns, so that both meet the same noise, and each keeps its fastest round. */
static void race(const Contender contenders[2], Timing best[2]) {
    Micros end = clock_now() + (Micros)LONGEST_RACE_SECONDS * SECOND;
    for (int round = 0; round == 0 || (round < ROUNDS && clock_now() < end); round++) {
        for (int i = 0; i < 2; i++) {
            Timing timing = time_once(contenders[i]);
            best[i] = round == 0 || timing.seconds < best[i].seconds ? timing : best[i];
        }
    }
}

static void compare(const char *name, Solver *ours, Solver *textbook, Workload batch) {
    Timing timings[2];
    race((Contender[]){{ours, batch}, {textbook, batch}}, timings);
    if (timings[0].checksum != timings[1].checksum) {
        abort();
    }
    printf("%s_solver %g\n%s_textbook %g\n", name, timings[0].seconds, name, timings[1].seconds);
}

static int32_t solve_monkey_on(const EdgeList *edges, const Budget *budget) {
    Arena arena = {.budget = budget};
    Graph graph = family_graph(*edges, &arena);
    MonkeyAnswer answer;
    int32_t shots = monkey_solve(&graph, &arena, &answer) == SOLVE_DONE ? answer.shot_count : NONE;
    arena_release(&arena);
    return shots;
}

static int32_t solve_monkey(const void *edges) {
    return solve_monkey_on(edges, &BUDGET_UNLIMITED);
}

static int32_t search_monkey(const void *edges) {
    int32_t shots[TEXTBOOK_MAX_SHOTS];
    return textbook_monkey(*(const EdgeList *)edges, shots);
}

static int32_t solve_mafia(const void *game) {
    MafiaAnswer answer;
    return mafia_solve(game, &BUDGET_UNLIMITED, &answer) == SOLVE_DONE ? answer.nights : NONE;
}

static int32_t search_mafia(const void *game) {
    return textbook_mafia(game);
}

static int32_t solve_sheep(const void *given) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    SheepPuzzle puzzle = *(const SheepPuzzle *)given;
    puzzle.tree = family_graph(puzzle.tree.given, &arena);
    SheepAnswer answer;
    int32_t sheep = sheep_solve(&puzzle, &arena, &answer) == SOLVE_DONE ? answer.sheep : NONE;
    arena_release(&arena);
    return sheep;
}

static int32_t search_sheep(const void *given) {
    const SheepPuzzle *puzzle = given;
    return textbook_sheep(puzzle->tree.given, puzzle->animals);
}

static void measure_contest_sizes(Arena *arena) {
    enum {
        TREES = 2000,
        GAMES = 40,
        FLOCK = 17
    };
    static EdgeList trees[TREES];
    static MafiaGame games[GAMES];
    static SheepPuzzle flocks[TREES];
    static const int32_t ALL_SHEEP[FLOCK];
    Edge full_binary[FLOCK - 1];
    for (int32_t node = 1; node < FLOCK; node++) {
        full_binary[node - 1] = (Edge){{(node - 1) / 2, node}};
    }
    for (uint64_t seed = 0; seed < TREES; seed++) {
        trees[seed] = family_tree(SHAPE_LOBSTER, 21, seed, arena);
        flocks[seed] = (SheepPuzzle){{.given = {FLOCK, FLOCK - 1, full_binary}}, ALL_SHEEP};
    }
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        family_game(GAME_SUSPECT, 20, seed, &games[seed]);
    }
    compare("monkey", solve_monkey, search_monkey, (Workload){trees, sizeof *trees, TREES});
    compare("mafia", solve_mafia, search_mafia, (Workload){games, sizeof *games, GAMES});
    compare("sheep", solve_sheep, search_sheep, (Workload){flocks, sizeof *flocks, TREES});
}

static void measure_slow_games(void) {
    static MafiaGame game;
    json_t *games = json_load_file("tests/reference/slow-games.json", 0, NULL);
    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *given = json_array_get(games, i);
        game.player_count = length_at(given, "guilt");
        game.mafia = whole_at(given, "mafia");
        copy_list(json_object_get(given, "guilt"), game.guilt);
        for (int32_t row = 0; row < game.player_count; row++) {
            copy_list(item_at(given, "reactions", row), game.reactions[row]);
        }
        char name[32];
        snprintf(name, sizeof name, "slow%zu", i);
        compare(name, solve_mafia, search_mafia, (Workload){&game, 0, 1});
    }
    json_decref(games);
}

static MemoryAccount account;

static void *resize_as_served(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    return memory_resize(context, block, old_bytes, new_bytes);
}

/* On the service's allocator, which maps fresh pages for each large solve. */
static int32_t solve_large_monkey(const void *edges) {
    return solve_monkey_on(edges, &(Budget){.resize = resize_as_served,
                                            .should_stop = BUDGET_UNLIMITED.should_stop,
                                            .context = &account});
}

static void measure_growth(const char *name, Shape shape, Arena *arena) {
    enum {
        SMALL = 100000,
        LARGE = 10 * SMALL
    };
    EdgeList trees[] = {family_tree(shape, SMALL, 0, arena), family_tree(shape, LARGE, 0, arena)};
    Contender sizes[] = {{solve_large_monkey, {&trees[0], 0, LARGE / SMALL}},
                         {solve_large_monkey, {&trees[1], 0, 1}}};
    Timing timings[2];
    race(sizes, timings);
    for (int i = 0; i < 2; i++) {
        FaultInjector injector = {.allocations_left = ENDLESS, .polls_left = ENDLESS};
        Budget counted = injector_budget(&injector);
        solve_monkey_on(&trees[i], &counted);
        printf("%s_%d_seconds %g\n", name, trees[i].node_count, timings[i].seconds);
        printf("%s_%d_bytes %zu\n", name, trees[i].node_count, injector.peak_bytes);
    }
}

static bool measure_parse(void) {
    enum {
        CHUNK = 1 << 16
    };
    Text body = text_create(&BUDGET_UNLIMITED);
    static char chunk[CHUNK];
    for (size_t length = 0; (length = fread(chunk, 1, CHUNK, stdin)) > 0;) {
        text_add_bytes(&body, chunk, length);
    }
    Micros start = clock_now();
    json_t *root = json_loadb(body.chars.items, body.chars.count, 0, NULL);
    printf("%g\n", (double)(clock_now() - start) / SECOND);
    return root != NULL;
}

static int32_t solve_hunters(const void *puzzle) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    HuntersAnswer answer;
    SolveStatus status = hunters_solve(puzzle, &arena, &answer);
    arena_release(&arena);
    return status == SOLVE_DONE ? answer.round_count : NONE;
}

static int32_t search_hunters(const void *puzzle) {
    int32_t rounds = 0;
    for (int32_t hunters = 1; rounds == 0; hunters++) {
        rounds = textbook_hunters(puzzle, hunters);
    }
    return rounds;
}

static void measure_grid(Arena *arena) {
    HuntersPuzzle grid = {
        .graph = family_grid(5, 5, arena), .start = bits_only(25) - 1, .shortest = true};
    compare("hunters", solve_hunters, search_hunters, (Workload){&grid, 0, 1});
}

static bool names(const char *family, const char *name) {
    return strncmp(family, name, strlen(name)) == 0;
}

/* dens-STAGES, broom, thicket, or SHAPE-PERCENT such as binary-20. */
static SheepPuzzle sheep_of(const char *family, int32_t size, uint64_t seed, Arena *arena) {
    static const char *const SHAPES[] = {[SHAPE_RANDOM] = "random",
                                         [SHAPE_BINARY] = "binary",
                                         [SHAPE_DEEP] = "deep",
                                         [SHAPE_CHAINS] = "chains"};
    const char *dash = strchr(family, '-');
    if (dash == NULL) {
        return names(family, "broom") ? family_broom(size, seed, arena)
                                      : family_thicket(size, seed, arena);
    }
    int32_t number = (int32_t)strtol(dash + 1, NULL, 10);
    for (Shape shape = SHAPE_RANDOM; shape <= SHAPE_CHAINS; shape++) {
        if (names(family, SHAPES[shape])) {
            return family_pasture(shape, number, size, seed, arena);
        }
    }
    return family_dens(number, size, seed, arena);
}

/* GAME_KINDS if the family is not the mafia's. */
static GameKind game_kind_of(const char *family) {
    static const struct {
        const char *name;
        GameKind kind;
    } KINDS[] = {{"suspect", GAME_SUSPECT},
                 {"equal-rows", GAME_EQUAL_ROWS},
                 {"outliers", GAME_OUTLIERS},
                 {"huge-row", GAME_HUGE_ROW},
                 {"steady", GAME_STEADY}};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        if (names(family, KINDS[i].name)) {
            return KINDS[i].kind;
        }
    }
    return GAME_KINDS;
}

static void print_body(const char *family, int32_t size, uint64_t seed, Arena *arena) {
    Text body = text_create(&BUDGET_UNLIMITED);
    Writer json = {.text = &body};
    GameKind kind = game_kind_of(family);
    writer_object(&json, NULL);
    if (names(family, "lobster")) {
        bodies_monkey(family_tree(SHAPE_LOBSTER, size, seed, arena), &json);
    } else if (kind != GAME_KINDS) {
        static MafiaGame game;
        family_game(kind, size, seed, &game);
        bodies_mafia(&game, &json);
    } else {
        SheepPuzzle puzzle = sheep_of(family, size, seed, arena);
        bodies_sheep(&puzzle, &json);
    }
    writer_end(&json);
    fwrite(body.chars.items, 1, body.chars.count, stdout);
    text_release(&body);
}

int main(int argc, char **argv) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    if (argc == 2) {
        return measure_parse() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (argc == 4) {
        print_body(argv[1], (int32_t)strtol(argv[2], NULL, 10), strtoull(argv[3], NULL, 10),
                   &arena);
    } else {
        static MemoryPool pool;
        memory_pool_init(&pool, 1024);
        account.pool = &pool;
        measure_contest_sizes(&arena);
        measure_slow_games();
        measure_grid(&arena);
        measure_growth("lobster", SHAPE_LOBSTER, &arena);
        measure_growth("path", SHAPE_PATH, &arena);
    }
    arena_release(&arena);
    return EXIT_SUCCESS;
}
