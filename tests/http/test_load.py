"""Busy workers, slow clients and scarce memory. Tests wait for states, and time nothing."""

import contextlib
import json
import pathlib
import select
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from crowds import holding
from puzzles import ENDLESS_GAME, LARGE_GAME, MAFIA, MONKEY, SAMPLES, SLOW_GAMES, TANGLE
from puzzles import PADDED_GAME, cube, dens, game, path
from service import PATIENT, eventually, is_closed, read_reply, request_bytes

ENDLESS = request_bytes("/mafia", ENDLESS_GAME)
LONG_REPLAY = {**path(1000), "shots": [0] * 1000}


def holds_memory(service, at_least):
    return service.metrics()["puzzled_memory_used_bytes"] >= at_least


def test_with_workers_and_queue_full_small_requests_pass_and_others_are_shed(start):
    service = start("--workers", 1, "--queue", 1, *PATIENT)
    with service.connect(ENDLESS), service.connect(ENDLESS):
        service.await_metric("workers_busy", 1)
        service.await_metric("queue_depth", 1)
        for route, body in [*SAMPLES.items(), ("/mafia", game(16, 1)), ("/monkey", path(21))]:
            assert service.post(route, body).status == 200
        assert service.get("/healthz").status == 200
        for route, body in [("/mafia", LARGE_GAME), ("/monkey", path(5000))]:
            reply = service.post(route, body)
            problem = reply.problem(503, "overloaded")
            assert problem["reason"] == "queue_full" and "--queue" in problem["detail"]
            assert reply.headers["Access-Control-Expose-Headers"] == "Retry-After"


def test_hanging_up_frees_a_place_in_the_queue_and_a_worker(start):
    service = start("--workers", 1, *PATIENT)
    with service.connect(ENDLESS):
        service.await_metric("workers_busy", 1)
        with service.connect(ENDLESS):
            service.await_metric("queue_depth", 1)
        service.await_metric("queue_depth", 0)
        waiting = service.connect(request_bytes("/mafia", PADDED_GAME))
        service.await_metric("queue_depth", 1)
    with waiting:
        assert read_reply(waiting).status == 200
    service.await_metric('requests_total{route="/mafia",status="499"}', 2)


@pytest.mark.parametrize("sent", [0, 5, 40, 100, 50_000, None])
@pytest.mark.parametrize("padding", [0, 100_000])
def test_a_hang_up_that_arrives_with_the_last_data_is_noticed(start, sent, padding):
    service = start(*PATIENT)
    with service.paused():
        service.connect(request_bytes("/mafia", json.dumps(MAFIA) + " " * padding)[:sent]).close()
    service.await_metric("connections", 1)


@pytest.mark.parametrize(
    "target, body, status",
    [
        ("/monkey", MONKEY, 200),
        ("/monkey", path(20_000), 200),
        ("/mafia?time_limit_ms=700", ENDLESS_GAME, 422),
    ],
    ids=["small", "large", "slow"],
)
def test_a_client_that_half_closes_gets_its_answer(service, target, body, status):
    for _ in range(2 if status == 422 else 10):
        with service.connect(request_bytes(target, body)) as link:
            link.shutdown(socket.SHUT_WR)
            assert read_reply(link).status == status


@pytest.mark.parametrize(
    "route, body",
    [("/hunters", TANGLE), ("/mafia/review", {**ENDLESS_GAME, "kills": []})],
    ids=["hunters", "review"],
)
def test_other_searches_stop_on_a_hang_up(start, route, body):
    service = start(*PATIENT)
    with service.connect(request_bytes(route, body)):
        service.await_metric("workers_busy", 1)
    service.await_metric("workers_busy", 0)


@pytest.mark.parametrize(
    "route, body",
    [
        ("/monkey/replay", {**MONKEY, "shots": [0] * 1500}),
        ("/monkey", {"n": 2, "edges": [{}] * 7000}),
        ("/monkey", {"n": 100_000, "edges": []}),
        ("/mafia/judge", "1 5 0 0\n" * 100),
        ("/mafia/judge", f"64 {' '.join(map(str, range(64)))} {'0 ' * 64 * 64} 60"),
        ("/monkey/judge", "1\n0\n" * 3 + "한" * 16_500),
        ("/monkey/review?moves=true", {**path(64), "shots": [1]}),
        ("/hunters", TANGLE),
        ("/hunters", cube(6)),
        ("/sheep", dens(1000, 20)),
        *[("/mafia", slow) for slow in SLOW_GAMES],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_long_reply_or_long_work_is_not_small(start, route, body):
    service = start("--workers", 1, "--queue", 0, *PATIENT)
    with service.connect(ENDLESS):
        service.await_metric("workers_busy", 1)
        assert service.post(route, body).problem(503, "overloaded")["reason"] == "queue_full"


def test_a_repeated_edge_costs_no_more_than_its_bytes(service):
    once = {"n": 2, "edges": [[0, 1]], "shots": [0, 1] * 50_000}
    often = {**once, "edges": [[0, 1]] * 50_000}
    assert service.answer("/monkey/replay", often) == service.answer("/monkey/replay", once)


def test_requests_that_wait_for_a_worker_cannot_hold_every_connection(start):
    service = start("--max-connections", 5, "--workers", 1, *PATIENT)
    with contextlib.ExitStack() as links:
        for _ in range(10):
            links.enter_context(service.connect(ENDLESS))
        assert service.answer("/monkey", MONKEY)["possible"]


@pytest.mark.parametrize(
    "opening",
    [
        b"POST /",
        b"POST /monkey HTTP/1.1\r\nX-Slow: ",
        b"POST /monkey HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n",
    ],
)
def test_a_dripping_client_is_dropped(start, opening):
    with start("--read-timeout-ms", 300).connect(opening) as link, pytest.raises(ConnectionError):
        for _ in range(1000):
            link.sendall(b"a")
            select.select([link], [], [], 0.05)


def test_idle_clients_are_dropped_before_and_between_requests(start):
    service = start("--read-timeout-ms", 300)
    with service.connect() as fresh, service.connect(request_bytes("/monkey", MONKEY)) as used:
        assert read_reply(used).status == 200
        assert is_closed(fresh) and is_closed(used)


def test_a_client_that_does_not_read_its_reply_is_dropped(start):
    service = start("--read-timeout-ms", 2000, "--time-limit-ms", 50_000)
    request = request_bytes("/monkey/replay", LONG_REPLAY)
    with service.connect(request * 5):
        eventually(lambda: holds_memory(service, 1_000_000))
        service.await_metric("connections", 1)
        assert not holds_memory(service, 100_000)
        assert service.metrics()['puzzled_requests_total{route="/monkey/replay",status="408"}'] == 1


def unsent(service):
    """The bytes that the kernel holds for each client, also after the service has closed."""
    rows = [line.split() for line in pathlib.Path("/proc/net/tcp").read_text().splitlines()[1:]]
    ours = [row for row in rows if row[1].endswith(f":{service.port:04X}")]
    return [count for row in ours if (count := int(row[4].partition(":")[0], 16))]


def test_the_kernel_holds_little_of_an_unread_reply(start):
    service = start(*PATIENT)
    with holding(service, [request_bytes("/monkey/replay", LONG_REPLAY)] * 4):
        eventually(lambda: holds_memory(service, 4 * 3_000_000) and len(unsent(service)) == 4)
        service.await_metric("workers_busy", 0)
        service.await_metric("queue_depth", 0)
        assert max(unsent(service)) <= 96 << 10


@pytest.mark.parametrize("version", [b"1.1", b"1.0"])
def test_the_kernel_holds_nothing_after_the_read_timeout(start, version):
    """With HTTP/1.0 the service closes as soon as the kernel has taken the reply."""
    service = start("--read-timeout-ms", 300)
    with holding(service, [b"GET /web/page.css HTTP/%s\r\nHost: x\r\n\r\n" % version] * 4):
        eventually(lambda: service.requests_ended("/web/{file}") == 4)
        # The kernel's own timer, which no busy machine delays, would take more than a minute.
        eventually(lambda: not unsent(service), patience=30)


def test_unread_replies_together_get_a_share_of_the_memory(start):
    service = start("--max-memory-mb", 4, *PATIENT)
    with holding(service, [b"GET /openapi.yaml HTTP/1.1\r\nHost: x\r\n\r\n" * 3] * 200):
        eventually(lambda: service.metrics()["puzzled_connections"] < 100)
        assert 0 < len(unsent(service)) < 100


def test_a_solve_may_outlast_the_read_timeout(start):
    service = start("--read-timeout-ms", 500, "--time-limit-ms", 1500)
    service.post("/mafia", ENDLESS_GAME).problem(422, "search_limit")


def test_idle_clients_cannot_hold_every_connection(start):
    service = start("--max-connections", 5, *PATIENT)
    with contextlib.ExitStack() as links:
        idle = [links.enter_context(service.connect(b"GET /")) for _ in range(20)]
        assert service.answer("/monkey", MONKEY)["possible"]
        assert is_closed(idle[0])


@pytest.mark.parametrize("clients", [127, 128, 129, 256])
def test_many_clients_that_are_ready_at_once_are_all_served(start, clients):
    service = start("--quiet", *PATIENT)
    with contextlib.ExitStack() as stack:
        links = [stack.enter_context(service.connect()) for _ in range(clients)]
        service.await_metric("connections", clients + 1)
        with service.paused():
            for link in links:
                link.sendall(request_bytes("/monkey", MONKEY))
        assert {read_reply(link).status for link in links} == {200}


def test_a_body_that_could_never_be_parsed_is_too_large(start):
    service = start("--max-memory-mb", 4)
    for body in ("[" + "{}," * 100_000 + "0]", " " * 5_000_000):
        assert (
            "--max-memory-mb"
            in service.post("/monkey", body).problem(413, "body_too_large")["detail"]
        )
    assert not holds_memory(service, 100_000)


def test_memory_that_others_hold_is_overload_and_spares_small_requests(start):
    service = start("--max-memory-mb", 8, *PATIENT)
    with service.connect(request_bytes("/monkey", " " * 4_800_000)[:-1]):
        eventually(lambda: holds_memory(service, 4_800_000))
        problem = service.post("/monkey", path(20_000)).problem(503, "overloaded")
        assert problem["reason"] == "memory" and "--max-memory-mb" in problem["detail"]
        assert service.answer("/mafia", game(16, 1))["max_nights"] > 0
    eventually(lambda: not holds_memory(service, 100_000))
    assert service.answer("/monkey", path(20_000))["possible"]


def test_a_storm_of_requests_and_hang_ups_with_a_shutdown_in_the_middle(start):
    service = start("--workers", 3, "--queue", 2, "--max-memory-mb", 16, "--quiet")
    kinds = [
        (request_bytes("/monkey", MONKEY), {200}),
        (request_bytes("/monkey", path(3000)), {200}),
        (request_bytes("/mafia", LARGE_GAME), {200, 422}),
        (request_bytes("/mafia?time_limit_ms=20", ENDLESS_GAME), {422}),
        (request_bytes("/sheep", "[" + "{}," * 10_000), {400}),
        (ENDLESS, None),
        (ENDLESS[:5000], None),
    ]
    answered, stopping = [], threading.Event()

    def storm(first):
        for turn in range(first, first + 10_000):
            request, statuses = kinds[turn % len(kinds)]
            try:
                with service.connect(request) as link:
                    if statuses:
                        assert read_reply(link).status in statuses | {503}
                        answered.append(turn)
            except ConnectionError:
                assert stopping.is_set()
                return

    with ThreadPoolExecutor(8) as pool:
        storms = [pool.submit(storm, first) for first in range(8)]
        eventually(lambda: len(answered) > 1500 or any(s.done() for s in storms))
        stopping.set()
        service.process.terminate()
        for finished in storms:
            finished.result()
    assert len(answered) > 1500
