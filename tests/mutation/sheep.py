"""The mutants of solvers/sheep/. run.py has their form."""

TESTS = ["test_sheep_dens", "test_sheep"]
EDITS = {
    "search/solve.c": [
        (
            "a small pack holds nothing",
            "(&incumbent, pack.sheep)",
            "(&incumbent, pack.count > 3 ? pack.sheep : 0)",
        ),
        ("the first bound is too low", "&prices.whole[0], 0, 0)", "&prices.whole[0], 0, 1)"),
        ("a stop is proof", "SOLVE_DONE : incumbent.meter.status", "SOLVE_DONE : SOLVE_DONE"),
    ],
    "search/pack.c": [
        ("a needier wolf is merged", "wolf.need <= parent->need", "wolf.need <= parent->need + 1"),
        (
            "a wolf below a paid one is merged",
            "wolf.branch == BELOW_SHEEP && wolf.need",
            "wolf.need",
        ),
        ("a fork is paid as a row", "above.child_count == 1", "above.child_count <= 2"),
        (
            "pays only well below the need",
            "wolf->least_slack < wolf->need ?",
            "wolf->least_slack < wolf->need - 1 ?",
        ),
        (
            "the lowest slot is too high",
            "wolf->least_slack + 1 - wolf->payments",
            "wolf->least_slack + 2 - wolf->payments",
        ),
        (
            "the last wolf sets the divisor",
            "greatest_common_divisor(wolf->sheep, pack->sheep_divisor)",
            "greatest_common_divisor(wolf->sheep, 0)",
        ),
        (
            "a forced wolf's parent is never paid",
            "if (wolf->branch == BELOW_SHEEP) {",
            "if (wolf_can_be_free(&pack->wolves[wolf->parent])) {",
        ),
    ],
    "search/back_pointers.c": [
        (
            "a row is paid from its end",
            "heap_push(payments, -slot, node)",
            "heap_push(payments, slot, node)",
        )
    ],
    "search/knapsack.c": [
        ("a narrowed pass is proof", "SOLVE_DONE && !filter->narrowed", "SOLVE_DONE"),
        (
            "a stopped pass is proof",
            "meter->status == SOLVE_DONE && !filter->narrowed",
            "!filter->narrowed",
        ),
        ("a floor too high", "heap_least_rank(by_floor) :", "heap_least_rank(by_floor) + 1 :"),
        ("pays only well below the need", "slot.first < wolf->need", "slot.first < wolf->need - 1"),
        ("a slot too few inside", "- wolf_least_loss(wolf)", "- wolf_least_loss(wolf) - 1"),
        (
            "every child needs its wolf free",
            "knapsack->pack->wolves[child].branch)",
            "BELOW_SHEEP)",
        ),
    ],
    "search/prices.c": [
        ("a slot too few is refunded", "pack->lowest_slot + 1", "pack->lowest_slot"),
        (
            "forces on a tie",
            "0, 0) < (int64_t)target * ONE_SHEEP",
            "0, 0) <= (int64_t)target * ONE_SHEEP",
        ),
    ],
    "search/profits.c": [
        (
            "no refund",
            "return profits->prices_below[profits->pack->slack + 1];",
            "return 0 * profits->pack->slack;",
        ),
        (
            "a table ends too soon",
            "*last = max32(*last, tables[index].last",
            "*last = max32(*last, 0 * tables[index].last",
        ),
        (
            "a table that is cut short loses a need",
            "min32(wolf->need, table->last)",
            "wolf->need + 0 * table->last",
        ),
        (
            "a payment takes a slot too high",
            "below[slack + 1 - wolf->payments] - below[slack + 1]",
            "below[slack + 1 - wolf->payments] - below[min32(slack + 2, profits->pack->slack + 1)]",
        ),
        (
            "the children of a paid wolf get too little",
            "&profits->inside[child], wolf->payments, sign",
            "&profits->inside[child], wolf->payments + 1, sign",
        ),
        (
            "the rest gets only the part's own slack",
            "best = max64(best, if_free->values[slack - rest->first]);",
            "best = if_free->values[slack - rest->first];",
        ),
        (
            "a skip needs slack",
            "outside->values[0] = by_slack_at(rest, 0);",
            "outside->values[0] = by_slack_at(rest, outside->first + 1);",
        ),
    ],
    "search/multipliers.c": [
        (
            "prices need not rise",
            "max64(price, (int64_t)(prices[i] + 0.5))",
            "(int64_t)(prices[i] + 0.5) * (1 - i % 2)",
        ),
        ("no descent", "FIRST_STRIDE = 0.6", "FIRST_STRIDE = 0"),
    ],
    "search/subproblem.c": [
        (
            "drops a wolf on a tie",
            "/ ONE_SHEEP < incumbent_target",
            "/ ONE_SHEEP <= incumbent_target",
        ),
        (
            "both parts lack the wolf",
            "original->disputed != NONE && !enters",
            "original->disputed != NONE && (enters || !enters)",
        ),
        (
            "the wrong wolf is forced",
            "new_index[original->disputed] : NONE",
            "copy->pack.count - 1 : NONE",
        ),
    ],
    "search/branching.c": [
        ("the plans without the wolf are lost", "add_part(tree, original, false, width);", ""),
        (
            "the least bound is the bound",
            "all[i].bound >= best->bound",
            "all[i].bound <= best->bound",
        ),
        ("no branching", "SHARE_OF_BRANCHING = 32", "SHARE_OF_BRANCHING = 0"),
    ],
    "search/filter.c": [
        ("the price bound drops ties", "a->paid + b->paid) < 0", "a->paid + b->paid) <= 0"),
        (
            "the slots' prices drop ties",
            "both.profit, both.top) < 0",
            "both.profit, both.top) <= 0",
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
