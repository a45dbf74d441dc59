"""Prints the benchmark, or the parts that are named. Each ratio is of two figures from this run."""

import argparse
import json
import resource
import sys

from exposure import exposure
from hunts import hunters, reviews
from measure import build_revision, duration, keeping_rows, reach, row, timed, tool
from service import PROGRAM, running
from serving import fairness, large_reply, overtaking, throughput
from verdicts import stress
from work import work

SHAPES = ("random", "binary", "deep", "chains")
# No rule of a solver was tuned on these.
SEEDS = range(2000, 2060)


def speed_up(figures, name, what):
    ours, theirs = figures[f"{name}_solver"], figures[f"{name}_textbook"]
    row(what, f"{theirs / ours:,.0f} times as fast ({duration(ours)} against {duration(theirs)})")


def growth(figures, shape):
    seconds, memory = (figures[f"{shape}_1000000_{unit}"] for unit in ("seconds", "bytes"))
    row(
        f"Monkey, solver alone, `{shape}`, 1,000,000 against 100,000 nodes",
        f"{seconds / figures[f'{shape}_100000_seconds']:.1f} times the time ({duration(seconds)}), "
        f"{memory / figures[f'{shape}_100000_bytes']:.1f} times the memory",
    )


def whole_request(size):
    body = tool("lobster", size, 0)
    with running("--quiet", "--max-nodes", size, "--max-body-bytes", len(body)) as service:
        requests, parses = [], []
        for _ in range(9):
            seconds, reply = timed(service, "/monkey", body)
            assert reply.status == 200
            requests.append(seconds)
            parses.append(float(tool("parse", given=body)))
    row(
        f"Monkey, whole request, {size:,} nodes, against jansson's parse of its body",
        f"{min(requests) / min(parses):.2f} times the time ({duration(min(requests))})",
    )


def mafia(service, long):
    rows = [("suspect", players) for players in (24, 32, 40, 48, 64) if long or players < 40]
    rows += [("equal-rows", 40), ("equal-rows", 64), ("huge-row", 32), ("outliers", 36)]
    for family, players in rows:
        bodies = (tool(family, players, seed) for seed in SEEDS)
        reach(service, "/mafia", f"Mafia, `{family}`, {players} players", bodies)
    for players, count in ((28, 40), (32, 40), (48, 30), (64, 30)):
        bodies = (tool("steady", players, seed) for seed in SEEDS[:count])
        reach(service, "/mafia", f"Mafia, `steady`, {players} players", bodies)


def sheep(service):
    pastures = [f"{shape}-{percent}" for shape in SHAPES for percent in (10, 20, 30)]
    for nodes in (1000, 10_000, 100_000):
        bodies = (tool(family, nodes, seed) for family in pastures for seed in range(2))
        reach(service, "/sheep", f"Sheep, `pasture`, {nodes:,} nodes", bodies)
    for family, nodes in (
        ("dens-1", 100_000),
        ("dens-3", 3000),
        ("dens-3", 10_000),
        ("dens-3", 100_000),
        ("broom", 100_000),
    ):
        bodies = (tool(family, nodes, seed) for seed in SEEDS[:4])
        reach(service, "/sheep", f"Sheep, `{family}`, {nodes:,} nodes", bodies)
    for nodes, count in ((3000, 40), (10_000, 24), (100_000, 8)):
        bodies = (tool("thicket", nodes, seed) for seed in SEEDS[:count])
        reach(service, "/sheep", f"Sheep, `thicket`, {nodes:,} nodes", bodies)
    small, large = (
        sum(min(timed(service, "/sheep", body)[0] for _ in range(3)) for body in bodies)
        for bodies in ([tool("broom", n, seed) for seed in SEEDS[:4]] for n in (10_000, 100_000))
    )
    row("Sheep, `broom`, 100,000 against 10,000 nodes", f"{large / small:.1f} times the time")


def punctuality(service):
    for route, family, size, seeds in (
        ("/mafia", "suspect", 48, 10),
        ("/sheep", "thicket", 100_000, 12),
    ):
        runs = [
            timed(service, f"{route}?time_limit_ms=1000", tool(family, size, seed))
            for seed in range(seeds)
        ]
        late = max(
            seconds
            for seconds, reply in runs
            if json.loads(reply.body).get("code") == "search_limit"
        )
        row(
            f"Latest `search_limit` from `{route}` under a limit of 1 s",
            f"{late:.3f} times the limit",
        )


def solvers():
    figures = {name: float(value) for name, value in map(str.split, tool().decode().splitlines())}
    for name, what in {
        "monkey": "Monkey, solver alone, catchable trees of 21 nodes, against breadth-first search",
        "mafia": "Mafia, solver alone, 40 `suspect` games of 20 players, against backtracking",
        "slow0": "Mafia, solver alone, our slowest game of the contest, against the same",
        "slow1": "Mafia, solver alone, our slowest game of 16 players, against the same",
        "sheep": "Sheep, solver alone, a full binary tree of 17 sheep, against the bitmask search",
        "hunters": "Hunters, solver alone, the 5×5 grid, against trying every volley",
    }.items():
        speed_up(figures, name, what)
    growth(figures, "lobster")
    growth(figures, "path")
    whole_request(100_000)
    whole_request(1_000_000)


def served(part):
    def run(program):
        with running("--quiet", program=program) as service:
            part(service)

    return run


# These take the program to measure, so they can also run on an older version.
PARTS_OF_A_PROGRAM = {
    "mafia": served(lambda service: mafia(service, long="--long" in sys.argv)),
    "sheep": served(sheep),
    "hunters": served(hunters),
    "reviews": served(reviews),
    "throughput": throughput,
    "large-reply": large_reply,
    "punctuality": served(punctuality),
    "overtaking": overtaking,
    "fairness": fairness,
    "stress": stress,
}
OTHER_PARTS = {"solvers": solvers, "work": work, "cases": exposure}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join([*PARTS_OF_A_PROGRAM, *OTHER_PARTS]))
    parser.add_argument("--long", action="store_true", help="adds slow rows, and longer climbs")
    parser.add_argument("--beside", metavar="REVISION", help="also measures that version")
    options = parser.parse_args()
    older = options.beside and build_revision(options.beside)
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    titles = ["What", "Result", *filter(None, [options.beside])]
    print("|", " | ".join(titles), "|\n" + "|---" * len(titles) + "|")
    for name in options.parts or [*PARTS_OF_A_PROGRAM, *OTHER_PARTS]:
        if name in OTHER_PARTS:
            OTHER_PARTS[name]()
            continue
        if older:
            with keeping_rows():
                PARTS_OF_A_PROGRAM[name](older)
        PARTS_OF_A_PROGRAM[name](PROGRAM)


if __name__ == "__main__":
    main()
