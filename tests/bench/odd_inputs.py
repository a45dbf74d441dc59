"""Usual and degenerate requests for every route, each in sizes from tiny to megabytes."""

import functools
import itertools
import json
import re

from measure import tool
from puzzles import SLOW_GAMES, cube, game, path, tree_with

NODES = (8, 21, 64, 250, 700, 2000, 20_000, 100_000)
PLAYERS = (2, 8, 16, 24, 32, 48, 64)
HUNT_NODES = (6, 12, 21, 36, 64)
BYTES = (1000, 3000, 6000, 12_000, 24_000, 48_000, 1_000_000)
NUMBER = re.compile(r"(-?\d+)")


@functools.cache
def family(name, size):
    return json.loads(tool(name, size, 1))


def graph(nodes, edges):
    return {"n": nodes, "edges": [list(edge) for edge in edges]}


GRAPHS = {
    "usual": lambda n: family("lobster", n),
    "a path": path,
    "a star": lambda n: graph(n, ((0, node) for node in range(1, n))),
    "a spider": lambda n: graph(n, ((max(0, node - 9), node) for node in range(1, n))),
    "no edges": lambda n: graph(n, ()),
    "a ring": lambda n: graph(n, ((node - 1, node % n) for node in range(1, n + 1))),
    "a clique": lambda n: graph(min(n, 500), itertools.combinations(range(min(n, 500)), 2)),
    "one edge many times": lambda n: graph(2, [(0, 1)] * n),
}
HUNTS = GRAPHS | {
    "usual": lambda n: tree_with(n // 4, n, 1),
    "a tangle": lambda n: tree_with(3 * n, n, 1),
    "a cube": lambda n: cube(n.bit_length() - 1),
    "pairs": lambda n: graph(n, ((node - 1, node) for node in range(1, n, 2))),
    "a binary tree": lambda n: graph(n, (((node - 1) // 2, node) for node in range(1, n))),
    "a directed path": lambda n: path(n) | {"directed": True},
    "a directed ring": lambda n: GRAPHS["a ring"](n) | {"directed": True},
    "a directed tangle": lambda n: tree_with(n, n, 1) | {"directed": True},
    "few hunters": lambda n: tree_with(n // 8, n, 2) | {"hunters": 2},
}


def town(guilt, reaction, mafia):
    players = range(len(guilt))
    reactions = [[reaction(victim, player) for player in players] for victim in players]
    return {"guilt": list(guilt), "reactions": reactions, "mafia": mafia}


GAMES = {
    "usual": lambda n: family("suspect", n),
    "the guiltiest": lambda n: game(n, 7),
    "steady": lambda n: family("steady", n),
    "outliers": lambda n: family("outliers", n),
    "equal rows": lambda n: family("equal-rows", n),
    "all zeros": lambda n: town([0] * n, lambda *_: 0, n - 1),
    "all ties": lambda n: town([5] * n, lambda *_: 1, n // 2),
    "no reactions": lambda n: town(range(n), lambda *_: 0, n - 1 - n // 16),
    "a ladder": lambda n: town(range(n), lambda victim, player: victim == player + 1, n // 2),
    "the slowest known": lambda n: SLOW_GAMES[n % 16 == 0],
}


def pasture(info, edges):
    return {"info": [0, *info[1:]], "edges": edges["edges"]}


PASTURES = {
    "usual": lambda n: family("binary-30", n),
    **{name: lambda n, name=name: family(name, n) for name in ("dens-3", "thicket", "broom")},
    "all sheep": lambda n: pasture([0] * n, path(n)),
    "all wolves": lambda n: pasture([1] * n, GRAPHS["a star"](n)),
    "all ties": lambda n: pasture(
        [int(node // 9 % 3 != 0) for node in range(n)], GRAPHS["a spider"](n)
    ),
    "no edges": lambda n: pasture([0] * n, graph(n, ())),
}


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


TEXT_OF = {
    "monkey": lambda p: lines((p["n"], len(p["edges"])), *p["edges"]),
    "mafia": lambda p: lines([len(p["guilt"])], p["guilt"], *p["reactions"], [p["mafia"]]),
    "sheep": lambda p: lines([len(p["info"])], p["info"], *p["edges"]),
}


def plans(name, puzzle):
    if name == "monkey":
        shots = min(2 * puzzle["n"], 1_000_000 // puzzle["n"])
        return [{"shots": plan} for plan in ([1], [0] * shots, [i // 2 for i in range(shots)])]
    if name == "mafia":
        return [{"kills": plan} for plan in ([], [0], [*range(len(puzzle["guilt"]) // 2)])]
    if name == "sheep":
        return [{"order": plan} for plan in ([0], [*range(len(puzzle["info"]))])]
    return [{"rounds": [[0]] * rounds} for rounds in (1, 50, 400, 15_000)]


# Each is a start, a part that is repeated, and an end.
ODD_TEXTS = {
    "one long word": ("", "x", ""),
    "one long number": ("", "1", ""),
    "a word that is not ASCII": ("1\n0\n" * 3, "한", ""),
    "words that are not ASCII": ("1\n0\n" * 3, "한 ", ""),
    "nearly wide spaces": ("1\n0\n" * 3, "\u2001", ""),
    "wide spaces": ("1\n0\n" * 3 + "x", "\ufeff", "x"),
    "only space": ("", " ", "x"),
    "line ends": ("1 0\n" * 3, "\r\n", "x"),
    "all zeros": ("", "0 ", ""),
    "all ones": ("", "1 ", ""),
    "tiny cases": ("", "1 0\n", "x"),
    "tiny games": ("", "1 5 0 0\n", ""),
    "a pasted answer": ("1 0\n1: ", "0 ", "x"),
    "brackets": ("", "[", ""),
    "empty lists": ("[", "[],", "0]"),
    "empty objects": ('{"n":2,"edges":[', "{},", "0]}"),
    "tiny lists": ("", "[0]", ""),
    "a long list": ("[", "0,", "0]"),
    "a list that is not ASCII": ("[1", "한", "]"),
    "names before a list": ("[0]", "edgeinf", "[0]"),
    "named lists": ("edges=[", "[0,1],", "]"),
    "a long string": ('{"n":"', "x", '"}'),
    "a string that is not ASCII": ('{"n":"', "한", '"}'),
    "escapes": ('{"n":"', "\\u00e9", '"}'),
    "fractions": ('{"n":[', "1e-300,", "0]}"),
    "a huge number at the end": ('{"n":[', "1,", "9" * 30 + "]}"),
    "a long fraction": ('{"n":0.', "3", "}"),
    "a long name": ('{"n":1,"edges":[],"', "~", '":0}'),
    "a name of control codes": ('{"n":1,"edges":[],"', "\\b", '":0}'),
    "typography": ("{", "\u2001\u2014", ""),
}


@functools.cache
def odd_texts():
    texts = []
    for size in BYTES:
        for name, (start, part, end) in ODD_TEXTS.items():
            texts.append((name, start + part * (size // len(part.encode())) + end))
        texts.append(("many fields", compact({f"{index:x}": 0 for index in range(size // 9)})))
    return texts


def compact(value):
    return json.dumps(value, separators=(",", ":"))


PUZZLES = {
    "monkey": (GRAPHS, NODES),
    "mafia": (GAMES, PLAYERS),
    "sheep": (PASTURES, NODES),
    "hunters": (HUNTS, HUNT_NODES),
}


def requests_for(route):
    """Each has its name, its query and its body."""
    _, name, *verb = route.split("/")
    if verb == ["generate"]:
        for level, count, seed in itertools.product(
            ("mixed", "easy", "medium", "hard"), (1, 30), range(3)
        ):
            query = f"?difficulty={level}&count={count}&seed={seed}"
            yield "usual" if level == "mixed" else level, query, ""
            yield f"{level}, tiny", f"{query}&size={seed + 2}", ""
            yield f"{level}, large", f"{query}&size=16", ""
        return
    makers, sizes = PUZZLES[name]
    for (kind, make), size in itertools.product(makers.items(), sizes):
        puzzle = make(size)
        if verb in (["judge"], ["parse"]):
            text = TEXT_OF[name](puzzle)
            for copies in (1, 2, 10, 300):
                if len(text) * copies < BYTES[-1]:
                    yield kind if copies == 1 else f"{kind}, repeated", "", text * copies
            if verb == ["parse"]:
                yield kind, "?strict=true", text
            if name == "sheep":
                yield f"{kind}, in lists", "", compact(puzzle)
        elif verb:
            for plan in plans(name, puzzle):
                yield kind, "?moves=true" if size <= 64 else "", compact(puzzle | plan)
        else:
            yield kind, "", compact(puzzle)
    for kind, text in odd_texts():
        yield kind, "", text


def mutated(body, roll):
    """A step for hill-climbing: it changes some numbers, or repeats, drops or inserts a piece."""
    tokens = NUMBER.split(body)
    numbers = range(1, len(tokens), 2)
    if numbers and roll.random() < 0.7:
        first = roll.randrange(len(numbers))
        value = roll.choice(["0", "1", str(roll.randrange(64)), tokens[roll.choice(numbers)]])
        for index in numbers[first : first + roll.choice([1, 1, 1, 2, 8, 64])]:
            tokens[index] = value
        return "".join(tokens)
    start = roll.randrange(len(body) + 1)
    end = start + roll.choice([1, 2, 6, 64, len(body)])
    piece = roll.choice(["", body[start:end] * 2, roll.choice(list(ODD_TEXTS.values()))[1] * 50])
    return body[:start] + piece + body[end:]
