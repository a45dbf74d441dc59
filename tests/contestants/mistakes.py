"""The wrong solutions, and the least size on which each is known to fail. None stands for a
time-out, where that depends on the machine."""

CONTESTANT = "build/contestant"

MISTAKES = {
    "monkey": {
        "greedy": 5,
        "memo-on-the-count": 7,
        "largest-shot-first": 2,
        "prints-backwards": 5,
        "no-colon": 1,
        "ends-at-no-edges": 1,
        "lower-end-first": 2,
        "keeps-the-edges": 3,
        "keeps-the-seen": 2,
        "every-tree-is-possible": 10,
        "room-for-20-nodes": 21,
        "room-for-100-edges": 15,
        "room-for-32-shots": 19,
    },
    "mafia": {
        "greedy": 4,
        "memo-on-the-living": 6,
        "last-of-a-tie": 3,
        "ties-spare-the-mafia": 3,
        "ties-blame-the-mafia": 3,
        "never-undoes-a-kill": 4,
        "transposed": 4,
        "at-least-one-night": 1,
        "guilt-stays-in-range": 4,
        "guilt-stays-below-950": 14,
        "guilt-stays-above-150": 14,
        "the-dead-have-guilt-0": 15,
        "room-for-15-players": 16,
    },
    "sheep": {
        "nearest-sheep-first": 10,
        "largest-flock-first": 11,
        "best-gain-first": 11,
        "looks-two-sheep-ahead": 13,
        "memo-on-the-counts": 5,
        "never-walks-back": 3,
        "as-many-wolves-are-safe": 3,
        "counts-only-after-a-move": 2,
        "lower-label-is-the-parent": 3,
        "parents-come-first": 3,
        "room-for-16-nodes": 17,
        "tries-every-order": None,
    },
}
