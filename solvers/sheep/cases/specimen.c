#include "solvers/sheep/specimen.h"

#include "solvers/bits.h"

enum {
    TINY_NODES = 5,
    PROBES = 64,
};

/* `code` gives each node's parent as a digit. False unless the labels are in breadth-first order
 * and the tree is within the contest's limits. */
static bool decode_shape(int32_t code, SheepSpecimen *tree) {
    bool fits = true;
    for (int32_t node = 1; node < tree->node_count; code /= node++) {
        tree->edges[node - 1] = (Edge){{code % node, node}};
        fits &= node == 1 || code % node >= tree->edges[node - 2].ends[0];
    }
    for (int32_t node = 0; node < tree->node_count; node++) {
        fits &= sheep_specimen_children(tree, node) <= SHEEP_CONTEST_CHILDREN;
    }
    return fits;
}

bool sheep_enumerate(int32_t index, SheepSpecimen *specimen) {
    for (int32_t size = SHEEP_CONTEST_LEAST_NODES, codes = 1; size <= TINY_NODES; codes *= size++) {
        *specimen = (SheepSpecimen){.node_count = size};
        for (int32_t code = 0; code < codes; code++) {
            if (decode_shape(code, specimen) && attempt_within(&index, 1 << (size - 1))) {
                for (int32_t node = 1; node < size; node++) {
                    specimen->animals[node] = bits_has((Bits)index, node - 1) ? WOLF : SHEEP;
                }
                return true;
            }
        }
    }
    return false;
}

/* Knuth's estimate: the widths along a random walk, multiplied, count a level on average. */
int64_t sheep_work(const SheepSpecimen *specimen) {
    Bits children[SHEEP_CONTEST_NODES] = {0};
    Bits wolves = 0;
    for (int32_t edge = 0; edge < specimen->node_count - 1; edge++) {
        const int32_t *ends = specimen->edges[edge].ends;
        children[ends[0]] |= bits_only(ends[1]);
        wolves |= specimen->animals[ends[1]] == WOLF ? bits_only(ends[1]) : 0;
    }
    Dice dice = {0};
    int64_t total = 0;
    for (int32_t probe = 0; probe < PROBES; probe++) {
        Bits next = children[0];
        int32_t slack = 0;
        int32_t safe[SHEEP_CONTEST_NODES];
        int64_t level = 1;
        for (int32_t count = 0; (count = bits_list(slack > 0 ? next : next & ~wolves, safe)) > 0;) {
            int32_t node = safe[dice_roll(&dice, 0, count - 1)];
            level *= count;
            total += level;
            slack += bits_has(wolves, node) ? -1 : 1;
            next ^= bits_only(node) | children[node];
        }
    }
    return total / PROBES;
}
