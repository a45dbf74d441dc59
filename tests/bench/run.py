"""Prints the table of docs/performance.md. Every ratio is of two figures from this one run."""

import json
import statistics
import subprocess
import time

from service import read_reply, request_bytes, running
from wrk import wrk

TOOL = "build/bench-solvers"
SHAPES = ("random", "binary", "deep", "chains")


def tool(*arguments, given=None):
    return subprocess.check_output([TOOL, *map(str, arguments)], input=given)


def row(what, result):
    print(f"| {what} | {result} |", flush=True)


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"


def timed(service, route, body):
    request = request_bytes(route, body)
    start = time.perf_counter()
    with service.connect(request) as link:
        reply = read_reply(link)
    return time.perf_counter() - start, reply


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


def reach(service, route, what, families, size, seeds):
    proven, gaps = [], []
    for family in families:
        for seed in range(seeds):
            seconds, reply = timed(service, route, tool(family, size, seed))
            if reply.status == 200:
                proven.append(seconds)
            else:
                problem = reply.problem(422, "search_limit")
                gaps.append(problem["upper_bound"] - problem["lower_bound"])
    result = f"{len(proven)} of {len(proven) + len(gaps)} proven"
    if proven:
        result += f", the slowest in {duration(max(proven))}"
    if gaps:
        result += (
            f"; bounds {' to '.join(f'{gap:,}' for gap in sorted({min(gaps), max(gaps)}))} apart"
        )
    row(what, result)


def throughput(service):
    with subprocess.Popen(["build/bench-idle-server"], stdout=subprocess.PIPE) as idle:
        try:
            ports = service.port, int(idle.stdout.readline())
            runs = [[wrk(port, 32, 2) for port in ports] for _ in range(7)]
        finally:
            idle.kill()
    assert not any(run["errors"] for pair in runs for run in pair)
    rates = [[run["requests"] / run["seconds"] for run in pair] for pair in runs]
    share = statistics.median(ours / theirs for ours, theirs in rates)
    rate = statistics.median(ours for ours, _ in rates)
    row(
        "Small `/monkey` requests, against a handler that does nothing",
        f"{share:.2f} of its rate ({round(rate, -3):,.0f} a second)",
    )


def punctuality(service):
    for route, family, size, seeds in (
        ("/mafia", "suspect", 48, 20),
        ("/sheep", "dens-3", 100_000, 4),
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


def main():
    print("| What | Result |\n|---|---|")
    figures = {name: float(value) for name, value in map(str.split, tool().decode().splitlines())}
    with running("--quiet") as service:
        speed_up(
            figures,
            "monkey",
            "Monkey, solver alone, catchable trees of 21 nodes, against breadth-first search",
        )
        growth(figures, "lobster")
        growth(figures, "path")
        whole_request(100_000)
        whole_request(1_000_000)
        speed_up(
            figures,
            "mafia",
            "Mafia, solver alone, 40 `suspect` games of 20 players, against backtracking",
        )
        for players in (24, 28, 32, 40, 48, 64):
            reach(
                service, "/mafia", f"Mafia, `suspect`, {players} players", ["suspect"], players, 20
            )
        speed_up(
            figures,
            "sheep",
            "Sheep, solver alone, a full binary tree of 17 sheep, against the bitmask search",
        )
        pastures = [f"{shape}-{percent}" for shape in SHAPES for percent in (10, 20, 30)]
        for nodes in (1000, 10_000, 100_000):
            reach(service, "/sheep", f"Sheep, `pasture`, {nodes:,} nodes", pastures, nodes, 2)
        for stages, nodes in ((1, 3000), (1, 100_000), (3, 3000), (3, 10_000), (3, 100_000)):
            reach(
                service,
                "/sheep",
                f"Sheep, `dens-{stages}`, {nodes:,} nodes",
                [f"dens-{stages}"],
                nodes,
                4,
            )
        throughput(service)
        punctuality(service)


if __name__ == "__main__":
    main()
