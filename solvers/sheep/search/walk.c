#include "solvers/sheep/search/walk.h"

#include <assert.h>

bool walk_create(const SheepPuzzle *puzzle, Arena *arena, Walk *walk) {
    walk->puzzle = puzzle;
    walk->visited = ARENA_NEW(arena, bool, puzzle->tree.given.node_count);
    walk->order = ARENA_NEW(arena, int32_t, puzzle->tree.given.node_count);
    return walk->visited != NULL && walk->order != NULL;
}

void walk_restart(Walk *walk) {
    const Graph tree = walk->puzzle->tree;
    const int32_t *animals = walk->puzzle->animals;
    bool *visited = walk->visited;
    int32_t *order = walk->order;
    visited[0] = true;
    order[0] = 0;
    int32_t length = 1;
    for (int32_t i = tree.given.node_count - 2; i >= 0; i--) {
        int32_t node = tree.bottom_up[i];
        if (animals[node] == SHEEP && visited[tree.parent[node]]) {
            visited[node] = true;
            order[length++] = node;
        } else {
            visited[node] = false;
        }
    }
    walk->length = walk->sheep = length;
    walk->frontier.count = 0;
    walk->surveyed = 0;
}

bool walk_prepare_for_wolves(Walk *walk, Arena *arena) {
    const Graph *tree = &walk->puzzle->tree;
    int32_t node_count = tree->given.node_count;
    walk->first_child = ARENA_NEW(arena, int32_t, node_count);
    walk->next_sibling = ARENA_NEW(arena, int32_t, node_count);
    walk->frontier.entries = ARENA_NEW(arena, HeapEntry, node_count);
    if (walk->first_child == NULL || walk->next_sibling == NULL || walk->frontier.entries == NULL) {
        return false;
    }
    for (int32_t node = 0; node < node_count; node++) {
        walk->first_child[node] = NONE;
    }
    for (int32_t node = node_count - 1; node > 0; node--) {
        int32_t *first = &walk->first_child[tree->parent[node]];
        walk->next_sibling[node] = *first;
        *first = node;
    }
    return true;
}

/* Visits `wolf` and every sheep that can then be reached without passing a wolf. */
static void visit(Walk *walk, int32_t wolf) {
    const int32_t *animals = walk->puzzle->animals;
    int32_t *order = walk->order;
    int32_t length = walk->length;
    order[length++] = wolf;
    for (int32_t next = walk->length; next < length; next++) {
        walk->visited[order[next]] = true;
        for (int32_t child = walk->first_child[order[next]]; child != NONE;
             child = walk->next_sibling[child]) {
            if (animals[child] == SHEEP) {
                order[length++] = child;
            }
        }
    }
    walk->sheep += length - walk->length - 1;
    walk->length = length;
}

static void extend_frontier(Walk *walk, const int32_t *need) {
    for (; walk->surveyed < walk->length; walk->surveyed++) {
        for (int32_t child = walk->first_child[walk->order[walk->surveyed]]; child != NONE;
             child = walk->next_sibling[child]) {
            if (!walk->visited[child]) {
                heap_push(&walk->frontier, need[child], child);
            }
        }
    }
}

void walk_take_free(Walk *walk, const int32_t *need) {
    extend_frontier(walk, need);
    while (walk->frontier.count > 0 && heap_least_rank(&walk->frontier) <= walk_slack(walk)) {
        walk_pay(walk, heap_pop(&walk->frontier));
        extend_frontier(walk, need);
    }
}

void walk_pay(Walk *walk, int32_t wolf) {
    if (!walk->visited[wolf]) {
        assert(walk_slack(walk) >= 1 && walk->visited[walk->puzzle->tree.parent[wolf]]);
        visit(walk, wolf);
    }
}
