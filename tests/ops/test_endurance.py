"""The shipped build keeps its promises on memory, descriptors and many clients."""

import contextlib
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
from puzzles import ENDLESS_GAME, LARGE_GAME, SAMPLES, dens, path
from service import encode, eventually, request_bytes
from wrk import loading

IDLE_MB = 10
OVERHEAD_MB = 32
SLOW = pytest.mark.slow


@pytest.mark.parametrize("clients", [32, 128, 256, 900])
def test_wrk_sees_no_error_and_no_stall(start, clients):
    service = start("--quiet")
    with loading(service.port, clients) as load:
        eventually(lambda: service.requests_ended("/monkey") > 50 * clients)
    assert load.summary["errors"] == 0


@pytest.mark.parametrize(
    "cap, connections",
    [(16, 900), pytest.param(128, 900, marks=SLOW), pytest.param(64, 2000, marks=SLOW)],
)
def test_no_mix_of_bodies_passes_the_cap_and_memory_comes_back(start, cap, connections):
    wanted = connections + 100
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < wanted:
        pytest.skip(f"this machine allows fewer than {wanted} descriptors")
    flags = "--max-memory-mb", cap, "--max-connections", wanted, "--workers", 8
    service = start(*flags, "--time-limit-ms", 1500, "--read-timeout-ms", 100_000, "--quiet")
    assert service.megabytes("VmRSS") < IDLE_MB
    sizes = (15_000, 300_000, 8_000_000)
    bodies = [
        ("/monkey", b"[" + item * (size // 3))
        for item in (b"{},", b"[],", b"10,")
        for size in sizes
    ]
    bodies += [("/monkey", b'"' + b"a" * 8_000_000), ("/monkey/judge", b"1 0\n" * 2_000_000)]
    bodies += [("/sheep", encode(dens(30_000, 170))), ("/mafia", encode(ENDLESS_GAME))]
    bodies += [("/monkey/replay", encode({**path(1000), "shots": [0] * 1000}))]
    with contextlib.ExitStack() as links, ThreadPoolExecutor(24) as pool:
        for _ in range(connections):
            links.enter_context(service.connect(b"GET / HTTP/1.1\r\nCookie: " + b"a" * 14_000))
        statuses = {
            reply.status for reply in pool.map(lambda call: service.post(*call), bodies * 8)
        }
    assert 503 in statuses and statuses <= {200, 400, 413, 422, 503}
    assert cap / 2 < service.megabytes("VmHWM") <= cap + OVERHEAD_MB
    eventually(lambda: service.megabytes("VmRSS") < IDLE_MB)


@pytest.mark.parametrize("workers", [pytest.param(256, marks=SLOW), 1024])
def test_the_cap_holds_for_any_number_of_workers(start, workers):
    service = start("--workers", workers, "--max-memory-mb", 16, "--time-limit-ms", 500, "--quiet")
    bodies = [
        ("/monkey", b"[" * 30_000),
        ("/monkey", b"[" * 32 + b"0," * 9000),
        ("/mafia", encode(ENDLESS_GAME)),
    ]
    with ThreadPoolExecutor(256) as pool:
        statuses = {
            reply.status for reply in pool.map(lambda call: service.post(*call), bodies * 256)
        }
    assert {400, 503} <= statuses <= {400, 422, 503}
    service.post("/mafia", ENDLESS_GAME).problem(422, "search_limit")
    assert service.megabytes("VmHWM") <= 16 + OVERHEAD_MB
    eventually(lambda: service.megabytes("VmRSS") < IDLE_MB)


@pytest.mark.parametrize("requests", [100_000, pytest.param(1_000_000, marks=SLOW)])
def test_a_soak_of_mixed_requests_leaves_memory_and_descriptors_flat(start, requests):
    service = start("--quiet")
    small = [request_bytes(route, body) for route, body in SAMPLES.items()]
    small += [
        request_bytes("/monkey", "{"),
        request_bytes("/sheep", {}),
        request_bytes("/wolf", ""),
    ]
    small += [b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"]
    large = [request_bytes("/monkey", path(3000)), request_bytes("/mafia", LARGE_GAME)]
    large += [request_bytes("/sheep", dens(500, 20))]
    batch = (
        b"".join(small * 5 + large)
        + b"GET /metrics HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
    )
    abandoned = request_bytes("/mafia", ENDLESS_GAME)
    descriptors = service.descriptors()

    def hundred_requests(turn):
        if turn % 10 == 0:
            service.connect(abandoned[: 5000 if turn % 20 else None]).close()
        with service.connect(batch) as link, link.makefile("rb") as stream:
            replies = stream.read()
        assert (replies.count(b"HTTP/1.1 200"), replies.count(b"HTTP/1.1 4")) == (
            5 * len(SAMPLES) + 9,
            15,
        )

    def settled_megabytes(batches):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(hundred_requests, range(batches)))
        eventually(lambda: service.descriptors() == descriptors)
        assert service.metrics()["puzzled_memory_used_bytes"] < 100_000
        return service.megabytes("VmRSS")

    early = settled_megabytes(requests // 500)
    assert settled_megabytes(requests // 125) < early + 1
    assert service.requests_ended() >= requests
