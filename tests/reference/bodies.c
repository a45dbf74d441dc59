#include "tests/reference/bodies.h"

#include "solvers/monkey/monkey.h"

#include <stdlib.h>

typedef struct {
    const Verb *verb;
    int32_t size;
    uint64_t seed;
    Arena arena;
    Text *text;
    Writer json;
} BodyOrder;

static bool wants_text(const BodyOrder *order) {
    return order->verb == &JUDGE_VERB || order->verb == &PARSE_VERB;
}

/* A replay gets the plan, mostly whole. A review gets part of it, and perhaps a move at random. */
static void write_plan(BodyOrder *order, const char *field, Plan best, int32_t least) {
    Dice dice = {order->seed};
    if (order->verb == &SOLVE_VERB) {
        return;
    }
    bool reviewed = order->verb == &REVIEW_VERB;
    int32_t length = reviewed ? dice_roll(&dice, 0, best.length)
                              : max32(least, best.length - dice_one_in(&dice, 4));
    writer_array(&order->json, field);
    for (int32_t i = 0; i < length; i++) {
        writer_integer(&order->json, NULL, best.moves[i]);
    }
    while (reviewed && !dice_one_in(&dice, 3)) {
        writer_integer(&order->json, NULL, dice_roll(&dice, 0, order->size));
    }
    writer_end(&order->json);
}

static void write_edges(EdgeList graph, Writer *json) {
    writer_array(json, "edges");
    for (int32_t i = 0; i < graph.edge_count; i++) {
        writer_integers(json, NULL, graph.edges[i].ends, 2);
    }
    writer_end(json);
}

static void write_edge_lines(EdgeList graph, Text *text) {
    for (int32_t i = 0; i < graph.edge_count; i++) {
        text_add_line(text, graph.edges[i].ends, 2);
    }
}

void bodies_monkey(EdgeList graph, Writer *json) {
    writer_integer(json, "n", graph.node_count);
    write_edges(graph, json);
}

void bodies_mafia(const MafiaGame *game, Writer *json) {
    writer_integer(json, "mafia", game->mafia);
    writer_integers(json, "guilt", game->guilt, game->player_count);
    writer_array(json, "reactions");
    for (int32_t row = 0; row < game->player_count; row++) {
        writer_integers(json, NULL, game->reactions[row], game->player_count);
    }
    writer_end(json);
}

void bodies_sheep(const SheepPuzzle *puzzle, Writer *json) {
    writer_integers(json, "info", puzzle->animals, puzzle->tree.given.node_count);
    write_edges(puzzle->tree.given, json);
}

static void write_monkey(BodyOrder *order) {
    EdgeList tree = family_tree(order->seed % 2 == 0 ? SHAPE_LOBSTER : SHAPE_BINARY, order->size,
                                order->seed, &order->arena);
    if (wants_text(order)) {
        text_add_format(order->text, "%d %d\n", tree.node_count, tree.edge_count);
        write_edge_lines(tree, order->text);
        text_add(order->text, order->seed % 3 == 0 ? "3 3\n0 1\n1 2\n2 0\n" : "");
        return;
    }
    bodies_monkey(tree, &order->json);
    Graph graph = family_graph(tree, &order->arena);
    MonkeyAnswer answer;
    if (monkey_solve(&graph, &order->arena, &answer) == SOLVE_DONE) {
        write_plan(order, "shots", (Plan){answer.shots, answer.shot_count}, 0);
    }
}

static void write_mafia(BodyOrder *order) {
    MafiaGame game;
    family_game((GameKind)(order->seed % GAME_KINDS), order->size, order->seed, &game);
    if (wants_text(order)) {
        text_add_line(order->text, &game.player_count, 1);
        text_add_line(order->text, game.guilt, order->size);
        for (int32_t row = 0; row < order->size; row++) {
            text_add_line(order->text, game.reactions[row], order->size);
        }
        text_add_line(order->text, &game.mafia, 1);
        return;
    }
    bodies_mafia(&game, &order->json);
    MafiaAnswer answer;
    if (mafia_solve(&game, &BUDGET_UNLIMITED, &answer) == SOLVE_DONE) {
        write_plan(order, "kills", (Plan){answer.kills, answer.nights}, 0);
    }
}

static void write_sheep_as_code(const SheepPuzzle *puzzle, const char *pair, Text *text) {
    EdgeList tree = puzzle->tree.given;
    text_add_format(text, "int[] info1 = f(x2, %c", pair[0]);
    for (int32_t node = 0; node < tree.node_count; node++) {
        text_add_format(text, "%d, ", puzzle->animals[node]);
    }
    text_add_format(text, "%c);\nedges = %c", pair[1], pair[0]);
    for (int32_t i = 0; i < tree.edge_count; i++) {
        text_add_format(text, "%c%d,%d%c,\n", pair[0], tree.edges[i].ends[0], tree.edges[i].ends[1],
                        pair[1]);
    }
    text_add_format(text, "%c\t5 solution(info1, edges)\n", pair[1]);
}

static void write_sheep(BodyOrder *order) {
    SheepPuzzle puzzle = family_mixed_pasture(order->size, order->seed, &order->arena);
    if (wants_text(order) && order->seed % 3 != 0) {
        write_sheep_as_code(&puzzle, &"[]{}()"[order->seed / 3 % 3 * 2], order -> text);
    } else if (wants_text(order)) {
        text_add_line(order->text, &order->size, 1);
        text_add_line(order->text, puzzle.animals, order->size);
        write_edge_lines(puzzle.tree.given, order->text);
    } else {
        bodies_sheep(&puzzle, &order->json);
        SheepAnswer answer;
        if (sheep_solve(&puzzle, &order->arena, &answer) == SOLVE_DONE) {
            write_plan(order, "order", (Plan){answer.order, answer.order_length}, 1);
        }
    }
}

static void write_hunters(BodyOrder *order) {
    HuntersPuzzle puzzle = family_hunt(order->size, order->seed, &order->arena);
    Writer *json = &order->json;
    bodies_monkey(puzzle.graph, json);
    writer_bits(json, "start", puzzle.start);
    writer_bool(json, "directed", puzzle.directed);
    writer_bool(json, "shortest", puzzle.shortest);
    if (puzzle.hunters != HUNTERS_FEWEST) {
        writer_integer(json, "hunters", puzzle.hunters);
    }
    HuntersAnswer answer;
    if (order->verb == &REPLAY_VERB &&
        hunters_solve(&puzzle, &order->arena, &answer) == SOLVE_DONE) {
        writer_array(json, "rounds");
        for (int32_t round = order->seed % 3 == 0; round < answer.round_count; round++) {
            writer_bits(json, NULL, answer.rounds[round]);
        }
        writer_end(json);
    }
}

typedef struct {
    const char *puzzle;
    int32_t largest;
    void (*write)(BodyOrder *order);
} Author;

static const Author *author_of(const Puzzle *puzzle) {
    static const Author AUTHORS[] = {{"monkey", 120, write_monkey},
                                     {"mafia", 20, write_mafia},
                                     {"sheep", 120, write_sheep},
                                     {"hunters", 18, write_hunters}};
    for (size_t i = 0; i < sizeof AUTHORS / sizeof *AUTHORS; i++) {
        if (strcmp(AUTHORS[i].puzzle, puzzle->name) == 0) {
            return &AUTHORS[i];
        }
    }
    abort();
}

int32_t bodies_largest(const Puzzle *puzzle) {
    return author_of(puzzle)->largest;
}

void bodies_write(const Route *route, int32_t size, uint64_t seed, Text *text) {
    BodyOrder order = {route->verb, size,          seed, {.budget = &BUDGET_UNLIMITED},
                       text,        {.text = text}};
    const Author *author = author_of(route->puzzle);
    if (wants_text(&order)) {
        for (uint64_t cases = 1 + seed % 2; cases > 0; cases--) {
            author->write(&order);
        }
        text_add(text, route->puzzle->text->closing != NULL ? route->puzzle->text->closing : "");
    } else if (verb_takes_body(route->verb)) {
        writer_object(&order.json, NULL);
        author->write(&order);
        writer_end(&order.json);
    }
    arena_release(&order.arena);
}

void bodies_open_call(const Route *route, Span body, const Budget *budget, Call *call) {
    static const Limits LIMITS = {.time_limit_ms = 5000, .max_nodes = 100000, .max_memory_mb = 512};
    static const Wording WORDING = {"body",   "Send one.", "Keep the line ends.",
                                    "Use @.", "",          false};
    static const Api API = {.limits = &LIMITS, .wording = &WORDING};
    static const bool ALONE = false;
    call_open(call, &API, budget, &ALONE);
    call->route = route;
    call->body = body;
    call->arguments.moves = true;
    call->arguments.size = 4;
}

void bodies_call(const Route *route, const void *body, size_t length, const Budget *budget,
                 Call *call) {
    const char *start = length > 0 ? body : "";
    bodies_open_call(route, (Span){start, start + length}, budget, call);
    if (!call_run(call)) {
        abort();
    }
}
