/* Two sweeps along the spine. The argument is in docs/monkey.md. */
#include "solvers/monkey/monkey.h"

#include "solvers/monkey/layers.h"
#include "solvers/monkey/obstacle.h"

#include <string.h>

typedef struct {
    int32_t *nodes; /* from one end to the other */
    int32_t length;
    int32_t highest;    /* the nearest to node 0 */
    int32_t *next_twig; /* by node: a spine node's least twig, or a twig's next greater sibling */
} Spine;

/* Without a spine there are at most two inner nodes: shoot each, then each again in reverse. */
static int32_t hunt_without_spine(const Graph *tree, const Layers *layers, int32_t *shots) {
    if (layers->twig_count == 0) {
        shots[0] = shots[1] = 0;
        return tree->given.node_count;
    }
    int32_t shot_count = 2 * layers->twig_count;
    for (int32_t node = 0, found = 0; found < layers->twig_count; node++) {
        if (layers->of_node[node] == TWIG) {
            shots[found] = shots[shot_count - 1 - found] = node;
            found++;
        }
    }
    return shot_count;
}

/* The spine hangs from its highest node in two arms, and bottom_up meets each from its free end. */
static void line_up(const Graph *tree, const Layers *layers, Spine *spine) {
    int32_t front = 0;
    int32_t back = spine->length;
    int32_t due_in_front = NONE;
    for (int32_t i = 0; front < back; i++) {
        int32_t soon = tree->bottom_up[min32(i + GRAPH_LOOK_AHEAD, tree->given.node_count - 1)];
        __builtin_prefetch(&tree->parent[soon]);
        int32_t node = tree->bottom_up[i];
        if (layers->of_node[node] != SPINE) {
            continue;
        }
        if (front == 0 || node == due_in_front) {
            spine->nodes[front++] = spine->highest = node;
            due_in_front = tree->parent[node];
        } else {
            spine->nodes[--back] = node;
        }
    }
}

static void attach_twigs(const Graph *tree, const Layers *layers, Spine *spine) {
    int32_t highest = spine->highest;
    for (int32_t node = 0; node < tree->given.node_count; node++) {
        spine->next_twig[node] = NONE;
    }
    for (int32_t twig = tree->given.node_count - 1; twig >= 0; twig--) {
        if (layers->of_node[twig] == TWIG) {
            /* Every twig hangs from its spine node, but the one that lies towards the root. */
            int32_t anchor = twig == tree->parent[highest] ? highest : tree->parent[twig];
            spine->next_twig[twig] = spine->next_twig[anchor];
            spine->next_twig[anchor] = twig;
        }
    }
}

/* Writes the sweep with its first and last shot, which the hunt does without. */
static void write_sweep(const Spine *spine, bool forwards, int32_t *shots) {
    ptrdiff_t stride = forwards ? 1 : -1;
    const int32_t *end = forwards ? spine->nodes : spine->nodes + spine->length - 1;
    for (int32_t i = 0; i < spine->length; i++) {
        if (i + 2 * GRAPH_LOOK_AHEAD < spine->length) {
            int32_t first_twig = spine->next_twig[end[stride * (i + GRAPH_LOOK_AHEAD)]];
            __builtin_prefetch(&spine->next_twig[max32(first_twig, 0)]);
            __builtin_prefetch(&spine->next_twig[end[stride * (i + 2 * GRAPH_LOOK_AHEAD)]]);
        }
        int32_t node = end[stride * i];
        *shots++ = node;
        for (int32_t twig = spine->next_twig[node]; twig != NONE; twig = spine->next_twig[twig]) {
            *shots++ = twig;
            *shots++ = node;
        }
    }
}

static SolveStatus hunt_along_spine(const Graph *tree, const Layers *layers, Arena *arena,
                                    MonkeyAnswer *answer) {
    int32_t length = layers->spine_count + 2 * layers->twig_count - 2;
    Spine spine = {
        .nodes = ARENA_NEW(arena, int32_t, layers->spine_count),
        .length = layers->spine_count,
        .next_twig = ARENA_NEW(arena, int32_t, tree->given.node_count),
    };
    int32_t *padded = ARENA_NEW(arena, int32_t, 2 * (size_t)length + 2);
    if (spine.nodes == NULL || spine.next_twig == NULL || padded == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    line_up(tree, layers, &spine);
    attach_twigs(tree, layers, &spine);

    /* A sweep opens on the least twig of its end, so that twig decides which is the smaller. */
    bool forwards =
        spine.next_twig[spine.nodes[0]] < spine.next_twig[spine.nodes[spine.length - 1]];
    int32_t *shots = padded + 1;
    write_sweep(&spine, forwards, padded);
    if (length % 2 == 1) {
        memcpy(shots + length, shots, (size_t)length * sizeof *shots);
    } else {
        /* The second sweep's first shot, which is dropped, lands on the first sweep's last. */
        int32_t last_of_first_sweep = shots[length - 1];
        write_sweep(&spine, !forwards, padded + length);
        shots[length - 1] = last_of_first_sweep;
    }
    *answer = (MonkeyAnswer){.verdict = MONKEY_CAUGHT, .shots = shots, .shot_count = 2 * length};
    return SOLVE_DONE;
}

SolveStatus monkey_solve(const Graph *graph, Arena *arena, MonkeyAnswer *answer) {
    if (budget_should_stop(arena->budget)) {
        return SOLVE_STOPPED;
    }
    if (graph->cycle_edge != NONE) {
        return obstacle_cycle(graph, arena, answer);
    }
    Layers layers;
    if (!layers_find(graph, arena, &layers)) {
        return SOLVE_OUT_OF_MEMORY;
    }
    if (layers.fork != NONE) {
        return obstacle_spider(graph, &layers, arena, answer);
    }
    if (layers.spine_count > 0) {
        return hunt_along_spine(graph, &layers, arena, answer);
    }
    int32_t *shots = ARENA_NEW(arena, int32_t, 4);
    if (shots == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t shot_count = hunt_without_spine(graph, &layers, shots);
    *answer = (MonkeyAnswer){.verdict = MONKEY_CAUGHT, .shots = shots, .shot_count = shot_count};
    return SOLVE_DONE;
}
