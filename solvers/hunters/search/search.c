#include "solvers/hunters/search/search.h"

#include "solvers/hunters/search/open_list.h"
#include "solvers/hunters/search/volleys.h"

enum {
    BOUND_OFFERS = 1 << 23,
    WORK_OF_OPENING = 500, /* for each node */
    WORK_OF_A_STRAND = 12, /* in one offer */
    TIE_BITS = 16, /* a rank is the rounds of a whole plan, and below them what breaks ties */
    MOST_ROUNDS = INT32_MAX >> TIE_BITS,
};

typedef enum {
    WANT_ANY,      /* the smallest set first */
    WANT_SHORTEST, /* A* */
    WANT_SMALLEST, /* breadth first, so that plans are met in lexicographic order */
} Want;

typedef struct {
    Hunt *hunt;
    Want want;
    int32_t most_rounds; /* longer plans are of no use */
    OpenList open;
    int32_t current;
} Search;

void hunt_open(Hunt *hunt, EdgeList graph, bool directed, const Budget *budget) {
    hunt->budget = budget;
    hunt->hunters = 1;
    hunt->bound_effort = (int64_t)BOUND_OFFERS * WORK_OF_AN_OFFER;
    budget_spend(budget, (int64_t)WORK_OF_OPENING * graph.node_count);
    adjacency_build(graph, directed, &hunt->adjacency);
    adjacency_strands(&hunt->adjacency, &hunt->strands);
    symmetry_find(&hunt->adjacency, &hunt->symmetry);
    shot_bound_open(&hunt->bound, &hunt->strands, budget);
}

void hunt_close(Hunt *hunt) {
    shot_bound_close(&hunt->bound);
}

/* With one strand the backward search would be the whole search again. */
static bool uses_bound(const Hunt *hunt) {
    return hunt->strands.count > 1;
}

static bool offer(void *context, Bits volley, Bits positions) {
    Search *search = context;
    Hunt *hunt = search->hunt;
    OpenList *open = &search->open;
    SearchNode node = {positions, volley, search->current, 0};
    int32_t size = bits_count(positions);
    if (search->want == WANT_ANY) {
        open_list_offer(open, node, size);
        return open->meter.status == SOLVE_DONE;
    }
    if (!budget_spend(hunt->budget, WORK_OF_A_STRAND * (int64_t)hunt->strands.count)) {
        open->meter.status = SOLVE_STOPPED;
        return false;
    }
    node.cost = search->current == NONE ? 0 : open_list_node(open, search->current).cost + 1;
    int32_t shots = uses_bound(hunt) ? shot_bound_of(&hunt->bound, positions) : 0;
    int32_t at_least =
        max32(divide_rounding_up(shots, hunt->hunters), (size > 0) + (size > hunt->hunters));
    if (shots == NONE) {
        open->meter.status = SOLVE_OUT_OF_MEMORY;
    } else if (node.cost + at_least <= search->most_rounds) {
        int32_t tie = min32(shots * (HUNTERS_MAX_NODES + 1) + size, (1 << TIE_BITS) - 1);
        open_list_offer(open, node,
                        search->want == WANT_SMALLEST ? node.cost
                                                      : (node.cost + at_least) << TIE_BITS | tie);
    }
    return open->meter.status == SOLVE_DONE;
}

static void expand(Search *search, Bits positions) {
    const Hunt *hunt = search->hunt;
    if (search->want == WANT_SMALLEST) {
        /* A shot that clears nothing may be the smallest way to wait. */
        for (Bits left = hunt->adjacency.all; left != 0 && meter_goes_on(&search->open.meter);) {
            Bits shot = bits_only(bits_pop(&left));
            offer(search, shot, adjacency_jump(&hunt->adjacency, positions & ~shot));
        }
        return;
    }
    VolleyListing listing = {&hunt->adjacency,    hunt->hunters, true,
                             &search->open.meter, offer,         search};
    volleys_list(&listing, positions);
}

/* Appends the first plan that it finds. The open list's last_rank outlives it. */
static SolveStatus run(Search *search, Bits positions, bool *found, Vector *plan) {
    Hunt *hunt = search->hunt;
    OpenList *open = &search->open;
    *open = open_list_create(&hunt->symmetry, hunt->budget);
    if (search->want != WANT_ANY && uses_bound(hunt) && hunt->bound.hunters == 0) {
        open->meter.status =
            shot_bound_prepare(&hunt->bound, &hunt->adjacency, hunt->hunters, hunt->bound_effort);
    }
    *found = false;
    search->current = NONE;
    if (open->meter.status == SOLVE_DONE) {
        offer(search, 0, positions);
    }
    while (!*found && (search->current = open_list_take(open)) != NONE) {
        positions = open_list_node(open, search->current).positions;
        if (positions != 0) {
            expand(search, positions);
        } else if (!(*found = open_list_trace(open, search->current, plan))) {
            open->meter.status = SOLVE_OUT_OF_MEMORY;
        }
    }
    open_list_release(open);
    return open->meter.status;
}

SolveStatus search_any(Hunt *hunt, Bits positions, bool *found, Vector *plan) {
    return run(&(Search){.hunt = hunt, .want = WANT_ANY}, positions, found, plan);
}

SolveStatus search_shortest(Hunt *hunt, Bits positions, Shortest *rounds, Vector *plan) {
    Search search = {.hunt = hunt,
                     .want = WANT_SHORTEST,
                     .most_rounds = min32(rounds->upper_bound - 1, MOST_ROUNDS)};
    Vector shorter = VECTOR_OF(Bits, hunt->budget);
    bool found = false;
    SolveStatus status = run(&search, positions, &found, &shorter);
    if (found) {
        vector_release(plan);
        *plan = shorter;
        rounds->upper_bound = (int32_t)shorter.count;
    }
    /* Some step of the best plan was always on the open list, and none ranked below the last. */
    int32_t ruled_out =
        status == SOLVE_DONE ? search.most_rounds + 1 : search.open.last_rank >> TIE_BITS;
    rounds->lower_bound = min32(max32(rounds->lower_bound, ruled_out), rounds->upper_bound);
    if (status == SOLVE_DONE && rounds->lower_bound < rounds->upper_bound) {
        return SOLVE_OUT_OF_MEMORY; /* the ranks cannot hold so many rounds */
    }
    return status;
}

SolveStatus search_smallest(Hunt *hunt, Bits positions, int32_t rounds, Vector *plan) {
    bool found = false;
    return run(&(Search){.hunt = hunt, .want = WANT_SMALLEST, .most_rounds = rounds}, positions,
               &found, plan);
}
