#include "solvers/sheep/sheep.h"

SheepFault sheep_check(const SheepPuzzle *puzzle) {
    for (int32_t node = 0; node < puzzle->tree.given.node_count; node++) {
        if (puzzle->animals[node] != SHEEP && puzzle->animals[node] != WOLF) {
            return (SheepFault){.kind = SHEEP_NO_SUCH_ANIMAL, .node = node};
        }
    }
    if (puzzle->animals[0] == WOLF) {
        return (SheepFault){.kind = SHEEP_WOLF_AT_START};
    }
    return (SheepFault){.kind = puzzle->tree.cycle_edge == NONE ? SHEEP_SOUND : SHEEP_NOT_A_TREE};
}
