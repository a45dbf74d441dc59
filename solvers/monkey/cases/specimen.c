#include "solvers/monkey/specimen.h"

void monkey_specimen_link(MonkeySpecimen *specimen, int32_t a, int32_t b) {
    if (a != b && !bits_has(monkey_specimen_jump(specimen, bits_only(a)), b)) {
        specimen->edges[specimen->edge_count++] = (Edge){{a, b}};
    }
}

Bits monkey_specimen_jump(const MonkeySpecimen *specimen, Bits positions) {
    Bits reached = 0;
    for (int32_t edge = 0; edge < specimen->edge_count; edge++) {
        const int32_t *ends = specimen->edges[edge].ends;
        reached |= (positions >> ends[0] & 1) << ends[1] | (positions >> ends[1] & 1) << ends[0];
    }
    return reached;
}
