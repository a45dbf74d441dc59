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
        (
            "giving up refutes",
            "work_of_a_dusk)) {\n            return SEARCH_GAVE_UP;",
            "work_of_a_dusk)) {\n            return SEARCH_REFUTED;",
        ),
        (
            "no high victim is tried",
            "victims = shields->victims;",
            "victims = shields->victims & bits_below(40);",
        ),
    ],
    "search/casts.c": [
        ("resumes too far on", "*resume = sure |", "*resume |= sure |"),
        (
            "a shield too few is enough",
            "bits_count(sure) == shields.days",
            "bits_count(sure) >= shields.days - 1",
        ),
    ],
    "search/search.c": [
        ("long games are refuted", "holds = shields_find(", "holds = days <= 24 && shields_find("),
    ],
    "search/leads.h": [
        ("a citizen wins every tie", "(loses_ties ? 1 : 0)", "(loses_ties ? 0 : 0)"),
    ],
    "search/leads.c": [
        ("the least lifts come first", "list[at - 1].lift < lift", "list[at - 1].lift > lift"),
        ("an unnamed victim too few", "nights > 0 && unnamed > 0", "nights > 0 && unnamed > 1"),
        (
            "the doomed use up the unnamed",
            "(victims->possible & ~victims->doomed) >>",
            "victims->possible >>",
        ),
        ("a list is a victim short", "mafia ? 1 : 2)", "mafia ? 2 : 3)"),
    ],
    "search/lynchings.c": [
        ("a lead of 0 is behind", "if (most < 0)", "if (most <= 0)"),
        ("a doubt is missed", "else if (least < 0)", "else if (least < -4)"),
        ("a narrow lead is lost", "rival, day + 1) < 0", "rival, day + 1) <= 0"),
        ("doubts are kept from the last call", "standing->found_ahead = 0;", ""),
        ("one too few may be gone", "bits_count(gone) <= 2 * days", "bits_count(gone) < 2 * days"),
        (
            "the spared may all die",
            "bits_count(gone & ~victims->possible) <= days",
            "true",
            "only weakens the bound, and not where every victim is named",
        ),
        ("one too few may be lynched", "~victims->possible) <= days", "~victims->possible) < days"),
        ("the unnamed kill nobody", "days + victims->unnamed", "days"),
        (
            "more gone dominate fewer",
            "(failed[i].gone & ~gone) == 0",
            "(gone & ~failed[i].gone) == 0",
        ),
        ("any failure dominates", "(failed[i].gone & ~gone) == 0", "true"),
        (
            "a failure holds in other branches",
            "failure->call == lynchings->last_call[failure->depth]",
            "true",
        ),
        ("a failure holds higher up", "failure->depth <= lynchings->depth &&", ""),
        (
            "giving up is a failure",
            "if (result == SEARCH_REFUTED) {",
            "if (result != SEARCH_FOUND) {",
            "changes nothing: the next call at that depth ends the failure's life",
        ),
        ("no relaxed bound", "bits_count(gone) <= 2 * days", "bits_count(gone) <= 64"),
    ],
    "search/victims.c": [
        ("nobody is spared", "return search->choice_count > 0;", "return false;"),
        (
            "a night closes too soon",
            "bits_count(open->possible) > open_nights",
            "bits_count(open->possible) > open_nights + 1",
        ),
        (
            "narrowing takes giving up for proof",
            "if (trial == SEARCH_GAVE_UP) {\n            return trial;",
            "if (trial == SEARCH_GAVE_UP) {\n            trial = SEARCH_REFUTED;",
        ),
        ("no narrowing", "search->days_to_narrow = question->days;", ""),
        (
            "casts resume in narrowed domains",
            "question->sure = 0;",
            "",
            "needs a cast search that gives up just before its domains narrow",
        ),
        ("the doomed may be shields", "on_day[day] & ~doomed;", "on_day[day] | (0 & doomed);"),
    ],
    "search/turns.c": [
        (
            "no kills are alike",
            "blur <= ALIKE",
            "blur < 0",
            "only the searches' shares of a turn change",
        )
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
            "result == SEARCH_REFUTED &&\n        !meter_got_memory",
            "result != SEARCH_FOUND &&\n        !meter_got_memory",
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
            "the first bound is a night too low",
            "answer->upper_bound - 1, meter",
            "min32(answer->upper_bound, town->most_nights - 1), meter",
        ),
        ("a stop is proof", "? SOLVE_DONE : meter.status", "? SOLVE_DONE : SOLVE_DONE"),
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
