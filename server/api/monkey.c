/* POST /monkey, /monkey/replay and /monkey/judge. */
#include "solvers/monkey/monkey.h"
#include "server/api/document.h"
#include "server/api/graph_input.h"
#include "server/api/limits.h"
#include "server/api/routes.h"
#include "server/api/scanner.h"

typedef struct {
    EdgeList given;
    Integers shots;
} Input;

static bool read_puzzle(Call *call, const json_t *object, void *into) {
    EdgeList *given = &((Input *)into)->given;
    return field_integer(call, object, "n", &given->node_count) &&
           graph_input_admit(call, "n", given->node_count) &&
           graph_input_read_edges(call, object, given);
}

static bool read_puzzle_and_shots(Call *call, const json_t *object, void *into) {
    return read_puzzle(call, object, into) &&
           field_integers(call, object, "shots", &((Input *)into)->shots);
}

static bool solve(Call *call, EdgeList given, MonkeyAnswer *answer) {
    Graph graph;
    return graph_input_build(call, given, &graph) &&
           call_finished(call, monkey_solve(&graph, &call->arena, answer));
}

bool handle_monkey(Call *call) {
    static const char *const FIELDS[] = {"n", "edges", NULL};
    Input input;
    MonkeyAnswer answer;
    if (!document_read(call, FIELDS, read_puzzle, &input) || !solve(call, input.given, &answer)) {
        return false;
    }
    Text *text = &call->text;
    if (answer.verdict == MONKEY_CAUGHT) {
        text_add_integer(text, "{\"possible\":true,\"min_shots\":", answer.shot_count);
        text_add_list(text, ",\"shots\":", answer.shots, answer.shot_count);
        text_add(text, "}\n");
        return true;
    }
    text_add_format(text, "{\"possible\":false,\"obstacle\":{\"kind\":\"%s\",\"edges\":[",
                    answer.verdict == MONKEY_HAS_CYCLE ? "cycle" : "spider");
    for (int32_t i = 0; i < answer.obstacle_edge_count; i++) {
        text_add_list(text, comma_before(i), answer.obstacle[i].ends, 2);
    }
    text_add(text, "]}}\n");
    return true;
}

static void write_replay(const Input *input, const MonkeyReplay *replay, Text *text) {
    text_add_format(text, "{\"caught\":%s,\"steps\":[", json_truth(replay->caught));
    const bool *possible = replay->positions;
    for (int32_t turn = 0; turn < input->shots.count; turn++) {
        text_add(text, comma_before(turn));
        text_add_integer(text, "{\"shot\":", input->shots.items[turn]);
        text_add(text, ",\"positions\":[");
        for (int32_t node = 0, written = 0; node < input->given.node_count; node++) {
            if (*possible++) {
                text_add_integer(text, comma_before(written++), node);
            }
        }
        text_add(text, "]}");
    }
    text_add(text, "]");
    if (!replay->caught) {
        text_add_list(text, ",\"escape\":", replay->escape, input->shots.count);
    }
    text_add(text, "}\n");
}

static bool admit_replay(Call *call, const Input *input) {
    int64_t nodes = input->given.node_count;
    if (nodes * input->shots.count > MAX_REPLAY_POSITIONS) {
        return refuse_excess(&call->problem, place_of("shots"), MAX_REPLAY_POSITIONS,
                             "is too long to replay: nodes times shots has a fixed limit of %d. "
                             "Send at most %d shots for this graph.",
                             MAX_REPLAY_POSITIONS, MAX_REPLAY_POSITIONS / input->given.node_count);
    }
    return call_admit(call,
                      (nodes + input->given.edge_count) * input->shots.count <= SMALL_REPLAY_STEPS);
}

bool handle_monkey_replay(Call *call) {
    static const char *const FIELDS[] = {"n", "edges", "shots", NULL};
    Input input;
    Graph graph;
    if (!document_read(call, FIELDS, read_puzzle_and_shots, &input) ||
        !admit_replay(call, &input) || !graph_input_build(call, input.given, &graph)) {
        return false;
    }
    MonkeyReplay replay;
    SolveStatus status =
        monkey_replay(&graph, input.shots.items, input.shots.count, &call->arena, &replay);
    if (status == SOLVE_INVALID) {
        return graph_input_refuse_node(call, (Place){"shots", replay.illegal_shot, NONE},
                                       input.given.node_count);
    }
    if (!call_finished(call, status)) {
        return false;
    }
    write_replay(&input, &replay, &call->text);
    return true;
}

static bool scan_edges(Scanner *scanner, EdgeList *given) {
    Call *call = scanner->call;
    if (given->edge_count < 0) {
        return refuse_invalid(&call->problem, place_of("edges"), "cannot have a negative count.");
    }
    /* The count alone must not claim memory: text this short ends before it overruns the room. */
    int64_t most = min64(given->edge_count, (scanner->text.end - scanner->at) / 2 + 1);
    Edge *edges = ARENA_NEW(&call->arena, Edge, most);
    if (edges == NULL) {
        return call_out_of_memory(call);
    }
    given->edges = edges;
    for (int32_t i = 0; i < given->edge_count; i++) {
        if (!scanner_read(scanner, "an end of an edge", 2, edges[i].ends)) {
            return false;
        }
    }
    return true;
}

static bool judge_case(Scanner *scanner, EdgeList given) {
    Call *call = scanner->call;
    MonkeyAnswer answer;
    if (!graph_input_admit(call, "n", given.node_count) || !scan_edges(scanner, &given) ||
        !solve(call, given, &answer)) {
        return false;
    }
    if (answer.verdict != MONKEY_CAUGHT) {
        text_add(&call->text, "Impossible\n");
        return true;
    }
    text_add_integer(&call->text, "", answer.shot_count);
    for (int32_t i = 0; i < answer.shot_count; i++) {
        text_add_integer(&call->text, i == 0 ? ": " : " ", answer.shots[i]);
    }
    text_add(&call->text, "\n");
    return true;
}

/* A case is n, m, then the pairs. */
static int64_t words_before(Place place) {
    return place.row == NONE ? 0 : 2 + 2 * (int64_t)place.row + max32(place.column, 0);
}

bool handle_monkey_judge(Call *call) {
    Scanner scanner;
    if (!scanner_open(call, &scanner)) {
        return false;
    }
    do {
        Scanner case_start = scanner;
        EdgeList given;
        if (!scanner_read(&scanner, "the number of nodes", 1, &given.node_count) ||
            !scanner_read(&scanner, "the number of edges", 1, &given.edge_count)) {
            return false;
        }
        if (given.node_count == 0 && given.edge_count == 0) {
            return scanner_finish(&scanner, "the closing \"0 0\"");
        }
        if (!judge_case(&scanner, given)) {
            return scanner_blame(case_start, words_before(call->problem.place));
        }
        arena_release(&call->arena);
    } while (!scanner_at_end(&scanner));
    return true;
}
