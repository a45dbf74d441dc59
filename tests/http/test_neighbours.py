"""What other clients send may turn a reply into a 503, and never into another answer."""

import json
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

from puzzles import ENDLESS_GAME, LARGE_GAME, PADDED_GAME, SAMPLES, SLOW_GAMES
from puzzles import cube, dens, game, path
from service import PATIENT, eventually, read_reply, request_bytes

ENDLESS = request_bytes("/mafia", ENDLESS_GAME)
QUICK = [
    ("GET", "/sheep/generate?difficulty=easy&seed=3"),
    ("GET", "/mafia/generate?difficulty=hard&seed=3"),
    ("GET", "/monkey/generate?count=100&seed=3"),
    ("POST", "/monkey", path(5000)),
    ("POST", "/monkey", {"n": 5000, "edges": path(5000)["edges"][1:]}),
    ("POST", "/monkey/review?moves=true", {**path(21), "shots": [1]}),
    ("POST", "/monkey/replay", {**path(200), "shots": [0] * 200}),
    ("POST", "/mafia", LARGE_GAME),
    ("POST", "/mafia", SLOW_GAMES[0]),
    ("POST", "/sheep", dens(500, 20)),
    ("POST", "/hunters", cube(4)),
]


def test_each_reply_of_a_mixed_batch_is_the_one_that_it_gets_alone_or_a_503(start):
    """Only memory ends a search here, and that does not depend on the machine's speed."""
    service = start("--workers", 3, "--queue", 6, "--max-memory-mb", 2, "--quiet", *PATIENT)
    requests = [*QUICK, *(("POST", route, body) for route, body in SAMPLES.items())]
    requests += [("POST", "/mafia", game(22, seed)) for seed in range(6)]
    requests += [("POST", "/mafia", ENDLESS_GAME), ("POST", "/monkey", path(20_000))]
    alone = [service.send(*request) for request in requests]
    codes = {reply.json()["code"] for reply in alone if reply.status != 200}
    assert codes == {"invalid_input", "search_limit", "body_too_large"}

    def ask_until_answered(index):
        def answer():
            reply = service.send(*requests[index])
            return reply.status != 503 and reply

        reply = eventually(answer)
        assert (reply.status, reply.body) == (alone[index].status, alone[index].body)

    batch = [*range(len(requests))] * 3
    random.Random(1).shuffle(batch)
    with ThreadPoolExecutor(16) as clients:
        list(clients.map(ask_until_answered, batch))


def test_a_search_that_others_leave_no_memory_is_a_503(start):
    service = start("--max-memory-mb", 8, *PATIENT)
    with service.connect(request_bytes("/monkey", " " * 6_800_000)[:-1]):
        eventually(lambda: service.metrics()["puzzled_memory_used_bytes"] >= 6_800_000)
        assert service.post("/mafia", ENDLESS_GAME).problem(503, "overloaded")["reason"] == "memory"


def test_quick_requests_pass_long_searches_and_get_the_same_bytes(start):
    service = start("--workers", 1, *PATIENT)
    alone = [service.send(*request).body for request in QUICK]
    with service.connect(ENDLESS), service.connect(ENDLESS), ThreadPoolExecutor(4) as clients:
        service.await_metric("queue_depth", 1)
        assert [reply.body for reply in clients.map(lambda r: service.send(*r), QUICK)] == alone
        metrics = service.metrics()
        assert (metrics["puzzled_workers_busy"], metrics["puzzled_queue_depth"]) == (1, 1)


def test_a_request_that_is_not_quick_keeps_its_place(start):
    service = start("--workers", 1, *PATIENT)
    with service.connect(ENDLESS) as blocker:
        service.await_metric("workers_busy", 1)
        with service.connect(request_bytes("/mafia", PADDED_GAME)) as first:
            service.await_metric("queue_depth", 1)
            with service.connect(ENDLESS):
                service.await_metric("queue_depth", 2)
                blocker.close()
                assert read_reply(first).status == 200


def test_the_wait_for_a_worker_ends_in_a_503(start):
    service = start("--workers", 1, *PATIENT)
    with service.connect(ENDLESS):
        service.await_metric("workers_busy", 1)
        problem = service.post("/mafia?time_limit_ms=50", PADDED_GAME).problem(503, "overloaded")
        assert problem["reason"] == "time_limit" and "No worker became free" in problem["detail"]


def test_the_wait_takes_no_time_from_the_search(start):
    """A slow machine only makes the reply later, or ends the wait first; then it tries again."""
    service = start("--workers", 1, *PATIENT)
    padded = json.dumps(ENDLESS_GAME) + PADDED_GAME[-7_000_000:]

    def searches_after_a_wait():
        with service.connect(ENDLESS) as blocker:
            service.await_metric("workers_busy", 1)
            with service.connect(request_bytes("/mafia?time_limit_ms=1500", padded)) as link:
                time.sleep(0.5)
                freed = time.monotonic()
                blocker.close()
                reply = read_reply(link)
        assert reply.status == 503 or time.monotonic() - freed >= 1.5
        return reply.status == 422

    eventually(searches_after_a_wait)


def test_a_search_that_others_leave_no_cpu_time_is_a_503(start):
    one_core = ("taskset", "-c", min(os.sched_getaffinity(0)))
    service = start("--workers", 8, *PATIENT, wrapper=one_core)
    service.post("/mafia?time_limit_ms=200", ENDLESS_GAME).problem(422, "search_limit")
    links = [service.connect(ENDLESS) for _ in range(7)]
    service.await_metric("workers_busy", 7)
    problem = service.post("/mafia?time_limit_ms=1000", ENDLESS_GAME).problem(503, "overloaded")
    assert problem["reason"] == "time_limit" and "CPU time" in problem["detail"]
    for link in links:
        link.close()
