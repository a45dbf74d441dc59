#include "solvers/sheep/search/pack.h"

/* Appends the wolves among the children of `node` to one branch of wolves[parent]. */
static void add_children(const Walk *walk, const Needs *needs, int32_t node, Wolf child,
                         Pack *pack) {
    for (child.node = walk->first_child[node]; child.node != NONE;
         child.node = walk->next_sibling[child.node]) {
        if (walk->puzzle->animals[child.node] == WOLF && !walk->visited[child.node]) {
            child.need = needs->need[child.node];
            child.least_slack = child.need;
            pack->wolves[pack->count++] = child;
        }
    }
}

/* Breadth first and by node, so that the order of the edges cannot change the result. */
static void add_reachable(const Walk *walk, const Needs *needs, const int32_t *own_sheep,
                          Pack *pack) {
    pack->wolves[0] =
        (Wolf){.need = pack->slack, .most_slack = pack->slack, .is_forced = true, .parent = NONE};
    pack->count = 1;
    for (int32_t i = 0; i < walk->length; i++) {
        add_children(walk, needs, walk->order[i], (Wolf){.most_slack = pack->slack}, pack);
    }
    for (int32_t index = 1; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        Wolf child = {.parent = index,
                      .most_slack = wolf->most_slack - (wolf_can_be_free(wolf) ? 0 : 1)};
        if (child.most_slack > 0) {
            add_children(walk, needs, wolf->node, child, pack);
        }
        if (wolf_can_be_free(wolf)) {
            child.branch = BELOW_SHEEP;
            add_children(walk, needs, own_sheep[wolf->node], child, pack);
        }
    }
}

/* What becomes of a wolf of add_reachable. */
typedef struct {
    int32_t child_count; /* of those that lead to a sheep */
    int32_t new_index;
    bool can_be_paid;
} Fate;

static bool leads_to_a_sheep(const Wolf *wolf) {
    return wolf->least_slack <= wolf->most_slack;
}

static void find_least_slacks(Pack *pack, Fate *fates) {
    for (int32_t index = pack->count - 1; index > 0; index--) {
        Wolf *wolf = &pack->wolves[index];
        wolf->payments = wolf->least_slack < wolf->need ? 1 : 0;
        wolf->sheep = wolf_can_be_free(wolf) ? 1 : 0;
        if (leads_to_a_sheep(wolf)) {
            fates[wolf->parent].child_count++;
        }
        if (leads_to_a_sheep(wolf) && wolf->branch == BELOW_WOLF) {
            Wolf *parent = &pack->wolves[wolf->parent];
            parent->least_slack = min32(parent->least_slack, wolf->least_slack + 1);
        }
    }
}

/* Drops the wolves that lead to no sheep, and merges two kinds into their parents: one that is free
 * whenever it is open, and the only child in a row that must be paid for. */
static void contract(Pack *pack, Fate *fates) {
    int32_t kept = 1;
    fates[0].can_be_paid = true;
    for (int32_t index = 1; index < pack->count; index++) {
        Wolf wolf = pack->wolves[index];
        if (!leads_to_a_sheep(&wolf) || fates[wolf.parent].new_index == NONE) {
            fates[index].new_index = NONE;
            continue;
        }
        Fate above = fates[wolf.parent];
        Wolf *parent = &pack->wolves[above.new_index];
        wolf.parent = above.new_index;
        wolf.branch = above.can_be_paid ? wolf.branch : BELOW_SHEEP;
        fates[index].new_index = wolf.parent;
        if (wolf.branch == BELOW_SHEEP && wolf.need <= parent->need) {
            parent->sheep++;
            continue;
        }
        fates[index].can_be_paid = wolf.payments > 0;
        if (above.child_count == 1 && !wolf_can_be_free(parent) && !wolf_can_be_free(&wolf)) {
            parent->payments++;
            parent->node = wolf.node;
        } else {
            fates[index].new_index = kept;
            pack->wolves[kept++] = wolf;
        }
    }
    pack->count = kept;
}

static int32_t greatest_common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

/* Sets all that follows from the wolves and their parents. */
static void complete(Pack *pack) {
    pack->sheep = 0;
    pack->sheep_divisor = 0;
    pack->lowest_slot = pack->slack + 1;
    for (int32_t index = 0; index < pack->count; index++) {
        pack->wolves[index].first_child[BELOW_WOLF] = NONE;
        pack->wolves[index].first_child[BELOW_SHEEP] = NONE;
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        Wolf *wolf = &pack->wolves[index];
        int32_t *first = &pack->wolves[wolf->parent].first_child[wolf->branch];
        wolf->next_sibling = *first;
        *first = index;
        pack->sheep += wolf->sheep;
        pack->sheep_divisor = greatest_common_divisor(wolf->sheep, pack->sheep_divisor);
        if (wolf->payments > 0) {
            pack->lowest_slot = min32(pack->lowest_slot, wolf->least_slack + 1 - wolf->payments);
        }
    }
}

bool pack_gather(const Walk *walk, const Needs *needs, Arena *arena, Pack *pack) {
    int32_t node_count = walk->puzzle->tree.given.node_count;
    int32_t *own_sheep = ARENA_NEW(arena, int32_t, node_count);
    *pack = (Pack){.wolves = ARENA_NEW(arena, Wolf, node_count - walk->length + 1),
                   .slack = walk_slack(walk),
                   .parent_nodes = walk->puzzle->tree.parent};
    if (own_sheep == NULL || pack->wolves == NULL) {
        return false;
    }
    for (int32_t node = 0; node < node_count; node++) {
        if (needs->owner[node] != NONE) {
            own_sheep[needs->owner[node]] = node;
        }
    }
    add_reachable(walk, needs, own_sheep, pack);
    Fate *fates = ARENA_ZEROED(arena, Fate, pack->count);
    if (fates == NULL) {
        return false;
    }
    find_least_slacks(pack, fates);
    pack->wolves[0].least_slack = pack->slack;
    contract(pack, fates);
    complete(pack);
    return true;
}

bool pack_without(const Pack *pack, int32_t *new_index, Arena *arena, Pack *smaller) {
    *smaller = (Pack){.count = 1, .slack = pack->slack, .parent_nodes = pack->parent_nodes};
    new_index[0] = 0;
    for (int32_t index = 1; index < pack->count; index++) {
        bool stays = new_index[index] != NONE && new_index[pack->wolves[index].parent] != NONE;
        new_index[index] = stays ? smaller->count++ : NONE;
    }
    smaller->wolves = ARENA_NEW(arena, Wolf, smaller->count);
    if (smaller->wolves == NULL) {
        return false;
    }
    smaller->wolves[0] = pack->wolves[0];
    for (int32_t index = 1; index < pack->count; index++) {
        if (new_index[index] != NONE) {
            Wolf *wolf = &smaller->wolves[new_index[index]];
            *wolf = pack->wolves[index];
            wolf->parent = new_index[wolf->parent];
        }
    }
    complete(smaller);
    return true;
}

void pack_force(Pack *pack, int32_t index) {
    for (; !pack->wolves[index].is_forced; index = pack->wolves[index].parent) {
        Wolf *wolf = &pack->wolves[index];
        wolf->is_forced = true;
        if (wolf->branch == BELOW_SHEEP) {
            pack->wolves[wolf->parent].payments = 0;
        }
    }
}
