"""The benchmark's rows for counted work: the time that one unit takes, on every route."""

import pathlib
import random
import re
import statistics
import subprocess
import sys
from typing import NamedTuple

from measure import row
from odd_inputs import PUZZLES, mutated, requests_for
from service import described

LIMITS = pathlib.Path("server/api/limits.h").read_text()
SMALL, QUICK = (
    int(re.search(rf"{name}_CALL_WORK = (\d+)", LIMITS)[1]) for name in ("SMALL", "QUICK")
)
# A climb under this budget reaches the searches, and still takes many steps a second.
MEDIUM = 8 * SMALL
CLIMBING_STEPS = 2000 if "--long" in sys.argv else 200
WORST = pathlib.Path("build/worst")  # gets the worst body of each route


class Timing(NamedTuple):
    unit: float  # seconds
    name: str
    target: str
    body: str
    budget: int


def time_of(meter, name, target, body, budget):
    """A call that spends next to nothing counts as a tenth of a small one."""
    data = body.encode()
    rounds = 5 if budget < QUICK else 1
    meter.stdin.write(f"{target} {budget} {rounds} {len(data)}\n".encode() + data)
    meter.stdin.flush()
    nanoseconds, work, status = map(int, meter.stdout.readline().split())
    return (
        Timing(nanoseconds / 1e9 / max(work, SMALL / 10), name, target, body, budget),
        work,
        status,
    )


def survey(meter, route):
    """Returns all timings, and the heavier half of those of usual requests that were answered."""
    timings, usual = [], []
    for name, query, body in requests_for(route):
        for budget in (SMALL, MEDIUM, QUICK):
            timing, work, status = time_of(meter, name, route + query, body, budget)
            timings.append(timing)
            if name == "usual" and status == 200:
                usual.append((work, timing))
            if status:
                break
    return timings, [timing for _, timing in sorted(usual)[len(usual) // 2 :]]


def again(meter, timing):
    """The machine's noise only ever adds time."""
    return min(timing, *(time_of(meter, *timing[1:])[0] for _ in range(2)))


def climb(meter, start):
    roll = random.Random(1)
    best = start
    for _ in range(CLIMBING_STEPS):
        body = mutated(best.body, roll)[:100_000]
        step, *_ = time_of(meter, f"{start.name}, climbed", best.target, body, best.budget)
        if step > best:
            best = max(best, again(meter, step))
    return best


def worst_of(meter, timings):
    worst_by_name = {timing.name: timing for timing in sorted(timings)}
    suspects = [again(meter, timing) for timing in sorted(worst_by_name.values())[-6:]]
    for budget in (SMALL, MEDIUM):
        starts = {
            t.name: t for t in sorted(timings) if t.budget == budget and 0 < len(t.body) < 100_000
        }
        suspects += [climb(meter, start) for start in sorted(starts.values())[-3:]]
    return max(again(meter, timing) for timing in suspects)


def measured(meter, route):
    timings, usual = survey(meter, route)
    worst = worst_of(meter, timings)
    (WORST / route[1:].replace("/", "-")).write_text(worst.body)
    return statistics.median(again(meter, timing).unit for timing in usual), worst


def work():
    WORST.mkdir(exist_ok=True)
    routes = [
        route for route in described("POST") + described("GET") if route.split("/")[1] in PUZZLES
    ]
    with subprocess.Popen(
        "build/bench-work", stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as meter:
        results = {route: measured(meter, route) for route in routes}
    # All routes have the same budgets, so all are held against the same unit.
    unit = statistics.median(usual for usual, _ in results.values())
    row("A unit of work on usual requests, in the median of the routes", f"{unit * 1e9:.2f} ns")
    for route, (usual, worst) in results.items():
        row(
            f"A unit of work on `{route}`",
            f"{usual / unit:.1f} times that as usual, and {worst.unit / unit:.1f} times at worst "
            f"({worst.name})",
        )
