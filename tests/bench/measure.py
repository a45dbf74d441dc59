"""What the parts of the benchmark share."""

import subprocess
import time

from service import read_reply, request_bytes

TOOL = "build/bench-solvers"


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


def reach(service, route, what, bodies):
    """How many of the bodies get a proven answer."""
    proven, gaps = [], []
    for body in bodies:
        seconds, reply = timed(service, route, body)
        if reply.status == 200:
            proven.append(seconds)
        else:
            problem = reply.problem(422, "search_limit")
            gaps.append(problem["upper_bound"] / problem["lower_bound"] - 1)
    result = f"{len(proven)} of {len(proven) + len(gaps)} proven"
    if proven:
        result += f", the slowest in {duration(max(proven))}"
    if gaps:
        result += f"; the widest gap is {max(gaps):.1%}"
    row(what, result)
