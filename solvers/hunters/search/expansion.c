#include "solvers/hunters/search/expansion.h"

enum {
    EFFORT = 1 << 22, /* nodes looked at */
    WORK_OF_A_NODE = 3,
};

typedef struct {
    const Adjacency *adjacency;
    int32_t enough; /* nodes to lead to */
    int64_t effort;
    const Budget *budget;
} Expansion;

/* Whether `reached`, with where any `wanted` of `open` lead, is surely enough. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool expands(Expansion *expansion, Bits reached, Bits open, int32_t wanted) {
    const Bits *to = expansion->adjacency->to;
    if (wanted == 0 ||
        !budget_spend(expansion->budget, (int64_t)WORK_OF_A_NODE * (bits_count(open) + 2)) ||
        (expansion->effort -= bits_count(open)) < 0) {
        return false;
    }
    for (Bits left = open; left != 0;) {
        int32_t node = bits_pop(&left);
        open &= ~((Bits)(bits_count(reached | to[node]) >= expansion->enough) << node);
    }
    bool holds = true;
    while (holds && bits_count(open) >= wanted) {
        int32_t node = bits_pop(&open);
        holds = expands(expansion, reached | to[node], open, wanted - 1);
    }
    return holds;
}

/* Follows the strand that holds `nodes` until it comes round. */
static bool orbit_expands(Expansion *expansion, const Strands *strands, Bits nodes, int32_t size) {
    for (Bits seen = 0; (nodes & seen) == 0; nodes = adjacency_jump(expansion->adjacency, nodes)) {
        nodes = strands->nodes[strands_holding(strands, nodes)];
        seen |= nodes;
        if (!expands(expansion, 0, nodes, size)) {
            return false;
        }
    }
    return true;
}

bool expansion_outruns(const Adjacency *adjacency, const Strands *strands, Bits start,
                       int32_t hunters, const Budget *budget) {
    Expansion expansion = {.adjacency = adjacency, .effort = EFFORT, .budget = budget};
    for (int32_t strand = 0; strand < strands->count; strand++) {
        Bits part = start & strands->nodes[strand];
        for (int32_t size = 1; (expansion.enough = size + hunters) <= bits_count(part); size++) {
            if (orbit_expands(&expansion, strands, part, size)) {
                return true;
            }
        }
    }
    return false;
}
