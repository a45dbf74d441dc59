#include "solvers/sheep/search/pack.h"

/* Appends the wolves among the children of `node` to one branch of wolves[parent]. */
static void add_children(const Walk *walk, const Needs *needs, int32_t node, Wolf child,
                         Pack *pack) {
    for (child.node = walk->first_child[node]; child.node != NONE;
         child.node = walk->next_sibling[child.node]) {
        if (walk->puzzle->animals[child.node] == WOLF && !walk->visited[child.node]) {
            child.need = needs->need[child.node];
            pack->wolves[pack->count++] = child;
        }
    }
}

/* Breadth first and by node, so that the order of the edges cannot change the result. */
static void add_reachable(const Walk *walk, const Needs *needs, const int32_t *own_sheep,
                          Pack *pack) {
    pack->wolves[0] = (Wolf){.need = NEVER_FREE, .most_slack = pack->slack, .parent = NONE};
    pack->count = 1;
    for (int32_t i = 0; i < walk->length; i++) {
        add_children(walk, needs, walk->order[i], (Wolf){.most_slack = pack->slack}, pack);
    }
    for (int32_t index = 1; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        Wolf child = {.parent = index, .most_slack = wolf->most_slack - !wolf_can_be_free(wolf)};
        if (child.most_slack > 0) {
            add_children(walk, needs, wolf->node, child, pack);
        }
        if (wolf_can_be_free(wolf)) {
            child.branch = BELOW_SHEEP;
            add_children(walk, needs, own_sheep[wolf->node], child, pack);
        }
    }
}

static void drop_barren(Pack *pack, int32_t *new_index) {
    for (int32_t index = 0; index < pack->count; index++) {
        new_index[index] = index == 0 || wolf_can_be_free(&pack->wolves[index]) ? 0 : NONE;
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        if (new_index[index] != NONE) {
            new_index[pack->wolves[index].parent] = 0;
        }
    }
    int32_t kept = 1;
    for (int32_t index = 1; index < pack->count; index++) {
        if (new_index[index] != NONE) {
            pack->wolves[kept] = pack->wolves[index];
            pack->wolves[kept].parent = new_index[pack->wolves[kept].parent];
            new_index[index] = kept++;
        }
    }
    pack->count = kept;
}

static void link_children(Pack *pack) {
    for (int32_t index = 0; index < pack->count; index++) {
        pack->wolves[index].first_child[BELOW_WOLF] = NONE;
        pack->wolves[index].first_child[BELOW_SHEEP] = NONE;
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        Wolf *wolf = &pack->wolves[index];
        int32_t *first = &pack->wolves[wolf->parent].first_child[wolf->branch];
        wolf->next_sibling = *first;
        *first = index;
    }
}

bool pack_gather(const Walk *walk, const Needs *needs, Arena *arena, Pack *pack) {
    int32_t node_count = walk->puzzle->tree.given.node_count;
    int32_t *own_sheep = ARENA_NEW(arena, int32_t, node_count);
    int32_t *new_index = ARENA_NEW(arena, int32_t, node_count);
    *pack = (Pack){.wolves = ARENA_NEW(arena, Wolf, node_count - walk->length + 1),
                   .slack = walk_slack(walk)};
    if (own_sheep == NULL || new_index == NULL || pack->wolves == NULL) {
        return false;
    }
    for (int32_t node = 0; node < node_count; node++) {
        if (needs->owner[node] != NONE) {
            own_sheep[needs->owner[node]] = node;
        }
    }
    add_reachable(walk, needs, own_sheep, pack);
    drop_barren(pack, new_index);
    link_children(pack);
    return true;
}
