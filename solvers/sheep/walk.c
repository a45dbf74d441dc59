#include "solvers/sheep/walk.h"

#include <string.h>

bool walk_create(const SheepPuzzle *puzzle, Arena *arena, Walk *walk) {
    int32_t node_count = puzzle->tree.given.node_count;
    *walk = (Walk){
        .puzzle = puzzle,
        .first_child = ARENA_NEW(arena, int32_t, node_count),
        .next_sibling = ARENA_NEW(arena, int32_t, node_count),
        .frontier = {.entries = ARENA_NEW(arena, HeapEntry, node_count)},
        .visited = ARENA_NEW(arena, bool, node_count),
        .order = ARENA_NEW(arena, int32_t, node_count),
    };
    if (walk->first_child == NULL || walk->next_sibling == NULL || walk->frontier.entries == NULL ||
        walk->visited == NULL || walk->order == NULL) {
        return false;
    }
    for (int32_t node = 0; node < node_count; node++) {
        walk->first_child[node] = NONE;
    }
    for (int32_t node = node_count - 1; node > 0; node--) {
        int32_t *first = &walk->first_child[puzzle->tree.parent[node]];
        walk->next_sibling[node] = *first;
        *first = node;
    }
    return true;
}

/* Visits `node` and every sheep that can then be reached without passing a wolf. */
static void visit(Walk *walk, int32_t node) {
    const int32_t *animals = walk->puzzle->animals;
    int32_t *order = walk->order;
    int32_t length = walk->length;
    order[length++] = node;
    for (int32_t next = walk->length; next < length; next++) {
        walk->visited[order[next]] = true;
        for (int32_t child = walk->first_child[order[next]]; child != NONE;
             child = walk->next_sibling[child]) {
            if (animals[child] == SHEEP) {
                order[length++] = child;
            }
        }
    }
    walk->sheep += length - walk->length - (animals[node] == WOLF);
    walk->length = length;
}

void walk_restart(Walk *walk) {
    memset(walk->visited, false, (size_t)walk->puzzle->tree.given.node_count);
    walk->frontier.count = 0;
    walk->length = walk->surveyed = walk->sheep = 0;
    visit(walk, 0);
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
        visit(walk, wolf);
    }
}
