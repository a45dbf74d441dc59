#include "solvers/sheep/search/needs.h"

/* Frontiers are skew heaps of nodes, by need. A node is in at most one at a time. */
typedef struct {
    int32_t left;
    int32_t right;
    int32_t opens; /* the frontier that taking this node for free opens */
} HeapLinks;

static int32_t meld(HeapLinks *links, const int32_t *need, int32_t a, int32_t b) {
    int32_t root = NONE;
    int32_t *hook = &root;
    while (a != NONE && b != NONE) {
        /* The node breaks ties, so that the order of the edges cannot change the result. */
        bool a_first = need[a] != need[b] ? need[a] < need[b] : a < b;
        int32_t least = a_first ? a : b;
        b = a_first ? b : a;
        a = links[least].right;
        links[least].right = links[least].left;
        *hook = least;
        hook = &links[least].left;
    }
    *hook = a != NONE ? a : b;
    return root;
}

/* Takes the least need from the wolf's frontier until a sheep is left over. */
static int32_t find_need(HeapLinks *links, Needs *needs, int32_t wolf) {
    int32_t *frontier = &links[wolf].opens;
    int32_t greatest = 0;
    while (*frontier != NONE) {
        int32_t taken = *frontier;
        int32_t rest = meld(links, needs->need, links[taken].left, links[taken].right);
        *frontier = meld(links, needs->need, rest, links[taken].opens);
        if (needs->need[taken] == 0) {
            needs->owner[taken] = wolf;
            return greatest + 1;
        }
        greatest = max32(greatest, needs->need[taken]);
    }
    return NEVER_FREE;
}

bool needs_find(const SheepPuzzle *puzzle, Arena *arena, Needs *needs) {
    const Graph *tree = &puzzle->tree;
    int32_t node_count = tree->given.node_count;
    HeapLinks *links = ARENA_NEW(arena, HeapLinks, node_count);
    needs->need = ARENA_NEW(arena, int32_t, node_count);
    needs->owner = ARENA_NEW(arena, int32_t, node_count);
    if (links == NULL || needs->need == NULL || needs->owner == NULL) {
        return false;
    }
    for (int32_t node = 0; node < node_count; node++) {
        links[node] = (HeapLinks){.left = NONE, .right = NONE, .opens = NONE};
        needs->need[node] = 0;
        needs->owner[node] = NONE;
    }
    for (const int32_t *node = tree->bottom_up; *node != 0; node++) {
        if (puzzle->animals[*node] == WOLF) {
            needs->need[*node] = find_need(links, needs, *node);
        }
        if (needs->need[*node] != NEVER_FREE) {
            int32_t *frontier = &links[tree->parent[*node]].opens;
            *frontier = meld(links, needs->need, *frontier, *node);
        }
    }
    return true;
}
