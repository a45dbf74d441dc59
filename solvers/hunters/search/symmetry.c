#include "solvers/hunters/search/symmetry.h"

#include <string.h>

/* Stands as the parent of the trees that hang from nothing. */
enum {
    GROUND = HUNTERS_MAX_NODES
};

/* Equal exactly for equal trees that are linked to their parents alike. */
typedef struct {
    uint8_t children_by_shape[HUNTERS_MAX_NODES];
    bool loops;
    bool jumps_up;
    bool is_jumped_to;
} TreeShape;

typedef struct {
    const Adjacency *adjacency;
    Bits children[GROUND + 1];
    Bits of_shape[HUNTERS_MAX_NODES]; /* the roots of the trees with each shape */
    TreeShape outlines[HUNTERS_MAX_NODES];
    int32_t shape_count;
    int32_t entries;
    Symmetry *symmetry;
} Peeling;

// NOLINTNEXTLINE(misc-no-recursion)
static void list_tree(Peeling *peeling, int32_t root) {
    peeling->symmetry->nodes[peeling->entries++] = (uint8_t)root;
    for (int32_t shape = 0; shape < peeling->shape_count; shape++) {
        for (Bits alike = peeling->children[root] & peeling->of_shape[shape]; alike != 0;) {
            list_tree(peeling, bits_pop(&alike));
        }
    }
}

static void group_children(Peeling *peeling, int32_t parent) {
    Symmetry *symmetry = peeling->symmetry;
    for (int32_t shape = 0; shape < peeling->shape_count; shape++) {
        Bits alike = peeling->children[parent] & peeling->of_shape[shape];
        int32_t count = bits_count(alike);
        int32_t first = peeling->entries;
        if (count > 1) {
            while (alike != 0) {
                list_tree(peeling, bits_pop(&alike));
            }
            symmetry->groups[symmetry->group_count].tree_count = count;
            symmetry->groups[symmetry->group_count++].tree_size =
                (peeling->entries - first) / count;
        }
    }
}

/* `above` is the one node, or none, to which `node` is still linked. */
static void peel(Peeling *peeling, int32_t node, Bits above) {
    const Adjacency *adjacency = peeling->adjacency;
    TreeShape *outline = &peeling->outlines[peeling->shape_count];
    *outline = (TreeShape){.loops = bits_has(adjacency->to[node], node),
                           .jumps_up = (adjacency->to[node] & above) != 0,
                           .is_jumped_to = (adjacency->from[node] & above) != 0};
    for (int32_t shape = 0; shape < peeling->shape_count; shape++) {
        outline->children_by_shape[shape] =
            (uint8_t)bits_count(peeling->children[node] & peeling->of_shape[shape]);
    }
    int32_t shape = 0;
    while (memcmp(&peeling->outlines[shape], outline, sizeof *outline) != 0) {
        shape++;
    }
    peeling->shape_count += shape == peeling->shape_count;
    peeling->of_shape[shape] |= bits_only(node);
    peeling->children[above != 0 ? bits_lowest(above) : GROUND] |= bits_only(node);
    group_children(peeling, node);
}

static Bits links_within(const Adjacency *adjacency, int32_t node, Bits within) {
    return (adjacency->to[node] | adjacency->from[node]) & within & ~bits_only(node);
}

void symmetry_find(const Adjacency *adjacency, Symmetry *symmetry) {
    Peeling peeling = {.adjacency = adjacency, .symmetry = symmetry};
    symmetry->group_count = 0;
    Bits core = adjacency->all;
    /* Layer by layer, so that a tree is rooted at its centre whatever its labels. */
    for (Bits before = 0; core != before;) {
        before = core;
        for (Bits left = before; left != 0;) {
            int32_t node = bits_pop(&left);
            if (bits_count(links_within(adjacency, node, before)) <= 1) {
                peel(&peeling, node, links_within(adjacency, node, core));
                core &= ~bits_only(node);
            }
        }
    }
    while (core != 0) {
        group_children(&peeling, bits_pop(&core));
    }
    group_children(&peeling, GROUND);
}

Bits symmetry_canonical(const Symmetry *symmetry, Bits positions) {
    const uint8_t *nodes = symmetry->nodes;
    for (int32_t group = 0; group < symmetry->group_count; group++) {
        int32_t count = symmetry->groups[group].tree_count;
        int32_t size = symmetry->groups[group].tree_size;
        Bits sorted[HUNTERS_MAX_NODES];
        for (int32_t tree = 0; tree < count; tree++) {
            Bits held = 0;
            for (int32_t i = 0; i < size; i++) {
                held |= (positions >> nodes[tree * size + i] & 1) << i;
            }
            int32_t at = tree;
            for (; at > 0 && sorted[at - 1] < held; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = held;
        }
        for (int32_t tree = 0; tree < count; tree++) {
            for (int32_t i = 0; i < size; i++, nodes++) {
                positions = (positions & ~bits_only(*nodes)) | (sorted[tree] >> i & 1) << *nodes;
            }
        }
    }
    return positions;
}
