#include "solvers/sheep/specimen.h"

#include "solvers/bits.h"

#include <string.h>

static int32_t parent_of(const SheepSpecimen *tree, int32_t node) {
    for (int32_t edge = 0; edge < tree->node_count - 1; edge++) {
        if (tree->edges[edge].ends[1] == node) {
            return tree->edges[edge].ends[0];
        }
    }
    return NONE;
}

static Bits subtree_of(const SheepSpecimen *tree, int32_t root) {
    Bits nodes = 0;
    for (int32_t node = 0; node < tree->node_count; node++) {
        for (int32_t above = node; above != NONE; above = parent_of(tree, above)) {
            nodes |= above == root ? bits_only(node) : 0;
        }
    }
    return nodes;
}

/* Hangs each node that stays from its nearest ancestor that does; labels and edges keep their
 * order. False if that breaks the contest's limits. `gone` does not hold the root. */
static bool remove_nodes(const SheepSpecimen *tree, Bits gone, SheepSpecimen *smaller) {
    int32_t label[SHEEP_CONTEST_NODES] = {0};
    *smaller = (SheepSpecimen){0};
    for (Bits left = bits_below(tree->node_count) & ~gone; left != 0; smaller->node_count++) {
        int32_t node = bits_pop(&left);
        label[node] = smaller->node_count;
        smaller->animals[label[node]] = tree->animals[node];
    }
    for (int32_t edge = 0, kept = 0; edge < tree->node_count - 1; edge++) {
        int32_t parent = tree->edges[edge].ends[0];
        int32_t child = tree->edges[edge].ends[1];
        while (parent > 0 && bits_has(gone, parent)) {
            parent = parent_of(tree, parent);
        }
        if (!bits_has(gone, child)) {
            smaller->edges[kept++] = (Edge){{label[parent], label[child]}};
        }
    }
    bool fits = smaller->node_count >= SHEEP_CONTEST_LEAST_NODES;
    for (int32_t node = 0; node < smaller->node_count; node++) {
        fits &= sheep_specimen_children(smaller, node) <= SHEEP_CONTEST_CHILDREN;
    }
    return fits;
}

/* Labels and edges in breadth-first order, as a person would draw the tree. */
static void tidy(const SheepSpecimen *tree, SheepSpecimen *tidied) {
    int32_t order[SHEEP_CONTEST_NODES] = {0};
    *tidied = (SheepSpecimen){.node_count = 1};
    for (int32_t next = 0; next < tidied->node_count; next++) {
        tidied->animals[next] = tree->animals[order[next]];
        for (int32_t node = 1; node < tree->node_count; node++) {
            if (parent_of(tree, node) == order[next]) {
                tidied->edges[tidied->node_count - 1] = (Edge){{next, tidied->node_count}};
                order[tidied->node_count++] = node;
            }
        }
    }
}

Shrinking sheep_shrink(const SheepSpecimen *specimen, int32_t attempt, SheepSpecimen *smaller) {
    int32_t others = specimen->node_count - 1;
    if (attempt_within(&attempt, others)) {
        return shrinking_if(remove_nodes(specimen, subtree_of(specimen, 1 + attempt), smaller));
    }
    /* One node, or two, since a sheep and a wolf together leave the slack as it was. */
    if (attempt_within(&attempt, others * others)) {
        int32_t first = 1 + attempt / others;
        int32_t second = 1 + attempt % others;
        return shrinking_if(first <= second &&
                            remove_nodes(specimen, bits_only(first) | bits_only(second), smaller));
    }
    /* One node goes, and another animal changes to make up for it. */
    if (attempt_within(&attempt, others * others)) {
        int32_t gone = 1 + attempt / others;
        int32_t flipped = 1 + attempt % others;
        SheepSpecimen changed = *specimen;
        changed.animals[flipped] = specimen->animals[flipped] == WOLF ? SHEEP : WOLF;
        return shrinking_if(gone != flipped && remove_nodes(&changed, bits_only(gone), smaller));
    }
    if (attempt_within(&attempt, 1)) {
        tidy(specimen, smaller);
        return shrinking_if(memcmp(smaller, specimen, sizeof *smaller) != 0);
    }
    return SHRINK_EXHAUSTED;
}
