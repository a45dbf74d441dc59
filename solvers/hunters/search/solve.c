/* First the hunters, by asking for any plan, and then the rounds. See docs/hunters.md. */
#include "solvers/hunters/hunters.h"

#include "solvers/hunters/search/expansion.h"
#include "solvers/hunters/search/search.h"
#include "solvers/hunters/search/volleys.h"

#include <string.h>

enum {
    GREEDY_CUTOFF = 8, /* the greedy hunt gives up after this many rounds without a smaller set */
    WORK_OF_A_GREEDY_SHOT = 3, /* for each node */
};

/* Costs next to nothing, and settles graphs whose volleys are far too many to list. */
static SolveStatus hunt_greedily(const Hunt *hunt, Bits positions, bool *found, Vector *plan) {
    int32_t smallest = bits_count(positions);
    for (int32_t idle = 0; positions != 0 && idle < GREEDY_CUTOFF; idle++) {
        int64_t shots = (hunt->hunters + 1) * bits_count(hunt->adjacency.all);
        if (!budget_spend(hunt->budget, WORK_OF_A_GREEDY_SHOT * shots)) {
            return SOLVE_STOPPED;
        }
        Bits *volley = vector_push(plan);
        if (volley == NULL) {
            return SOLVE_OUT_OF_MEMORY;
        }
        *volley = volleys_greedy(&hunt->adjacency, hunt->hunters, positions);
        positions = adjacency_jump(&hunt->adjacency, positions & ~*volley);
        idle = bits_count(positions) < smallest ? -1 : idle;
        smallest = min32(smallest, bits_count(positions));
    }
    *found = positions == 0;
    return SOLVE_DONE;
}

/* Clears one strand after another, which avoids the product of their sets. */
static SolveStatus hunt_by_strands(Hunt *hunt, Bits start, bool *found, Vector *plan) {
    Bits positions = start;
    SolveStatus status = budget_should_stop(hunt->budget) ? SOLVE_STOPPED : SOLVE_DONE;
    *found = status == SOLVE_DONE && !expansion_outruns(&hunt->adjacency, &hunt->strands, start,
                                                        hunt->hunters, hunt->budget);
    while (positions != 0 && *found && status == SOLVE_DONE) {
        Bits part = positions & hunt->strands.nodes[strands_holding(&hunt->strands, positions)];
        size_t round = plan->count;
        status = search_any(hunt, part, found, plan);
        if (status == SOLVE_DONE && !*found && (part & ~start) != 0) {
            /* It spread while it waited for its turn, so it might have been caught sooner. */
            plan->count = 0;
            return search_any(hunt, start, found, plan);
        }
        for (; round < plan->count; round++) {
            positions =
                adjacency_jump(&hunt->adjacency, positions & ~((const Bits *)plan->items)[round]);
        }
    }
    return status;
}

typedef struct {
    Hunt hunt;
    Bits start;
    Vector plan; /* the best so far */
    HuntersAnswer *answer;
} Solving;

/* If it finds a plan with this many hunters, it becomes the answer's. */
static SolveStatus try_hunters(Solving *solving, int32_t hunters, bool complete) {
    Vector plan = VECTOR_OF(Bits, solving->hunt.budget);
    bool found = false;
    solving->hunt.hunters = hunters;
    SolveStatus status = complete ? hunt_by_strands(&solving->hunt, solving->start, &found, &plan)
                                  : hunt_greedily(&solving->hunt, solving->start, &found, &plan);
    if (status == SOLVE_DONE && found) {
        vector_release(&solving->plan);
        solving->plan = plan;
        solving->answer->possible = true;
        solving->answer->hunters = hunters;
    } else {
        vector_release(&plan);
    }
    return status;
}

static SolveStatus find_fewest_hunters(Solving *solving) {
    HuntersAnswer *answer = solving->answer;
    SolveStatus status = SOLVE_DONE;
    /* As many hunters as nodes always do. */
    for (int32_t hunters = 1; !answer->possible && status == SOLVE_DONE; hunters++) {
        status = try_hunters(solving, hunters, false);
    }
    while (status == SOLVE_DONE && answer->lower_bound < answer->hunters) {
        status = try_hunters(solving, answer->lower_bound, true);
        answer->lower_bound += status == SOLVE_DONE && answer->lower_bound < answer->hunters;
    }
    return status;
}

static SolveStatus find_plan(Solving *solving, const HuntersPuzzle *puzzle) {
    HuntersAnswer *answer = solving->answer;
    SolveStatus status = answer->hunters_are_open ? find_fewest_hunters(solving)
                                                  : try_hunters(solving, puzzle->hunters, false);
    if (status == SOLVE_DONE && !answer->possible) {
        status = try_hunters(solving, puzzle->hunters, true);
    }
    if (status != SOLVE_DONE || !answer->possible || !puzzle->shortest) {
        return status;
    }
    /* The greedy hunt takes one round whenever one is enough. */
    Shortest rounds = {min32(2, (int32_t)solving->plan.count), (int32_t)solving->plan.count};
    solving->hunt.hunters = answer->hunters;
    if (rounds.lower_bound < rounds.upper_bound) {
        status = search_shortest(&solving->hunt, solving->start, &rounds, &solving->plan);
    }
    answer->hunters_are_open = false;
    answer->lower_bound = rounds.lower_bound;
    return status;
}

SolveStatus hunters_solve(const HuntersPuzzle *puzzle, Arena *arena, HuntersAnswer *answer) {
    *answer = (HuntersAnswer){.hunters = puzzle->hunters,
                              .hunters_are_open = puzzle->hunters == HUNTERS_FEWEST,
                              .lower_bound = 1};
    Solving solving = {
        .start = puzzle->start, .plan = VECTOR_OF(Bits, arena->budget), .answer = answer};
    hunt_open(&solving.hunt, puzzle->graph, puzzle->directed, arena->budget);
    SolveStatus status = find_plan(&solving, puzzle);
    hunt_close(&solving.hunt);
    if (answer->possible) {
        Bits *rounds = ARENA_NEW(arena, Bits, solving.plan.count);
        if (rounds != NULL) {
            answer->rounds =
                memcpy(rounds, solving.plan.items, solving.plan.count * sizeof *rounds);
            answer->round_count = (int32_t)solving.plan.count;
        } else {
            answer->possible = false;
            status = SOLVE_OUT_OF_MEMORY;
        }
    }
    vector_release(&solving.plan);
    return status;
}
