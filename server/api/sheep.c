/* POST /sheep and /sheep/replay. */
#include "solvers/sheep/sheep.h"
#include "server/api/document.h"
#include "server/api/graph_input.h"
#include "server/api/limits.h"
#include "server/api/routes.h"

typedef struct {
    EdgeList given;
    Integers animals;
    Integers order;
} Input;

static bool read_puzzle(Call *call, const json_t *object, void *into) {
    Input *input = into;
    return field_length(call, object, "info", &input->given.node_count) &&
           graph_input_admit(call, "info", input->given.node_count) &&
           field_integers(call, object, "info", &input->animals) &&
           graph_input_read_edges(call, object, &input->given);
}

static bool read_puzzle_and_order(Call *call, const json_t *object, void *into) {
    return read_puzzle(call, object, into) &&
           field_integers(call, object, "order", &((Input *)into)->order);
}

static bool build_puzzle(Call *call, const Input *input, SheepPuzzle *puzzle) {
    puzzle->animals = input->animals.items;
    if (!graph_input_build(call, input->given, &puzzle->tree)) {
        return false;
    }
    SheepFault fault = sheep_check(puzzle);
    switch (fault.kind) {
    case SHEEP_SOUND:
        return true;
    case SHEEP_NO_SUCH_ANIMAL:
        return refuse_invalid(&call->problem, (Place){"info", fault.node, NONE},
                              "must be 0 for a sheep or 1 for a wolf.");
    case SHEEP_WOLF_AT_START:
        return refuse_invalid(&call->problem, (Place){"info", 0, NONE},
                              "is a wolf, but the root, node 0, must hold a sheep. Make it 0.");
    default:
        return refuse_invalid(
            &call->problem, (Place){"edges", puzzle->tree.cycle_edge, NONE},
            "closes a cycle, but the edges must form a tree. Remove an edge of the cycle.");
    }
}

bool handle_sheep(Call *call) {
    static const char *const FIELDS[] = {"info", "edges", NULL};
    Input input;
    SheepPuzzle puzzle;
    if (!document_read(call, FIELDS, read_puzzle, &input) || !build_puzzle(call, &input, &puzzle) ||
        !call_admit(call, input.given.node_count <= SMALL_PASTURE_NODES)) {
        return false;
    }
    SheepAnswer answer;
    SolveStatus status = sheep_solve(&puzzle, &call->arena, &answer);
    Progress progress = {answer.sheep, answer.upper_bound, "order", answer.order,
                         answer.order_length};
    if (!call_proven(call, status, "sheep", progress)) {
        return false;
    }
    text_add_integer(&call->text, "{\"max_sheep\":", answer.sheep);
    text_add_list(&call->text, ",\"order\":", answer.order, answer.order_length);
    text_add(&call->text, "}\n");
    return true;
}

static bool refuse_visit(Call *call, const Input *input, const SheepReplay *replay) {
    Place visit = {"order", input->order.count > 0 ? replay->step_count : NONE, NONE};
    switch (replay->outcome) {
    case SHEEP_WRONG_START:
        return refuse_invalid(&call->problem, visit,
                              "does not start the walk at the root. Put node 0 first.");
    case SHEEP_NO_SUCH_NODE:
        return graph_input_refuse_node(call, visit, input->given.node_count);
    case SHEEP_VISITED_TWICE:
        return refuse_invalid(&call->problem, visit, "repeats node %d. List first visits only.",
                              input->order.items[visit.row]);
    default:
        return refuse_invalid(
            &call->problem, visit,
            "is node %d, which is not next to a visited node. Visit the nodes on the way first.",
            input->order.items[visit.row]);
    }
}

static void write_replay(const SheepReplay *replay, Text *text) {
    text_add_format(text, "{\"outcome\":\"%s\",\"steps\":[",
                    replay->outcome == SHEEP_SAFE ? "safe" : "eaten");
    for (int32_t i = 0; i < replay->step_count; i++) {
        text_add(text, comma_before(i));
        text_add_integer(text, "{\"node\":", replay->steps[i].node);
        text_add_integer(text, ",\"sheep\":", replay->steps[i].sheep);
        text_add_integer(text, ",\"wolves\":", replay->steps[i].wolves);
        text_add(text, "}");
    }
    text_add(text, "]}\n");
}

bool handle_sheep_replay(Call *call) {
    static const char *const FIELDS[] = {"info", "edges", "order", NULL};
    Input input;
    SheepPuzzle puzzle;
    if (!document_read(call, FIELDS, read_puzzle_and_order, &input) ||
        !build_puzzle(call, &input, &puzzle)) {
        return false;
    }
    SheepReplay replay;
    SolveStatus status =
        sheep_replay(&puzzle, input.order.items, input.order.count, &call->arena, &replay);
    if (status == SOLVE_INVALID) {
        return refuse_visit(call, &input, &replay);
    }
    if (!call_finished(call, status)) {
        return false;
    }
    write_replay(&replay, &call->text);
    return true;
}
