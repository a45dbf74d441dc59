/* The hunters' entry in the table of puzzles. */
#include "solvers/hunters/hunters.h"
#include "server/api/puzzles/graph_input.h"

#include <stdio.h>

typedef struct {
    HuntersPuzzle puzzle;
    Bits *rounds;
    int32_t round_count;
    HuntersAnswer answer;
    char question[32];
} Instance;

static bool read_nodes(Call *call, const json_t *list, Place place, int32_t node_count,
                       Bits *nodes) {
    int32_t length = 0;
    *nodes = 0;
    if (!read_length(call, list, place, &length)) {
        return false;
    }
    for (int32_t i = 0; i < length; i++) {
        int32_t node = 0;
        if (!read_integer(call, json_array_get(list, (size_t)i), place_within(place, i), &node)) {
            return false;
        }
        if (node < 0 || node >= node_count) {
            return graph_input_refuse_node(call, place_within(place, i), node_count);
        }
        *nodes |= bits_only(node);
    }
    return true;
}

static bool read_start(Call *call, const json_t *object, HuntersPuzzle *puzzle) {
    return read_nodes(call, json_object_get(object, "start"), place_of("start"),
                      puzzle->graph.node_count, &puzzle->start) &&
           (puzzle->start != 0 ||
            refuse_invalid(call, place_of("start"), "is empty. Give a node, or leave it out."));
}

static bool read_hunters(Call *call, const json_t *object, int32_t *hunters) {
    if (!field_integer(call, object, "hunters", hunters)) {
        return false;
    }
    if (*hunters < 1) {
        return refuse_invalid(call, place_of("hunters"),
                              "must be at least 1. Leave it out to get the fewest that will do.");
    }
    return *hunters <= HUNTERS_MAX_NODES ||
           refuse_excess(call, place_of("hunters"), HUNTERS_MAX_NODES,
                         "is past the fixed limit of %d. Use fewer.", HUNTERS_MAX_NODES);
}

static bool read_json(Call *call, const json_t *object, void *instance) {
    HuntersPuzzle *puzzle = &((Instance *)instance)->puzzle;
    int32_t *node_count = &puzzle->graph.node_count;
    if (!field_integer(call, object, "n", node_count) ||
        !graph_input_fixed_count(call, "n", *node_count, HUNTERS_MAX_NODES, "hunters") ||
        !graph_input_count(call, "n", *node_count)) {
        return false;
    }
    puzzle->start = bits_below(*node_count);
    puzzle->hunters = HUNTERS_FEWEST;
    puzzle->shortest = true;
    return graph_input_read_edges(call, object, &puzzle->graph) &&
           (!field_is_given(object, "hunters") || read_hunters(call, object, &puzzle->hunters)) &&
           (!field_is_given(object, "start") || read_start(call, object, puzzle)) &&
           (!field_is_given(object, "directed") ||
            field_bool(call, object, "directed", &puzzle->directed)) &&
           (!field_is_given(object, "shortest") ||
            field_bool(call, object, "shortest", &puzzle->shortest));
}

static bool read_plan(Call *call, const json_t *object, void *instance) {
    Instance *hunt = instance;
    const HuntersPuzzle *puzzle = &hunt->puzzle;
    if (!field_length(call, object, "rounds", &hunt->round_count) ||
        !graph_input_turns(call, "rounds", puzzle->graph.node_count, hunt->round_count)) {
        return false;
    }
    hunt->rounds = ARENA_NEW(&call->arena, Bits, hunt->round_count);
    if (hunt->rounds == NULL) {
        return call_out_of_memory(call);
    }
    for (int32_t i = 0; i < hunt->round_count; i++) {
        const json_t *round = json_array_get(json_object_get(object, "rounds"), (size_t)i);
        Place place = {"rounds", i, NONE};
        if (!read_nodes(call, round, place, puzzle->graph.node_count, &hunt->rounds[i])) {
            return false;
        }
        if (puzzle->hunters != HUNTERS_FEWEST && json_array_size(round) > (size_t)puzzle->hunters) {
            return refuse_invalid(call, place,
                                  "has %zu shots, but \"hunters\" allows %d. Remove some.",
                                  json_array_size(round), puzzle->hunters);
        }
    }
    return true;
}

static bool check(Call *call, void *instance) {
    EdgeList graph = ((Instance *)instance)->puzzle.graph;
    for (int32_t i = 0; i < 2 * graph.edge_count; i++) {
        int32_t node = graph.edges[i / 2].ends[i % 2];
        if (node < 0 || node >= graph.node_count) {
            return graph_input_refuse_node(call, place_at("edges", i / 2, i % 2), graph.node_count);
        }
    }
    return true;
}

static void write_rounds(const void *instance, Writer *json) {
    const HuntersAnswer *answer = &((const Instance *)instance)->answer;
    writer_array(json, "rounds");
    for (int32_t i = 0; i < answer->round_count; i++) {
        writer_bits(json, NULL, answer->rounds[i]);
    }
    writer_end(json);
}

static bool solve(Call *call, void *instance) {
    Instance *hunt = instance;
    const HuntersAnswer *answer = &hunt->answer;
    SolveStatus status = hunters_solve(&hunt->puzzle, &call->arena, &hunt->answer);
    int32_t reached = answer->hunters_are_open ? answer->hunters : answer->round_count;
    snprintf(hunt->question, sizeof hunt->question, "%d %s", answer->hunters,
             answer->hunters == 1 ? "hunter suffices" : "hunters suffice");
    return call_proven(call, status,
                       &(Progress){.unit = answer->hunters_are_open ? "hunters" : "rounds",
                                   .names_unit = true,
                                   .lower_bound = answer->lower_bound,
                                   .upper_bound = answer->possible ? reached : NONE,
                                   .question = answer->hunters_are_open ? NULL : hunt->question,
                                   .plan_reaches = reached,
                                   .write_plan = write_rounds,
                                   .instance = instance});
}

static SolveStatus confirm(const void *instance, Arena *arena) {
    const Instance *hunt = instance;
    const HuntersAnswer *answer = &hunt->answer;
    if (!answer->possible) {
        return SOLVE_DONE;
    }
    for (int32_t i = 0; i < answer->round_count; i++) {
        if (bits_count(answer->rounds[i]) > answer->hunters) {
            return SOLVE_INVALID;
        }
    }
    HuntersReplay played;
    SolveStatus status =
        hunters_replay(&hunt->puzzle, answer->rounds, answer->round_count, arena, &played);
    return status != SOLVE_DONE || played.caught ? status : SOLVE_INVALID;
}

static void write_answer(const void *instance, Writer *json) {
    const Instance *hunt = instance;
    writer_bool(json, "possible", hunt->answer.possible);
    writer_integer(json, "hunters", hunt->answer.hunters);
    if (hunt->answer.possible && hunt->puzzle.shortest) {
        writer_integer(json, "min_rounds", hunt->answer.round_count);
    }
    if (hunt->answer.possible) {
        write_rounds(instance, json);
    }
}

static bool replay(Call *call, const void *instance, Writer *json) {
    const Instance *hunt = instance;
    HuntersReplay played;
    if (!call_finished(call, hunters_replay(&hunt->puzzle, hunt->rounds, hunt->round_count,
                                            &call->arena, &played))) {
        return false;
    }
    writer_bool(json, "caught", played.caught);
    writer_array(json, "steps");
    for (int32_t i = 0; i < hunt->round_count; i++) {
        writer_object(json, NULL);
        writer_bits(json, "shots", hunt->rounds[i]);
        writer_bits(json, "positions", played.positions[i]);
        writer_end(json);
    }
    writer_end(json);
    if (!played.caught) {
        writer_integers(json, "escape", played.escape, hunt->round_count);
    }
    return true;
}

const Puzzle HUNTERS_PUZZLE = {
    .name = "hunters",
    .instance_bytes = sizeof(Instance),
    .fields = (const char *const[]){"n", "edges", NULL},
    .optional_fields = (const char *const[]){"hunters", "start", "directed", "shortest", NULL},
    .plan_field = "rounds",
    .read_json = read_json,
    .check = check,
    .solve = solve,
    .confirm = confirm,
    .write_answer = write_answer,
    .read_plan = read_plan,
    .replay = replay,
};
