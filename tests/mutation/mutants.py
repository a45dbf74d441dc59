"""Edits that each break one rule of a solver. `harmless` says why no test needs to catch one."""

from collections import namedtuple

Mutant = namedtuple("Mutant", "path name old new harmless", defaults=[None])

# By folder, the quickest first.
TESTS = {
    "mafia": ["test_mafia_bound", "test_mafia"],
    "sheep": ["test_sheep_dens", "test_sheep"],
    "hunters": ["test_hunters"],
    "monkey": ["test_monkey"],
}

MUTANTS = [
    Mutant("mafia/shields.c", "a day may be empty", " || shields->on_day[day] == 0", ""),
    Mutant(
        "mafia/shields.c",
        "lifts of the first group",
        "town->lift[bits_pop(victims)].rough[group]",
        "town->lift[bits_pop(victims)].rough[0]",
    ),
    Mutant(
        "mafia/shields.c",
        "no lifts after the ninth day",
        "&margins, &best[day]);",
        "&margins, day < 9 ? &best[day] : &(Lanes){0});",
    ),
    Mutant("mafia/rough.c", "clamp at 2,000", "min32(start, ROUGH_REACH)", "min32(start, 2000)"),
    Mutant("mafia/rough.c", "no clamp", "max32(-ROUGH_REACH, min32(start, ROUGH_REACH))", "start"),
    Mutant(
        "mafia/rough.c",
        "rounds down",
        "divide_rounding_up(exact->lift[victim], scale)",
        "exact->lift[victim] / scale",
    ),
    Mutant("mafia/rough.c", "drops are not cut off", "max32(lift, -ROUGH_LIFT)", "lift"),
    Mutant(
        "mafia/rough.c",
        "the deepest drop sets the scale",
        "2 * nearly_as_deep >= bits_count(victims)",
        "true",
    ),
    Mutant("mafia/shields.c", "one candidate too many", "spare < 0 ||", "spare < 1 ||"),
    Mutant(
        "mafia/shields.c",
        "one late candidate too many",
        "bits_count(late) < days - day",
        "bits_count(late) <= days - day",
    ),
    Mutant(
        "mafia/shields.c",
        "a quota too tight",
        "min32(spare, quotas->spare[day + 1])",
        "min32(spare - (spare > 1), quotas->spare[day + 1])",
    ),
    Mutant(
        "mafia/shields.c",
        "bars victims who can be spared",
        "&& quotas.spare[day] == 0;",
        "&& quotas.spare[day] <= 1;",
    ),
    Mutant("mafia/shields.c", "a leader wins every tie", "- (ahead > behind)", "+ 1"),
    Mutant("mafia/shields.c", "a leader for one night", "may_live, day + 1)", "may_live, 1)"),
    Mutant(
        "mafia/shields.c",
        "no leaders",
        "int32_t day = 0, leader = 0;",
        "int32_t day = 0, leader = NONE;",
    ),
    Mutant(
        "mafia/shields.c",
        "inherits the wrong day",
        "before->on_day[day + 1]",
        "before->on_day[day]",
    ),
    Mutant(
        "mafia/shields.c",
        "the filter lifts a night too few",
        "[group][day - 1]",
        "[group][day > 1 ? day - 2 : 0]",
    ),
    Mutant(
        "mafia/shields.c",
        "the filter wants one more",
        "bits_count(early) < count ||",
        "bits_count(early) <= count ||",
    ),
    Mutant(
        "mafia/depth.c",
        "the memo forgets who was killed",
        ".killed = dusk->killed | bits_only(victim)",
        ".killed = 1",
    ),
    Mutant("mafia/shields.c", "a sure shield may be killed", " & ~quotas->sure", ""),
    Mutant(
        "mafia/shields.c", "a day too few for the sure", "(not_late) > left", "(not_late) >= left"
    ),
    Mutant("mafia/backward.c", "resumes too far on", "resume = sure |", "resume |= sure |"),
    Mutant(
        "mafia/backward.c",
        "a shield too few is enough",
        "bits_count(sure) == shields.days",
        "bits_count(sure) >= shields.days - 1",
    ),
    Mutant("mafia/search.h", "resumes another day's search", "progress->sure = 0;", ""),
    Mutant(
        "mafia/search.h", "keeps another day's memo", "dusk_set_release(&progress->refuted);", ""
    ),
    Mutant("mafia/duels.c", "the rival counts for more", "RIVAL_WEIGHT = 2", "RIVAL_WEIGHT = 4"),
    Mutant("mafia/duels.c", "no rivals", "RIVAL_WEIGHT = 2", "RIVAL_WEIGHT = 0"),
    Mutant("mafia/duels.c", "a lift too few", "&peaks[day + 1]", "&peaks[day]"),
    Mutant("mafia/duels.c", "the first group only", "ahead[day] | reach", "ahead[day]"),
    Mutant(
        "mafia/duels.c",
        "always takes the spared lift",
        "peaks[count] = without",
        "peaks[count] = with",
    ),
    Mutant("mafia/duels.c", "a pool is not renewed", "duels->pools[size - 1].known = 0;", ""),
    Mutant("mafia/duels.c", "the dead are rivals", "ahead[day] : ~own", "ahead[day] : ahead[day]"),
    Mutant("mafia/rewind.c", "a shield wins every tie", " + (shield > rival)", ""),
    Mutant("mafia/rewind.c", "a shield loses every tie", "(shield > rival)", "1"),
    Mutant("mafia/rewind.c", "a survivor too few is tried", "(open) >= wanted", "(open) > wanted"),
    Mutant(
        "mafia/rewind.c",
        "the backward memo forgets who was killed",
        ".killed = ending->dusk.killed",
        ".killed = 1",
    ),
    Mutant(
        "mafia/rewind.c",
        "giving up is remembered",
        "result == SEARCH_REFUTED && !dusk_set_add",
        "result != SEARCH_FOUND && !dusk_set_add",
    ),
    Mutant("mafia/anneal.c", "a day may fall short", "max32(0, -lead)", "max32(0, -lead - 2)"),
    Mutant(
        "mafia/solve.c", "giving up is proof", "} else if (result == SEARCH_REFUTED) {", "} else {"
    ),
    Mutant(
        "sheep/solve.c",
        "the second pass is proof",
        "pass.fewest_for_tariff = FEWEST_FOR_TARIFF;",
        "answer->upper_bound = pass.width > 32 ? answer->sheep : answer->upper_bound; "
        "pass.fewest_for_tariff = FEWEST_FOR_TARIFF;",
    ),
    Mutant(
        "sheep/knapsack.c",
        "a narrowed pass is proof",
        "status == SOLVE_DONE && !sieve->narrowed",
        "status == SOLVE_DONE",
    ),
    Mutant(
        "sheep/knapsack.c", "a narrowed tariff is a bound", "!sieve->narrowed && wolves", "wolves"
    ),
    Mutant(
        "sheep/knapsack.c", "an inner tariff bounds every plan", " && wolves[child].parent == 0", ""
    ),
    Mutant("sheep/knapsack.c", "no refund", " + tariff_refund(part->tariff)", ""),
    Mutant(
        "sheep/knapsack.c",
        "a floor too high",
        "heap_least_rank(by_floor) :",
        "heap_least_rank(by_floor) + 1 :",
    ),
    Mutant(
        "sheep/knapsack.c",
        "pays only well below the need",
        "slot.first < wolf->need",
        "slot.first < wolf->need - 1",
    ),
    Mutant("sheep/knapsack.c", "a slot too few inside", "- !wolf_can_be_free(wolf)", "- 1"),
    Mutant(
        "sheep/tariff.c",
        "prices need not rise",
        "max64(price, (int64_t)(band->price + 0.5))",
        "(int64_t)(band->price + 0.5) * (band->first % 2)",
    ),
    Mutant(
        "sheep/prices.c",
        "a slot too few is refunded",
        "pack->slack - LOWEST_SLOT + 1",
        "pack->slack - LOWEST_SLOT",
    ),
    Mutant(
        "sheep/sieve.c",
        "the price bound drops ties",
        "a->paid + b->paid) < 0",
        "a->paid + b->paid) <= 0",
    ),
    Mutant(
        "sheep/sieve.c",
        "the tariff drops ties",
        "surplus_by_tariff(sieve, &both) < 0",
        "surplus_by_tariff(sieve, &both) <= 0",
    ),
    Mutant("sheep/sieve.c", "beats without regard to the top", "a->top <= b->top && ", ""),
    Mutant(
        "sheep/sieve.c",
        "beats without regard to the slots",
        " && slots_fit_under(a->slots, b->slots)",
        "",
    ),
    Mutant(
        "sheep/sieve.c",
        "beats without regard to the count",
        " && a->paid <= b->paid",
        "",
        "changes nothing: slots_fit_under implies it",
    ),
    Mutant(
        "sheep/sieve.c",
        "one rival",
        "RIVALS = 64",
        "RIVALS = 1",
        "costs only time: an option that stays is still a plan",
    ),
    Mutant(
        "hunters/agenda.c",
        "a dearer subset drops a set",
        "subsets_hold(&agenda->taken, form, stage.cost)",
        "subsets_hold(&agenda->taken, form, stage.cost + 1)",
    ),
    Mutant(
        "hunters/agenda.c",
        "the first offer stands",
        "known != NULL && *known <= stage.cost",
        "known != NULL",
    ),
    Mutant(
        "hunters/search.c",
        "the bound is a round too high",
        "divide_rounding_up(shots, hunt->hunters)",
        "divide_rounding_up(shots + 1, hunt->hunters)",
    ),
    Mutant(
        "hunters/search.c",
        "a full volley takes two rounds",
        "(size > hunt->hunters)",
        "(size >= hunt->hunters)",
    ),
    Mutant(
        "hunters/shot_bound.c",
        "a ceiling too high",
        "*ceiling = stage.cost;",
        "*ceiling = stage.cost + 1;",
    ),
    Mutant(
        "hunters/shot_bound.c",
        "no full volley before an ending",
        "now <= bound->hunters",
        "now < bound->hunters",
    ),
    Mutant("hunters/solve.c", "a strand may wait", "(part & ~start) != 0", "false"),
    Mutant(
        "hunters/symmetry.c",
        "loops do not count",
        ".loops = bits_has(terrain->to[node], node)",
        ".loops = false",
    ),
    Mutant(
        "hunters/symmetry.c",
        "direction does not count",
        ".jumps_up = (terrain->to[node] & above) != 0",
        ".jumps_up = false",
    ),
    Mutant(
        "hunters/volleys.c",
        "volleys that are not full stay",
        "|| grown.passed != 0 ||",
        "||",
        "costs only time: they are legal volleys",
    ),
    Mutant(
        "hunters/volleys.c",
        "passes over nodes that do not fit",
        "grown->passed |= (Bits)fits(unions, with) << node",
        "grown->passed |= bits_only(node)",
    ),
    Mutant(
        "monkey/solve.c",
        "the greater end first",
        "spine.next_twig[spine.nodes[0]] <",
        "spine.next_twig[spine.nodes[0]] >",
    ),
    Mutant(
        "monkey/solve.c",
        "the first sweep loses its last shot",
        "shots[length - 1] = last_of_first_sweep;",
        "",
    ),
]
