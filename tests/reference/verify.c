#include "tests/reference/verify.h"

bool verify_edge(EdgeList graph, Edge edge) {
    for (int32_t i = 0; i < graph.edge_count; i++) {
        const int32_t *ends = graph.edges[i].ends;
        if (min32(ends[0], ends[1]) == min32(edge.ends[0], edge.ends[1]) &&
            max32(ends[0], ends[1]) == max32(edge.ends[0], edge.ends[1])) {
            return true;
        }
    }
    return false;
}

/* Each edge starts where it should and ends on a node that no other edge ends on. */
static bool is_obstacle(EdgeList graph, const MonkeyAnswer *answer) {
    const Edge *edges = answer->obstacle;
    int32_t count = answer->obstacle_edge_count;
    bool spider = answer->verdict == MONKEY_HAS_SPIDER;
    bool sound = spider ? count == 9 : count >= 3;
    for (int32_t i = 0; i < count && sound; i++) {
        int32_t centre = edges[0].ends[0];
        int32_t start = spider && i % 3 == 0 ? centre : edges[(i + count - 1) % count].ends[1];
        sound = verify_edge(graph, edges[i]) && edges[i].ends[0] == start &&
                !(spider && edges[i].ends[1] == centre);
        for (int32_t j = 0; j < i; j++) {
            sound &= edges[j].ends[1] != edges[i].ends[1];
        }
    }
    return sound;
}

bool verify_monkey(const Graph *graph, const MonkeyAnswer *answer) {
    if (answer->verdict != MONKEY_CAUGHT) {
        return is_obstacle(graph->given, answer);
    }
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    MonkeyReplay replay;
    bool caught =
        monkey_replay(graph, answer->shots, answer->shot_count, &arena, &replay) == SOLVE_DONE &&
        replay.caught;
    arena_release(&arena);
    return caught;
}

bool verify_mafia(const MafiaGame *game, const MafiaAnswer *answer) {
    MafiaReplay replay;
    return mafia_replay(game, answer->kills, answer->nights, &replay) ==
           (answer->mafia_wins ? MAFIA_WINS : MAFIA_LYNCHED);
}

bool verify_hunters(const HuntersPuzzle *puzzle, const HuntersAnswer *answer) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    HuntersReplay replay;
    bool sound = hunters_replay(puzzle, answer->rounds, answer->round_count, &arena, &replay) ==
                     SOLVE_DONE &&
                 replay.caught;
    for (int32_t round = 0; round < answer->round_count; round++) {
        sound &= bits_count(answer->rounds[round]) <= answer->hunters;
    }
    arena_release(&arena);
    return sound;
}

bool verify_sheep(const SheepPuzzle *puzzle, const SheepAnswer *answer) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    SheepReplay replay;
    bool sound =
        sheep_replay(puzzle, answer->order, answer->order_length, &arena, &replay) == SOLVE_DONE &&
        replay.outcome == SHEEP_SAFE &&
        replay.steps[replay.step_count - 1].sheep == answer->sheep &&
        puzzle->animals[answer->order[answer->order_length - 1]] == SHEEP;
    arena_release(&arena);
    return sound;
}
