/* The graph of a monkey or sheep puzzle, by whichever route it came. */
#ifndef PUZZLED_SERVER_API_GRAPH_INPUT_H
#define PUZZLED_SERVER_API_GRAPH_INPUT_H

#include "server/api/fields.h"
#include "solvers/graph.h"

/* Checks the number of nodes, which `field` gave. */
MUST_USE bool graph_input_admit(Call *call, const char *field, int32_t node_count);

/* Reads the field "edges" into `given`. */
MUST_USE bool graph_input_read_edges(Call *call, const json_t *object, EdgeList *given);

/* `given` has an admitted number of nodes. */
MUST_USE bool graph_input_build(Call *call, EdgeList given, Graph *graph);

bool graph_input_refuse_node(Call *call, Place place, int32_t node_count);

#endif
