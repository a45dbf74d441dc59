#include "tests/reference/bodies.h"

#include "solvers/monkey/monkey.h"
#include "tests/reference/families.h"

#include <stdlib.h>

static void write_edges(EdgeList graph, Text *text) {
    text_add(text, ",\"edges\":[");
    for (int32_t i = 0; i < graph.edge_count; i++) {
        text_add_list(text, comma_before(i), graph.edges[i].ends, 2);
    }
    text_add(text, "]");
}

static void write_words(const int32_t *values, int32_t count, Text *text) {
    for (int32_t i = 0; i < count; i++) {
        text_add_integer(text, i == 0 ? "" : " ", values[i]);
    }
    text_add(text, "\n");
}

void bodies_open_monkey(EdgeList graph, Text *text) {
    text_add_integer(text, "{\"n\":", graph.node_count);
    write_edges(graph, text);
}

void bodies_open_mafia(const MafiaGame *game, Text *text) {
    text_add_integer(text, "{\"mafia\":", game->mafia);
    text_add_list(text, ",\"guilt\":", game->guilt, game->player_count);
    for (int32_t row = 0; row < game->player_count; row++) {
        text_add_list(text, row == 0 ? ",\"reactions\":[" : ",", game->reactions[row],
                      game->player_count);
    }
    text_add(text, "]");
}

void bodies_open_sheep(const SheepPuzzle *puzzle, Text *text) {
    text_add_list(text, "{\"info\":", puzzle->animals, puzzle->tree.given.node_count);
    write_edges(puzzle->tree.given, text);
}

static void write_monkey(const char *path, int32_t size, uint64_t seed, Arena *arena, Text *text) {
    EdgeList tree = family_tree(seed % 2 == 0 ? SHAPE_LOBSTER : SHAPE_BINARY, size, seed, arena);
    if (strstr(path, "judge") != NULL) {
        text_add_format(text, "%d %d\n", tree.node_count, tree.edge_count);
        for (int32_t i = 0; i < tree.edge_count; i++) {
            write_words(tree.edges[i].ends, 2, text);
        }
        text_add(text, "3 3\n0 1\n1 2\n2 0\n0 0\n");
        return;
    }
    bodies_open_monkey(tree, text);
    Graph graph = family_graph(tree, arena);
    MonkeyAnswer answer;
    if (strstr(path, "replay") != NULL && monkey_solve(&graph, arena, &answer) == SOLVE_DONE) {
        text_add_list(text, ",\"shots\":", answer.shots,
                      max32(0, answer.shot_count - (seed % 4 == 0)));
    }
    text_add(text, "}");
}

static void write_mafia(const char *path, int32_t size, uint64_t seed, Text *text) {
    MafiaGame game;
    family_game((GameKind)(seed % GAME_KINDS), size, seed, &game);
    if (strstr(path, "judge") != NULL) {
        write_words(&game.player_count, 1, text);
        write_words(game.guilt, size, text);
        for (int32_t row = 0; row < size; row++) {
            write_words(game.reactions[row], size, text);
        }
        write_words(&game.mafia, 1, text);
        return;
    }
    bodies_open_mafia(&game, text);
    MafiaAnswer answer;
    if (strstr(path, "replay") != NULL &&
        mafia_solve(&game, &BUDGET_UNLIMITED, &answer) == SOLVE_DONE) {
        text_add_list(text, ",\"kills\":", answer.kills, answer.nights);
    }
    text_add(text, "}");
}

static void write_sheep(const char *path, int32_t size, uint64_t seed, Arena *arena, Text *text) {
    SheepPuzzle puzzle = family_mixed_pasture(size, seed, arena);
    bodies_open_sheep(&puzzle, text);
    SheepAnswer answer;
    if (strstr(path, "replay") != NULL && sheep_solve(&puzzle, arena, &answer) == SOLVE_DONE) {
        text_add_list(text, ",\"order\":", answer.order, answer.order_length);
    }
    text_add(text, "}");
}

void bodies_write(const char *path, int32_t size, uint64_t seed, Text *text) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    if (strstr(path, "monkey") != NULL) {
        write_monkey(path, size, seed, &arena, text);
    } else if (strstr(path, "mafia") != NULL) {
        write_mafia(path, size, seed, text);
    } else {
        write_sheep(path, size, seed, &arena, text);
    }
    arena_release(&arena);
}

void bodies_call(const Route *route, const void *body, size_t length, const Budget *budget,
                 Call *call) {
    static const Settings SETTINGS = {
        .time_limit_ms = 5000, .max_nodes = 100000, .max_memory_mb = 512};
    static const Api API = {.settings = &SETTINGS};
    static const bool TOO_LARGE = false;
    call_open(call, &API, budget, &TOO_LARGE);
    call->route = route;
    call->path = route->path;
    call->body = length > 0 ? body : "";
    call->body_length = length;
    if (!call_run(call)) {
        abort();
    }
}
