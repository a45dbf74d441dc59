"""The mutants of solvers/sheep/. run.py has their form."""

TESTS = ["test_sheep_dens", "test_sheep"]
EDITS = {
    "search/solve.c": [
        (
            "the second pass is proof",
            "pass.fewest_for_multipliers = FEWEST_FOR_MULTIPLIERS;",
            "answer->upper_bound = pass.width > 32 ? answer->sheep : answer->upper_bound; "
            "pass.fewest_for_multipliers = FEWEST_FOR_MULTIPLIERS;",
        ),
        ("a small pack holds nothing", "pack.count == 1", "pack.count <= 3"),
        (
            "the first bound is too low",
            "&prices.whole[0], 0, 0) / ONE_SHEEP",
            "&prices.whole[0], 0, 1) / ONE_SHEEP",
        ),
        (
            "a stop is proof",
            "answer->upper_bound ? SOLVE_DONE : status",
            "answer->upper_bound ? SOLVE_DONE : SOLVE_DONE",
        ),
    ],
    "search/knapsack.c": [
        (
            "a narrowed pass is proof",
            "status == SOLVE_DONE && !filter->narrowed",
            "status == SOLVE_DONE",
        ),
        ("multipliers after narrowing are a bound", "!filter->narrowed && wolves", "wolves"),
        ("inner multipliers bound every plan", " && wolves[child].parent == 0", ""),
        ("what a target dropped is forgotten", "max64(bound, knapsack->pass.target - 1)", "bound"),
        ("no refund", " + multipliers_refund(part->multipliers)", ""),
        ("a floor too high", "heap_least_rank(by_floor) :", "heap_least_rank(by_floor) + 1 :"),
        ("pays only well below the need", "slot.first < wolf->need", "slot.first < wolf->need - 1"),
        ("a slot too few inside", "- !wolf_can_be_free(wolf)", "- 1"),
        (
            "a stopped pass is proof",
            "status == SOLVE_DONE && !filter->narrowed",
            "!filter->narrowed",
        ),
    ],
    "search/multipliers.c": [
        (
            "prices need not rise",
            "max64(price, (int64_t)(band->price + 0.5))",
            "(int64_t)(band->price + 0.5) * (band->first % 2)",
        )
    ],
    "search/prices.c": [
        ("a slot too few is refunded", "pack->slack - LOWEST_SLOT + 1", "pack->slack - LOWEST_SLOT")
    ],
    "search/filter.c": [
        ("the price bound drops ties", "a->paid + b->paid) < 0", "a->paid + b->paid) <= 0"),
        (
            "the multipliers drop ties",
            "surplus_by_multipliers(filter, &both) < 0",
            "surplus_by_multipliers(filter, &both) <= 0",
        ),
        ("beats without regard to the top", "a->top <= b->top && ", ""),
        ("beats without regard to the slots", " && slots_fit_under(a->slots, b->slots)", ""),
        (
            "beats without regard to the count",
            " && a->paid <= b->paid",
            "",
            "changes nothing: slots_fit_under implies it",
        ),
        (
            "one rival",
            "RIVALS = 64",
            "RIVALS = 1",
            "costs only time: an option that stays is still a plan",
        ),
    ],
}
