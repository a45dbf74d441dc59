#include "server/api/puzzles/graph_input.h"

#include "server/api/formats/lists.h"
#include "server/api/routes.h"

#include <inttypes.h>

bool graph_input_count(Call *call, const char *field, int32_t node_count) {
    int64_t most = call->api->limits->max_nodes;
    if (node_count < 1) {
        return refuse_invalid(call, place_of(field), "must give at least one node.");
    }
    return node_count <= most || refuse_excess(call, place_of(field), most,
                                               "gives more nodes than the limit of %" PRId64
                                               ". Send fewer, or raise --max-nodes.",
                                               most);
}

bool graph_input_fixed_count(Call *call, const char *field, int32_t node_count, int32_t most,
                             const char *what) {
    return node_count <= most ||
           refuse_excess(call, place_of(field), most,
                         "gives more nodes than the fixed limit of %d for %s. Send fewer.", most,
                         what);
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
        if (!read_row(call, json_array_get(list, (size_t)i), place_at("edges", i, NONE), 2,
                      "an edge is a pair of nodes, such as [0,1]", edges[i].ends)) {
            return false;
        }
    }
    return true;
}

static bool scan_listed_edge(Scanner *scanner, const EdgeList *given, int32_t index, Edge *edge) {
    const char *start = scanner->rest.start;
    int32_t length = 0;
    return lists_read(scanner, "an edge", 2, edge->ends, &length) &&
           (length == 2 || refuse_malformed(scanner->call, start,
                                            "Expected edge %d of %d, a pair of nodes, but found a "
                                            "list of %d. Check the counts.",
                                            index + 1, given->edge_count, length));
}

bool graph_input_scan_edges(Scanner *scanner, EdgeList *given) {
    Call *call = scanner->call;
    if (given->edge_count < 0) {
        return refuse_invalid(call, place_of("edges"), "cannot have a negative count.");
    }
    Edge *edges =
        ARENA_NEW(&call->arena, Edge, min64(given->edge_count, scanner_most_left(scanner)));
    if (edges == NULL) {
        return call_out_of_memory(call);
    }
    given->edges = edges;
    for (int32_t i = 0; i < given->edge_count; i++) {
        if (!(scanner->in_lists ? scan_listed_edge(scanner, given, i, &edges[i])
                                : scanner_read(scanner, "an end of an edge", 2, edges[i].ends))) {
            return false;
        }
    }
    return true;
}

bool graph_input_refuse_node(Call *call, Place place, int32_t node_count) {
    return refuse_because(call, "no_such_node", place,
                          "is not a node. Numbering starts at 0, so use a number from 0 to %d.",
                          node_count - 1);
}

/* Whether node 0 has no edge and every other node has one, as when the numbering starts at 1. */
static bool lacks_only_zero(Call *call, EdgeList given) {
    bool *linked = ARENA_ZEROED(&call->arena, bool, given.node_count);
    if (linked == NULL) {
        return false;
    }
    for (int32_t i = 0; i < given.edge_count; i++) {
        linked[given.edges[i].ends[0]] = linked[given.edges[i].ends[1]] = true;
    }
    return !linked[0] && memchr(linked + 1, false, (size_t)given.node_count - 1) == NULL;
}

bool graph_input_build(Call *call, EdgeList given, const Puzzle *instead, Graph *graph) {
    GraphFault fault;
    SolveStatus status = graph_build(given, &call->arena, graph, &fault);
    if (status != SOLVE_INVALID || fault.kind == GRAPH_NO_NODES) {
        return call_finished(call, status);
    }
    if (fault.kind == GRAPH_NO_SUCH_NODE) {
        return graph_input_refuse_node(call, place_at("edges", fault.edge, fault.end),
                                       given.node_count);
    }
    if (fault.kind == GRAPH_SELF_LOOP) {
        refuse_because(call, "self_loop", place_at("edges", fault.edge, NONE),
                       "is a self-loop: it joins node %d to itself. Remove it.",
                       given.edges[fault.edge].ends[0]);
    } else {
        refuse_because(
            call, "disconnected", place_of("edges"),
            "leaves the graph disconnected: node %d cannot be reached from node 0. %s", fault.node,
            lacks_only_zero(call, given)
                ? "Only node 0 has no edge. Numbering starts at 0, so if yours starts at "
                  "1, lower each number by one."
                : "Add an edge that connects it.");
        call->problem.node = fault.node;
    }
    const Route *route = route_of(instead, call->route->verb);
    route = route != NULL ? route : route_of(instead, &SOLVE_VERB);
    return route != NULL &&
           problem_add(&call->problem, "For a graph like this, use %s.", route_name(call, route));
}

bool graph_input_turns(Call *call, const char *field, int32_t node_count, int32_t turns) {
    return (int64_t)node_count * turns <= MAX_REPLAY_POSITIONS ||
           refuse_excess(call, place_of(field), MAX_REPLAY_POSITIONS,
                         "is too long to replay: nodes times %s has a fixed limit of %d. "
                         "Send at most %d %s for this graph.",
                         field, MAX_REPLAY_POSITIONS, MAX_REPLAY_POSITIONS / node_count, field);
}

void graph_write_edges(const Edge *edges, int32_t count, Writer *json) {
    writer_array(json, "edges");
    for (int32_t i = 0; i < count; i++) {
        writer_integers(json, NULL, edges[i].ends, 2);
    }
    writer_end(json);
}

void graph_write_lines(EdgeList given, Text *text) {
    for (int32_t i = 0; i < given.edge_count; i++) {
        text_add_line(text, given.edges[i].ends, 2);
    }
}
