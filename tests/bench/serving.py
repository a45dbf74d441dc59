"""The benchmark's rows for the service as a whole: its rate, and its waits under load."""

import contextlib
import os
import statistics
import subprocess
import time
import timeit

from crowds import CROWDS, PROBES, crowded
from measure import duration, row, timed, tool
from puzzles import ENDLESS_GAME, path
from service import encode, request_bytes, running
from wrk import wrk


def pin(pid, core):
    for thread in os.listdir(f"/proc/{pid}/task"):
        os.sched_setaffinity(int(thread), {core})


def throughput(program):
    cores = os.sched_getaffinity(0)
    bare = subprocess.Popen(["build/bench-bare-server"], stdout=subprocess.PIPE)
    with bare, running("--quiet", program=program) as service:
        try:
            ports = service.port, int(bare.stdout.readline())
            for server in (service.process, bare):
                pin(server.pid, min(cores))
            os.sched_setaffinity(0, {max(cores)})  # wrk inherits it
            runs = [[wrk(port, 32, 1) for port in ports] for _ in range(21)]
        finally:
            os.sched_setaffinity(0, cores)
            bare.kill()
    assert not any(run["errors"] for pair in runs for run in pair)
    rates = [[run["requests"] / run["seconds"] for run in pair] for pair in runs]
    share = statistics.median(ours / theirs for ours, theirs in rates)
    rate = statistics.median(ours for ours, _ in rates)
    row(
        "Small `/monkey` requests, against libmicrohttpd and jansson alone",
        f"{share:.2f} of their rate ({round(rate, -3):,.0f} a second)",
    )


def large_reply(program):
    body = encode({**path(1000), "shots": [0] * 1000})
    with running("--quiet", program=program) as service:
        runs = [timed(service, "/monkey/replay", body) for _ in range(101)]
    size = len(runs[0][1].body) / 1e6
    row(f"A reply of {size:.1f} MB", duration(statistics.median(seconds for seconds, _ in runs)))


def seconds_and_reply(service, request):
    start = time.perf_counter()
    reply = service.send(*request)
    return time.perf_counter() - start, reply.body


def overtaking(program):
    quick = [
        ("GET", "/sheep/generate?difficulty=easy&seed=7"),
        ("GET", "/mafia/generate?difficulty=hard&seed=7"),
        ("POST", "/monkey", tool("lobster", 20_000, 7)),
        ("POST", "/sheep", tool("binary-30", 5000, 7)),
        ("POST", "/mafia", tool("steady", 48, 7)),
    ]
    for searches in (4, 60):
        with running("--quiet", "--workers", 2, program=program) as service:
            alone = [
                min(seconds_and_reply(service, request) for _ in range(3)) for request in quick
            ]
            with contextlib.ExitStack() as links:
                for _ in range(searches):
                    links.enter_context(service.connect(request_bytes("/mafia", ENDLESS_GAME)))
                time.sleep(1)
                behind = [seconds_and_reply(service, request) for request in quick]
        delay = max(after[0] - before[0] for before, after in zip(alone, behind))
        same = sum(after[1] == before[1] for before, after in zip(alone, behind))
        row(
            f"{len(quick)} quick requests, a second after {searches} long searches came",
            f"{same} get the same reply as alone, at most {duration(delay)} later",
        )


def fairness(program):
    flags = ("--quiet", "--read-timeout-ms", 600_000)
    with running(*flags, program=program) as service, crowded(service, CROWDS):
        waits = [timeit.timeit(lambda: probe(service), number=1) for probe in PROBES * 10]
    row(
        "Longest wait of a new client while every kind of crowd loads the service",
        duration(max(waits)),
    )
