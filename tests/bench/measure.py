"""What the parts of the benchmark share."""

import contextlib
import os
import pathlib
import subprocess
import time

from service import read_reply, request_bytes

TOOL = "build/bench-solvers"


def tool(*arguments, given=None):
    return subprocess.check_output([TOOL, *map(str, arguments)], input=given)


# The results of the older version that a part ran on first, by what they are of.
older = {}
printing = True


def row(what, result):
    if not printing:
        older[what] = result
    else:
        print("|", " | ".join([what, result, *filter(None, [older.get(what)])]), "|", flush=True)


@contextlib.contextmanager
def keeping_rows():
    """The rows of this block are printed later, beside those that are of the same."""
    global printing
    printing = False
    yield
    printing = True


def build_revision(revision):
    """Returns the program of an older version."""
    folder = pathlib.Path("build/beside", revision)
    folder.mkdir(parents=True, exist_ok=True)
    files = subprocess.check_output(["git", "archive", revision])
    subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
    subprocess.run(["make", "-s", "-C", folder, f"-j{os.cpu_count()}"], check=True)
    return folder / "build/puzzled"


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
