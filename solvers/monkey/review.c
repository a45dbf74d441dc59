/* A position is a set of nodes, so the hunters' search solves from it, with one hunter. */
#include "solvers/monkey/review.h"

#include "solvers/hunters/search/search.h"

#include <string.h>

typedef struct {
    const Graph *graph;
    MonkeyAnswer best;
    Hunt hunt;
    SetMap shots_left; /* by position. Most shots clear nothing, and so lead to the same one. */
} Chase;

static SolveStatus play(void *context, Plan shots, Arena *arena, Played *played) {
    const Graph *graph = ((Chase *)context)->graph;
    int32_t node_count = graph->given.node_count;
    int32_t aimed = 0;
    while (aimed < shots.length && shots.moves[aimed] >= 0 && shots.moves[aimed] < node_count) {
        aimed++;
    }
    MonkeyReplay replay;
    SolveStatus status = monkey_replay(graph, shots.moves, aimed, arena, &replay);
    if (status != SOLVE_DONE) {
        return status;
    }
    if (!replay.caught) {
        *played = (Played){aimed < shots.length ? MOVE_NO_SUCH_NODE : MOVE_LEGAL, aimed, NONE,
                           bits_below(node_count)};
        return SOLVE_DONE;
    }
    int32_t fired = 1;
    for (const bool *row = replay.positions; memchr(row, true, (size_t)node_count) != NULL;
         fired++) {
        row += node_count;
    }
    *played = (Played){fired < shots.length ? MOVE_AFTER_THE_END : MOVE_LEGAL, fired, fired, 0};
    return SOLVE_DONE;
}

static SolveStatus count_shots_left(Chase *chase, Bits positions, int32_t *count) {
    const int32_t *known = set_map_find(&chase->shots_left, positions);
    if (known != NULL) {
        *count = *known;
        return SOLVE_DONE;
    }
    /* The best hunt from every node also works from some of them. */
    Shortest shortest = {.upper_bound = chase->best.shot_count};
    Vector volleys = VECTOR_OF(Bits, chase->hunt.budget);
    SolveStatus status = search_shortest(&chase->hunt, positions, &shortest, &volleys);
    vector_release(&volleys);
    *count = shortest.upper_bound;
    return status != SOLVE_DONE || set_map_put(&chase->shots_left, positions, *count)
               ? status
               : SOLVE_OUT_OF_MEMORY;
}

static SolveStatus find_smallest(Chase *chase, Bits positions, int32_t length, Arena *arena,
                                 Plan *rest) {
    int32_t *shots = ARENA_NEW(arena, int32_t, length);
    if (shots == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    Vector volleys = VECTOR_OF(Bits, arena->budget);
    SolveStatus status = search_smallest(&chase->hunt, positions, length, &volleys);
    *rest = (Plan){shots, (int32_t)volleys.count};
    for (int32_t i = 0; i < rest->length; i++) {
        shots[i] = bits_lowest(((const Bits *)volleys.items)[i]);
    }
    vector_release(&volleys);
    return status;
}

static SolveStatus best_after(void *context, Plan shots, Arena *arena, int32_t *score, Plan *rest) {
    Chase *chase = context;
    /* If some plan left a position that can be cleared, the two together would catch it. */
    if (chase->best.verdict != MONKEY_CAUGHT) {
        *score = NONE;
        return SOLVE_DONE;
    }
    if (shots.length == 0) {
        *score = chase->best.shot_count;
        if (rest != NULL) {
            *rest = (Plan){chase->best.shots, chase->best.shot_count};
        }
        return SOLVE_DONE;
    }
    const Adjacency *adjacency = &chase->hunt.adjacency;
    Bits positions = adjacency->all;
    for (int32_t i = 0; i < shots.length; i++) {
        positions = adjacency_jump(adjacency, positions & ~bits_only(shots.moves[i]));
    }
    int32_t left = 0;
    SolveStatus status = count_shots_left(chase, positions, &left);
    *score = shots.length + left;
    return status == SOLVE_DONE && rest != NULL ? find_smallest(chase, positions, left, arena, rest)
                                                : status;
}

SolveStatus monkey_review(const Graph *graph, Plan shots, bool with_next, Arena *arena,
                          Review *review) {
    Chase *chase = ARENA_NEW(arena, Chase, 1);
    if (chase == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    chase->graph = graph;
    chase->shots_left = (SetMap){.budget = arena->budget};
    hunt_open(&chase->hunt, graph->given, false, arena->budget);
    SolveStatus status = monkey_solve(graph, arena, &chase->best);
    if (status == SOLVE_DONE) {
        status = review_plan(&(Referee){chase, play, best_after}, shots, with_next, arena, review);
    }
    if (status == SOLVE_DONE && review->verdict == VERDICT_OPTIMAL &&
        memcmp(shots.moves, chase->best.shots, (size_t)shots.length * sizeof *shots.moves) != 0) {
        review->verdict = VERDICT_NOT_SMALLEST;
    }
    set_map_release(&chase->shots_left);
    hunt_close(&chase->hunt);
    return status;
}
