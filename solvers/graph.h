/* A connected undirected graph, checked, with a spanning tree rooted at node 0. */
#pragma once

#include "solvers/arena.h"
#include "solvers/numbers.h"

/* A huge graph misses the cache at every step, so loops prefetch their nodes this far ahead. */
enum {
    GRAPH_LOOK_AHEAD = 16
};

typedef struct {
    int32_t ends[2];
} Edge;

/* A graph as a user gives it. Edges may repeat, in either direction. */
typedef struct {
    int32_t node_count;
    int32_t edge_count;
    const Edge *edges;
} EdgeList;

typedef struct {
    EdgeList given;
    const int32_t *parent;    /* NONE for node 0 */
    const int32_t *bottom_up; /* every node before its parent, so node 0 is last */
    int32_t cycle_edge;       /* the first edge that closes a cycle; NONE in a tree */
} Graph;

typedef struct {
    enum {
        GRAPH_NO_NODES,
        GRAPH_NO_SUCH_NODE, /* at `edge` and `end` */
        GRAPH_SELF_LOOP,    /* at `edge` */
        GRAPH_DISCONNECTED, /* `node` cannot be reached from node 0 */
    } kind;
    int32_t edge;
    int32_t end;
    int32_t node;
} GraphFault;

/* Takes nearly linear time. The graph lives in `arena` and borrows `given.edges`. */
MUST_USE SolveStatus graph_build(EdgeList given, Arena *arena, Graph *graph, GraphFault *fault);
