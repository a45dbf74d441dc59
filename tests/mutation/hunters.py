"""The mutants of solvers/hunters/. run.py has their form."""

TESTS = ["test_hunters"]
EDITS = {
    "search/open_list.c": [
        (
            "a dearer subset drops a set",
            "subsets_hold(&open->taken, form, node.cost)",
            "subsets_hold(&open->taken, form, node.cost + 1)",
        ),
        ("the first offer stands", "known != NULL && *known <= node.cost", "known != NULL"),
    ],
    "search/search.c": [
        (
            "the bound is a round too high",
            "divide_rounding_up(shots, hunt->hunters)",
            "divide_rounding_up(shots + 1, hunt->hunters)",
        ),
        ("a full volley takes two rounds", "(size > hunt->hunters)", "(size >= hunt->hunters)"),
        (
            "a stop rules out all shorter plans",
            "status == SOLVE_DONE ? search.most_rounds + 1",
            "true ? search.most_rounds + 1",
        ),
    ],
    "search/shot_bound.c": [
        ("a ceiling too high", "*ceiling = node.cost;", "*ceiling = node.cost + 1;"),
        ("no full volley before an ending", "now <= bound->hunters", "now < bound->hunters"),
    ],
    "search/solve.c": [
        ("a strand may wait", "(part & ~start) != 0", "false"),
        ("a stop refutes the hunters", "+= status == SOLVE_DONE &&", "+="),
        ("three rounds are the fewest", "rounds = {min32(2,", "rounds = {min32(3,"),
    ],
    "search/symmetry.c": [
        ("loops do not count", ".loops = bits_has(adjacency->to[node], node)", ".loops = false"),
        (
            "direction does not count",
            ".jumps_up = (adjacency->to[node] & above) != 0",
            ".jumps_up = false",
        ),
        ("no symmetry", "group < symmetry->group_count", "group < 0"),
    ],
    "search/volleys.c": [
        (
            "volleys that are not full stay",
            "|| grown.passed != 0 ||",
            "||",
            "costs only time: they are legal volleys",
        ),
        (
            "passes over nodes that do not fit",
            "grown->passed |= (Bits)fits(unions, with) << node",
            "grown->passed |= bits_only(node)",
        ),
        ("a stop while listing is ignored", "listing->meter->status = SOLVE_STOPPED;", ""),
    ],
    "search/adjacency.c": [
        (
            "strands may merge",
            "changed |= unite(strand_of, adjacency_spread(adjacency->from, strand));",
            "",
        )
    ],
    "search/expansion.c": [
        ("a node too few is enough", "= size + hunters)", "= size + hunters - 1)"),
        (
            "giving up is proof",
            "< 0) {\n        return false;",
            "< 0) {\n        return wanted > 0;",
        ),
        ("only the first strand expands", "seen |= nodes;", "seen = ~(Bits)0;"),
    ],
}
