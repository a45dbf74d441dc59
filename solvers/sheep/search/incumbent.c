#include "solvers/sheep/search/incumbent.h"

#include <assert.h>

enum {
    WORK_OF_A_NODE = 16 /* in a walk */
};

void incumbent_bound(Incumbent *incumbent, int64_t at_most) {
    SheepAnswer *answer = incumbent->answer;
    int64_t bound = max64(answer->sheep, incumbent->free_sheep + at_most);
    answer->upper_bound = (int32_t)min64(answer->upper_bound, bound);
}

static void walk_plan(Incumbent *incumbent) {
    Walk *walk = incumbent->walk;
    meter_spend(&incumbent->meter, (int64_t)WORK_OF_A_NODE * walk->puzzle->tree.given.node_count);
    walk_restart(walk);
    walk_take_free(walk, incumbent->needs->need);
    while (incumbent->payments.count > 0) {
        walk_pay(walk, heap_pop(&incumbent->payments));
        walk_take_free(walk, incumbent->needs->need);
    }
    walk_write(walk, incumbent->answer);
}

int32_t incumbent_run_pass(Incumbent *incumbent, const Pack *pack, const Prices *prices,
                           Profits *profits, int32_t width) {
    Pass pass = {.target = incumbent_target(incumbent),
                 .width = width,
                 .uses_floor = true,
                 .profits = profits};
    KnapsackResult result =
        knapsack_solve(pack, prices, pass, &incumbent->meter, &incumbent->payments);
    if (result.found) {
        walk_plan(incumbent);
        assert(incumbent_target(incumbent) > result.sheep); /* the slots can all be kept */
        assert(incumbent->answer->sheep <= incumbent->answer->upper_bound);
    }
    return result.at_most;
}
