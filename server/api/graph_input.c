#include "server/api/graph_input.h"

#include "server/api/limits.h"

#include <inttypes.h>

bool graph_input_admit(Call *call, const char *field, int32_t node_count) {
    int64_t most = call->api->settings->max_nodes;
    if (node_count < 1) {
        return refuse_invalid(&call->problem, place_of(field), "must give at least one node.");
    }
    if (node_count > most) {
        return refuse_excess(&call->problem, place_of(field), most,
                             "gives more nodes than the limit of %" PRId64
                             ". Send fewer, or raise --max-nodes.",
                             most);
    }
    return call_admit(call, node_count <= SMALL_GRAPH_NODES);
}

bool graph_input_read_edges(Call *call, const json_t *object, EdgeList *given) {
    if (!field_length(call, object, "edges", &given->edge_count)) {
        return false;
    }
    Edge *edges = ARENA_NEW(&call->arena, Edge, given->edge_count);
    if (edges == NULL) {
        return call_out_of_memory(call);
    }
    given->edges = edges;
    const json_t *list = json_object_get(object, "edges");
    for (int32_t i = 0; i < given->edge_count; i++) {
        if (!read_row(call, json_array_get(list, (size_t)i), (Place){"edges", i, NONE}, 2,
                      "an edge is a pair of nodes, such as [0,1]", edges[i].ends)) {
            return false;
        }
    }
    return true;
}

bool graph_input_refuse_node(Call *call, Place place, int32_t node_count) {
    return refuse_invalid(&call->problem, place,
                          "is not a node. Numbering starts at 0, so use a number from 0 to %d.",
                          node_count - 1);
}

bool graph_input_build(Call *call, EdgeList given, Graph *graph) {
    GraphFault fault;
    SolveStatus status = graph_build(given, &call->arena, graph, &fault);
    if (status != SOLVE_INVALID) {
        return call_finished(call, status);
    }
    switch (fault.kind) {
    case GRAPH_NO_SUCH_NODE:
        return graph_input_refuse_node(call, (Place){"edges", fault.edge, fault.end},
                                       given.node_count);
    case GRAPH_SELF_LOOP:
        return refuse_invalid(&call->problem, (Place){"edges", fault.edge, NONE},
                              "is a self-loop: it joins node %d to itself. Remove it.",
                              given.edges[fault.edge].ends[0]);
    default:
        return refuse_invalid(
            &call->problem, place_of("edges"),
            "leaves the graph disconnected: node %d cannot be reached from node 0. "
            "Add an edge that connects it.",
            fault.node);
    }
}
