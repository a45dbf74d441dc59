"""The mutants of solvers/monkey/. run.py has their form."""

TESTS = ["test_monkey"]
EDITS = {
    "solve.c": [
        (
            "the greater end first",
            "spine.next_twig[spine.nodes[0]] <",
            "spine.next_twig[spine.nodes[0]] >",
        ),
        ("the first sweep loses its last shot", "shots[length - 1] = last_of_first_sweep;", ""),
    ],
    "layers.c": [
        (
            "a spine of 20 is a spider",
            "fork == NULL ? NONE",
            "fork == NULL ? (spine_count > 20 ? 0 : NONE)",
        ),
        ("no spider is seen", "memchr(degree, FORK_DEGREE,", "memchr(degree, FORK_DEGREE + 1,"),
    ],
}
