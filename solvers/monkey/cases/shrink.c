#include "solvers/monkey/specimen.h"

#include <string.h>

static bool is_connected(const MonkeySpecimen *graph) {
    Bits reached = bits_only(0);
    for (int32_t round = 1; round < graph->node_count; round++) {
        reached |= monkey_specimen_jump(graph, reached);
    }
    return reached == bits_below(graph->node_count);
}

/* Hands the edges of `node` to `heir`, or drops them if that is NONE. Later nodes move down. */
static void remove_node(const MonkeySpecimen *graph, int32_t node, int32_t heir,
                        MonkeySpecimen *smaller) {
    *smaller = (MonkeySpecimen){.node_count = graph->node_count - 1};
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        Edge moved = graph->edges[edge];
        for (int end = 0; end < 2; end++) {
            moved.ends[end] = moved.ends[end] == node ? heir : moved.ends[end];
            moved.ends[end] -= moved.ends[end] > node;
        }
        if (moved.ends[0] != NONE && moved.ends[1] != NONE) {
            monkey_specimen_link(smaller, moved.ends[0], moved.ends[1]);
        }
    }
}

/* Two nodes at once keep the parity of a path, which decides the direction of the second sweep. */
static bool contract_twice(const MonkeySpecimen *graph, int32_t first, int32_t second,
                           MonkeySpecimen *smaller) {
    MonkeySpecimen between;
    remove_node(graph, graph->edges[first].ends[0], graph->edges[first].ends[1], &between);
    if (second < first || second >= between.edge_count) {
        return false;
    }
    remove_node(&between, between.edges[second].ends[0], between.edges[second].ends[1], smaller);
    return true;
}

/* The same graph, with each edge and the list of them rising. */
static void sort_edges(const MonkeySpecimen *graph, MonkeySpecimen *sorted) {
    *sorted = (MonkeySpecimen){.node_count = graph->node_count};
    for (int32_t node = 0; node < graph->node_count; node++) {
        for (Bits near = monkey_specimen_jump(graph, bits_only(node)); near != 0;) {
            monkey_specimen_link(sorted, node, bits_pop(&near));
        }
    }
}

Shrinking monkey_shrink(const MonkeySpecimen *specimen, int32_t attempt, MonkeySpecimen *smaller) {
    int32_t nodes = specimen->node_count;
    int32_t edges = specimen->edge_count;
    int32_t paired = edges <= nodes ? edges : 0; /* a dense graph has too many pairs */
    if (attempt_within(&attempt, nodes > 1 ? nodes : 0)) {
        remove_node(specimen, attempt, NONE, smaller);
        return shrinking_if(is_connected(smaller));
    }
    if (attempt_within(&attempt, 2 * edges)) {
        const int32_t *ends = specimen->edges[attempt / 2].ends;
        remove_node(specimen, ends[attempt % 2], ends[1 - attempt % 2], smaller);
        return SHRINK_MADE;
    }
    if (attempt_within(&attempt, edges)) {
        *smaller = *specimen;
        smaller->edges[attempt] = smaller->edges[--smaller->edge_count];
        return shrinking_if(is_connected(smaller));
    }
    if (paired > 0 && attempt_within(&attempt, paired * paired)) {
        return shrinking_if(contract_twice(specimen, attempt / paired, attempt % paired, smaller));
    }
    if (attempt_within(&attempt, 1)) {
        sort_edges(specimen, smaller);
        return shrinking_if(memcmp(smaller->edges, specimen->edges, (size_t)edges * sizeof(Edge)) !=
                            0);
    }
    return SHRINK_EXHAUSTED;
}
