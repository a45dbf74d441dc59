/* The rules, played literally. Shares no logic with the search. */
#include "solvers/hunters/hunters.h"

enum {
    WORK_OF_A_POSITION = 4
};

static void find_jumps(const HuntersPuzzle *puzzle, Bits *jumps) {
    for (int32_t edge = 0; edge < puzzle->graph.edge_count; edge++) {
        const int32_t *ends = puzzle->graph.edges[edge].ends;
        jumps[ends[0]] |= bits_only(ends[1]);
        jumps[ends[1]] |= puzzle->directed ? 0 : bits_only(ends[0]);
    }
    for (int32_t node = 0; node < puzzle->graph.node_count; node++) {
        jumps[node] = jumps[node] != 0 ? jumps[node] : bits_only(node);
    }
}

SolveStatus hunters_replay(const HuntersPuzzle *puzzle, const Bits *rounds, int32_t round_count,
                           Arena *arena, HuntersReplay *replay) {
    Bits *before = ARENA_ZEROED(arena, Bits, (size_t)round_count + 1);
    int32_t *escape = ARENA_NEW(arena, int32_t, round_count);
    if (before == NULL || escape == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int64_t positions = (int64_t)round_count * puzzle->graph.node_count;
    if (!budget_spend(arena->budget, WORK_OF_A_POSITION * positions)) {
        return SOLVE_STOPPED;
    }
    Bits jumps[HUNTERS_MAX_NODES] = {0};
    find_jumps(puzzle, jumps);
    before[0] = puzzle->start;
    for (int32_t round = 0; round < round_count; round++) {
        for (Bits missed = before[round] & ~rounds[round]; missed != 0;) {
            before[round + 1] |= jumps[bits_pop(&missed)];
        }
    }
    *replay = (HuntersReplay){before[round_count] == 0, before + 1, escape};
    if (replay->caught) {
        return SOLVE_DONE;
    }
    int32_t node = bits_lowest(before[round_count]);
    for (int32_t round = round_count - 1; round >= 0; round--) {
        Bits missed = before[round] & ~rounds[round];
        do {
            escape[round] = bits_pop(&missed);
        } while (!bits_has(jumps[escape[round]], node));
        node = escape[round];
    }
    return SOLVE_DONE;
}
