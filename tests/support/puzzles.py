"""Puzzles to send."""

import json
import pathlib
import random

MONKEY = {"n": 4, "edges": [[0, 1], [2, 3], [1, 3]]}
MAFIA = {"guilt": [500, 500], "reactions": [[1, 4], [-2, 1]], "mafia": 1}
SHEEP = {"info": [0, 0, 1, 0], "edges": [[0, 1], [0, 2], [2, 3]]}
MONKEY_TEXT = "2 1\n0 1\n\n3 3\n0 1\n1 2\n2 0\n\n4 3\n0 1\n2 3\n1 3\n\n0 0\n"
MAFIA_TEXT = "4\n500 500 500 500\n1 4 3 -2\n-2 1 4 3\n3 -2 1 4\n4 3 -2 1\n1\n"

SHEEP_TEXT = "4\n0 0 1 0\n0 1\n0 2\n2 3\n"
RING = {"n": 4, "edges": [[0, 1], [1, 2], [2, 3], [3, 0]]}

# A body for every POST route.
SAMPLES = {"/hunters": RING, "/hunters/replay": {**RING, "rounds": [[0, 2], [1]]}}
for name, puzzle, plan, text in [
    ("monkey", MONKEY, {"shots": [1, 3]}, MONKEY_TEXT),
    ("mafia", MAFIA, {"kills": [0]}, MAFIA_TEXT),
    ("sheep", SHEEP, {"order": [0, 1]}, SHEEP_TEXT),
]:
    SAMPLES[f"/{name}"] = puzzle
    SAMPLES |= {f"/{name}/{verb}": puzzle | plan for verb in ("replay", "review")}
    SAMPLES |= {f"/{name}/{verb}": text for verb in ("judge", "parse")}


def path(nodes):
    return {"n": nodes, "edges": [[node - 1, node] for node in range(1, nodes)]}


def cube(dimensions):
    nodes = range(2**dimensions)
    return {
        "n": len(nodes),
        "edges": [
            [a, a | 1 << bit] for a in nodes for bit in range(dimensions) if not a >> bit & 1
        ],
    }


def game(players, seed):
    """The mafia starts as the guiltiest."""
    roll = random.Random(seed).random
    guilt = [300 + int(501 * roll()) for _ in range(players)]
    reactions = [[int(53 * roll()) - 26 for _ in guilt] for _ in guilt]
    return {"guilt": guilt, "reactions": reactions, "mafia": guilt.index(max(guilt))}


def dens(nodes, slack):
    """Paths of three dens, each some wolves and nearly as many sheep."""
    roll = random.Random(1).random
    info, edges = [0] * slack, path(slack)["edges"]
    while len(info) < nodes:
        start = len(info)
        for _ in range(3):
            wolves = 3 + int((slack - 3) * roll())
            info += [1] * wolves + [0] * (wolves - 1 - int(2 * roll()))
        edges += [[0 if node == start else node - 1, node] for node in range(start, len(info))]
    return {"info": info[:nodes], "edges": edges[: nodes - 1]}


def tree_with(extra_edges, nodes, seed):
    roll = random.Random(seed)
    edges = [[roll.randrange(node), node] for node in range(1, nodes)]
    return {"n": nodes, "edges": edges + [roll.sample(range(nodes), 2) for _ in range(extra_edges)]}


# Quick to solve, but its body alone needs a worker.
LARGE_GAME = {"guilt": [0] * 63 + [1], "reactions": [[-100_000] * 64] * 64, "mafia": 0}
# Its bytes alone are more work than a trial run allows, so it waits for a worker.
PADDED_GAME = json.dumps(MAFIA) + " " * 7_000_000
# Small bodies that take long, found by hill-climbing on the solver's work.
SLOW_GAMES = json.loads(pathlib.Path("tests/reference/slow-games.json").read_text())
# No test waits long enough for this one to be proven.
ENDLESS_GAME = game(64, 7)
# Its fewest hunters are from 16 to 27, and no test waits for more.
TANGLE = tree_with(200, 64, 1)
