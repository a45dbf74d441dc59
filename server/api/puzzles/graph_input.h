/* The graph of a puzzle, in JSON and in text. */
#pragma once

#include "server/api/puzzle.h"
#include "solvers/graph.h"

/* Checks the number of nodes, which `field` gave, against --max-nodes. */
MUST_USE bool graph_input_count(Call *call, const char *field, int32_t node_count);

/* The same against a limit that no setting raises, for `what`. */
MUST_USE bool graph_input_fixed_count(Call *call, const char *field, int32_t node_count,
                                      int32_t most, const char *what);

/* Reads the field "edges" into `given`. */
MUST_USE bool graph_input_read_edges(Call *call, const json_t *object, EdgeList *given);

/* Reads given->edge_count pairs, as words or as lists. */
MUST_USE bool graph_input_scan_edges(Scanner *scanner, EdgeList *given);

/* `given` has a checked number of nodes. `instead`, unless NULL, takes graphs that this refuses. */
MUST_USE bool graph_input_build(Call *call, EdgeList given, const Puzzle *instead, Graph *graph);

/* Checks that the replay of so many turns, which `field` gave, has a reply of bounded size. */
MUST_USE bool graph_input_turns(Call *call, const char *field, int32_t node_count, int32_t turns);

bool graph_input_refuse_node(Call *call, Place place, int32_t node_count);

void graph_write_edges(const Edge *edges, int32_t count, Writer *json);
void graph_write_lines(EdgeList given, Text *text);
