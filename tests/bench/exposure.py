"""The benchmark's rows for generated cases: how soon they expose the wrong solutions."""

import json
import random
import statistics
import subprocess
import time

from contestants.mistakes import CONTESTANT, MISTAKES
from measure import duration, row

SETS = 5
MOST_CASES = 200
FILES = 30


def uniform_monkey(roll):
    nodes = roll.randint(1, 21)
    pairs = [(a, b) for b in range(nodes) for a in range(b)]
    edges = {(roll.randrange(node), node) for node in range(1, nodes)}
    edges |= set(roll.sample(pairs, roll.randint(0, len(pairs)) * roll.randrange(2)))
    return [(nodes, len(edges)), *sorted(edges), (), (0, 0)]


def uniform_mafia(roll):
    players = roll.randint(1, 16)
    reactions = [value for value in range(-26, 27) if value != 0]
    guilt = [roll.randint(300, 800) for _ in range(players)]
    rows = [roll.choices(reactions, k=players) for _ in guilt]
    return [(players,), guilt, *rows, (roll.randrange(players),)]


def uniform_sheep(roll):
    nodes = roll.randint(2, 17)
    places, edges = [0, 0], []
    for node in range(1, nodes):
        edges.append((places.pop(roll.randrange(len(places))), node))
        places += [node, node]
    return [(nodes,), [0] + [roll.randrange(2) for _ in edges], *edges]


UNIFORM = {"monkey": uniform_monkey, "mafia": uniform_mafia, "sheep": uniform_sheep}


def output_of(command, given=""):
    return subprocess.run(command, input=given, capture_output=True, text=True).stdout


def generated(name, seed, count):
    command = ["build/puzzled", "generate", name, "--seed", str(seed), "--count", str(count)]
    return [(case["input"], case["output"]) for case in json.loads(output_of(command))["cases"]]


def uniform(name, seed):
    roll = random.Random(seed)
    tables = (UNIFORM[name](roll) for _ in range(MOST_CASES))
    texts = ["".join(" ".join(map(str, line)) + "\n" for line in table) for table in tables]
    return [(text, output_of(["build/puzzled", "judge", name], text)) for text in texts]


def cases_needed(name, mistake, cases):
    for count, (given, expected) in enumerate(cases, 1):
        if output_of([CONTESTANT, name, mistake], given).split() != expected.split():
            return count
    return len(cases) + 1


def middle(counts):
    count = statistics.median_low(counts)
    return f"over {MOST_CASES}" if count > MOST_CASES else count


def exposure():
    caught, lines = [], []
    for name, mistakes in MISTAKES.items():
        start = time.perf_counter()
        generated(name, 0, 100)
        row(f"Generating 100 {name} cases", duration(time.perf_counter() - start))
        ours = [
            generated(name, seed, 100) + generated(name, seed + SETS, 100) for seed in range(SETS)
        ]
        plain = [uniform(name, seed) for seed in range(SETS)]
        # A mistake of speed has no least size, and what exposes it depends on the machine.
        for mistake in (mistake for mistake, size in mistakes.items() if size is not None):
            needed = [[cases_needed(name, mistake, s) for s in sets] for sets in (ours, plain)]
            caught += [[count <= FILES for count in pair] for pair in zip(*needed)]
            lines.append(f"| {name} | {mistake} | {middle(needed[0])} | {middle(needed[1])} |")
    shares = [f"{100 * statistics.mean(column):.0f}%" for column in zip(*caught)]
    row(
        f"Wrong solutions that a set of {FILES} files catches, of {len(lines)}",
        f"{shares[0]}, against {shares[1]} for uniform random cases",
    )
    print("\n| Puzzle | Mistake | Generated cases needed | Uniform cases needed |")
    print("|---|---|---|---|", *lines, sep="\n")
