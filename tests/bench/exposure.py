"""The benchmark's rows for generated cases: how hard they are, and what they expose."""

import json
import pathlib
import random
import statistics
import subprocess
import tempfile
import time

from contestants.mistakes import CONTESTANT, MISTAKES
from measure import duration, row
from thumbs import survey

SETS = 10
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


def generated(name, level):
    command = ["build/puzzled", "generate", name, "--difficulty", level, "--count", "100"]
    return json.loads(output_of(command))["cases"]


def exported(name, seed):
    with tempfile.TemporaryDirectory() as folder:
        words = f"generate {name} --seed {seed} --count {FILES} --to".split()
        subprocess.run(["build/puzzled", *words, folder], check=True)
        inputs = sorted(pathlib.Path(folder).glob("*.in"))
        return [(file.read_text(), file.with_suffix(".out").read_text()) for file in inputs]


def uniform(name, seed):
    roll = random.Random(seed)
    tables = (UNIFORM[name](roll) for _ in range(FILES))
    texts = ["".join(" ".join(map(str, line)) + "\n" for line in table) for table in tables]
    return [(text, output_of(["build/puzzled", "judge", name], text)) for text in texts]


def files_needed(name, mistake, files):
    for count, (given, expected) in enumerate(files, 1):
        if output_of([CONTESTANT, name, mistake], given).split() != expected.split():
            return count
    return None


def exposure():
    for name, mistakes in MISTAKES.items():
        times = []
        for level in ("mixed", "easy", "medium", "hard"):
            start = time.perf_counter()
            cases = generated(name, level)
            times.append(time.perf_counter() - start)
            if level != "mixed":
                wins, open_to_error = survey(name, cases)
                best, second = sorted(wins, key=wins.get, reverse=True)[:2]
                row(
                    f"Rules of thumb on 100 {level} {name} puzzles",
                    f"{open_to_error:.0%} can be misplayed; the mean rule wins "
                    f"{statistics.mean(wins.values()):.0%}, the best {wins[best]:.0%} ({best}), "
                    f"the next {wins[second]:.0%}",
                )
        row(f"Generating 100 {name} cases, at the slowest level", duration(max(times)))
        # A mistake of speed has no least size, and what exposes it depends on the machine.
        wrong = [mistake for mistake, size in mistakes.items() if size is not None]
        ours, plain = (
            [
                files_needed(name, m, files)
                for files in map(make, [name] * SETS, range(SETS))
                for m in wrong
            ]
            for make in (exported, uniform)
        )
        caught = [count for count in ours if count]
        row(
            f"{len(wrong)} wrong {name} solutions, on {SETS} sets of {FILES} files",
            f"{len(caught)} of {len(ours)} caught, by file {statistics.median_low(caught)} "
            f"at the median and {max(caught)} at the latest; "
            f"{sum(map(bool, plain))} by uniform cases",
        )
