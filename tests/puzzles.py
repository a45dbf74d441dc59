"""Puzzles to send."""

import random

MONKEY = {"n": 4, "edges": [[0, 1], [2, 3], [1, 3]]}
MAFIA = {"guilt": [500, 500], "reactions": [[1, 4], [-2, 1]], "mafia": 1}
SHEEP = {"info": [0, 0, 1, 0], "edges": [[0, 1], [0, 2], [2, 3]]}
MONKEY_TEXT = "2 1\n0 1\n\n3 3\n0 1\n1 2\n2 0\n\n4 3\n0 1\n2 3\n1 3\n\n0 0\n"
MAFIA_TEXT = "4\n500 500 500 500\n1 4 3 -2\n-2 1 4 3\n3 -2 1 4\n4 3 -2 1\n1\n"

SAMPLES = {
    "/monkey": MONKEY,
    "/monkey/replay": {**MONKEY, "shots": [1, 3]},
    "/monkey/judge": MONKEY_TEXT,
    "/mafia": MAFIA,
    "/mafia/replay": {**MAFIA, "kills": [0]},
    "/mafia/judge": MAFIA_TEXT,
    "/sheep": SHEEP,
    "/sheep/replay": {**SHEEP, "order": [0, 1]},
}


def path(nodes):
    return {"n": nodes, "edges": [[node - 1, node] for node in range(1, nodes)]}


def game(players, seed):
    """The mafia starts as the guiltiest."""
    roll = random.Random(seed).random
    guilt = [300 + int(501 * roll()) for _ in range(players)]
    reactions = [[int(53 * roll()) - 26 for _ in guilt] for _ in guilt]
    return {"guilt": guilt, "reactions": reactions, "mafia": guilt.index(max(guilt))}


def dens(nodes, slack):
    """Paths of three dens, each some wolves and nearly as many sheep: hard at 100,000 nodes."""
    roll = random.Random(1).random
    info, edges = [0] * slack, path(slack)["edges"]
    while len(info) < nodes:
        start = len(info)
        for _ in range(3):
            wolves = 3 + int((slack - 3) * roll())
            info += [1] * wolves + [0] * (wolves - 1 - int(2 * roll()))
        edges += [[0 if node == start else node - 1, node] for node in range(start, len(info))]
    return {"info": info[:nodes], "edges": edges[: nodes - 1]}


# No test waits long enough for this one to be proven.
ENDLESS_GAME = game(64, 7)
