"""The mutants of solvers/mafia/. run.py has their form."""

TESTS = ["test_mafia_bound", "test_mafia"]
EDITS = {
    "search/shields.c": [
        ("no kill makes a suspect", "lanes_order(&best, &lift);", "(void)lift;"),
        (
            "lifts of the first group",
            "town->lift[bits_pop(victims)].quantised[group]",
            "town->lift[bits_pop(victims)].quantised[0]",
        ),
        (
            "no lifts after the ninth day",
            "&margins, &best[day]);",
            "&margins, day < 9 ? &best[day] : &(Lanes){0});",
        ),
        (
            "a quota too tight",
            "min32(spare, quotas->spare[day + 1])",
            "min32(spare - (spare > 1), quotas->spare[day + 1])",
        ),
        (
            "bars victims who can be spared",
            "&& quotas.spare[day] == 0;",
            "&& quotas.spare[day] <= 1;",
        ),
        ("a leader wins every tie", "- (ahead > behind)", "+ 1"),
        ("a leader for one night", "may_live, day + 1)", "may_live, 1)"),
        ("no leaders", "int32_t day = 0, leader = 0;", "int32_t day = 0, leader = NONE;"),
        ("inherits the wrong day", "before->on_day[day + 1]", "before->on_day[day]"),
        ("a sure shield may be killed", " & ~quotas->sure", ""),
        ("a day too few for the sure", "(not_late) > left", "(not_late) >= left"),
    ],
    "search/town.c": [("outliers set the scale", "OUTLIER_DIGITS = 2", "OUTLIER_DIGITS = 20")],
    "search/quantised.c": [
        ("clamp at 2,000", "min32(start, QUANTISED_REACH)", "min32(start, 2000)"),
        ("no clamp", "max32(-QUANTISED_REACH, min32(start, QUANTISED_REACH))", "start"),
        (
            "rounds down",
            "divide_rounding_up(exact->lift[victim], scale)",
            "exact->lift[victim] / scale",
        ),
        ("drops are not cut off", "max32(lift, -QUANTISED_LIFT)", "lift"),
        ("the deepest drop sets the scale", "2 * nearly_as_deep >= bits_count(victims)", "true"),
    ],
    "search/forward.c": [
        (
            "the memo forgets who was killed",
            ".killed = dusk->killed | bits_only(victim)",
            ".killed = 1",
        ),
        ("long games are refuted", "if (!shields_find(", "if (days > 24 || !shields_find("),
        ("giving up refutes", "return SEARCH_GAVE_UP;", "return SEARCH_REFUTED;"),
        ("a stop refutes", "return SEARCH_STOPPED;", "return SEARCH_REFUTED;"),
        (
            "no high victim is tried",
            "victims = shields->victims;",
            "victims = shields->victims & bits_below(40);",
        ),
    ],
    "search/casts.c": [
        ("resumes too far on", "resume = sure |", "resume |= sure |"),
        (
            "a shield too few is enough",
            "bits_count(sure) == shields.days",
            "bits_count(sure) >= shields.days - 1",
        ),
        ("long games are refuted", "if (!shields_find(", "if (days > 24 || !shields_find("),
    ],
    "search/search.h": [
        ("resumes another day's search", "known->sure = 0;", ""),
        ("keeps another day's memo", "transpositions_release(&known->refuted);", ""),
    ],
    "search/duels.c": [
        ("the rival counts for more", "RIVAL_WEIGHT = 2", "RIVAL_WEIGHT = 4"),
        ("no rivals", "RIVAL_WEIGHT = 2", "RIVAL_WEIGHT = 0"),
        ("a lift too few", "&peaks[day + 1]", "&peaks[day]"),
        ("the first group only", "ahead[day] | reach", "ahead[day]"),
        ("always takes the spared lift", "peaks[count] = without", "peaks[count] = with"),
        ("a pool is not renewed", "duels->pools[size - 1].known = 0;", ""),
        ("the dead are rivals", "ahead[day] : ~own", "ahead[day] : ahead[day]"),
    ],
    "search/backward.c": [
        ("a shield wins every tie", " + (shield > rival)", ""),
        ("a shield loses every tie", "(shield > rival)", "1"),
        ("a survivor too few is tried", "(open) >= wanted", "(open) > wanted"),
        (
            "the backward memo forgets who was killed",
            ".killed = ending->dusk.killed",
            ".killed = 1",
        ),
        (
            "giving up is remembered",
            "result == SEARCH_REFUTED && !transpositions_add",
            "result != SEARCH_FOUND && !transpositions_add",
        ),
        (
            "days only for the first group",
            "day < shields->days; day++",
            "day < min32(shields->days, LANES); day++",
        ),
        (
            "seats only for the first group",
            "seat < shields->days; seat++",
            "seat < min32(shields->days, LANES); seat++",
        ),
    ],
    "search/anneal.c": [("a day may fall short", "max32(0, -lead)", "max32(0, -lead - 2)")],
    "search/solve.c": [
        ("giving up is proof", "} else if (result == SEARCH_REFUTED) {", "} else {"),
        (
            "the backward search always refutes",
            "search_backward(town, days, &turn.backward, known, kills)",
            "SEARCH_REFUTED",
        ),
        (
            "the first bound is a night too low",
            "answer->upper_bound - 1, &shields",
            "min32(answer->upper_bound, town.most_nights - 1), &shields",
        ),
        (
            "a stop is proof",
            "result == SEARCH_STOPPED ? SOLVE_STOPPED",
            "result == SEARCH_STOPPED ? SOLVE_DONE",
        ),
    ],
    "search/hall.h": [
        ("a day may be empty", "on_day[day] == 0 || ", ""),
        (
            "an early day takes two",
            "taken_early |= free_early & -free_early",
            "taken_early |= free_early & (-free_early | (day == 9 ? ~(Bits)0 : 0))",
        ),
        (
            "a late day takes all",
            "taken_late |= free_late & -free_late",
            "taken_late |= day > 16 ? free_late : free_late & -free_late",
        ),
    ],
    "search/transpositions.c": [
        ("half a key is enough", " & (bucket[i].killed == key.killed)", "")
    ],
}
