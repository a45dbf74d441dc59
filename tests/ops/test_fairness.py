"""Crowds on loopback, alone and all at once, while new clients must keep getting answers."""

import contextlib
import resource
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from puzzles import ENDLESS_GAME, MONKEY, game
from service import PROGRAM, request_bytes
from wrk import wrk

SECONDS = 4
UPLOAD = b"POST /monkey HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n"


def hold(port, openings):
    """Opens a connection for each, sends what it can, and then neither sends nor reads."""
    with contextlib.ExitStack() as links:
        for opening in openings:
            link = links.enter_context(socket.socket())
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            link.settimeout(0.2)
            with contextlib.suppress(OSError):
                link.connect(("127.0.0.1", port))
                link.sendall(opening)
        time.sleep(SECONDS)


def stalled_uploads(port):
    sizes = [4_000_000] * 16 + [500_000] * 12 + [20_000] * 400 + [200] * 60
    hold(port, (UPLOAD % size + b" " * (size - 1) for size in sizes))


CROWDS = {
    "kept connections": lambda port: wrk(port, 1000, SECONDS),
    "long replies": lambda port: wrk(
        port, 900, SECONDS, "/monkey/replay", {**MONKEY, "shots": [0] * 8150}
    ),
    "the largest small requests": lambda port: wrk(port, 900, SECONDS, "/mafia", game(16, 1)),
    "stalled uploads": stalled_uploads,
    "idle sockets": lambda port: hold(port, [b""] * 2750),
    "unread replies": lambda port: hold(
        port, [b"GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n" * 200] * 300
    ),
    "endless searches": lambda port: hold(port, [request_bytes("/mafia", ENDLESS_GAME)] * 100),
}


def probe(service):
    """The longest that one new client waited."""
    longest = 0
    for ask in (
        lambda: service.get("/healthz"),
        lambda: service.get("/metrics"),
        lambda: service.post("/mafia", game(16, 2)),
    ):
        start = time.monotonic()
        reply = ask()
        assert reply.status == 200, reply.body
        longest = max(longest, time.monotonic() - start)
    return longest


def probe_during(service, crowds):
    with ThreadPoolExecutor(len(crowds)) as pool:
        running = [pool.submit(CROWDS[name], service.port) for name in crowds]
        waits = []
        while not all(crowd.done() for crowd in running):
            waits.append(probe(service))
        for crowd in running:
            crowd.result()
    return waits


@pytest.mark.parametrize(
    "flags, crowds",
    [
        ((), ["kept connections"]),
        (("--max-memory-mb", 64), ["stalled uploads"]),
        (("--max-memory-mb", 16), ["unread replies"]),
        (("--max-memory-mb", 32, "--max-connections", 5000), ["idle sockets"]),
        ((), list(CROWDS)),
        (("--max-memory-mb", 32, "--max-connections", 100), list(CROWDS)),
    ],
    ids=lambda value: " ".join(map(str, value))[:40],
)
def test_new_clients_are_answered_beside_a_crowd(start, flags, crowds):
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < 4096:
        pytest.skip("this machine allows too few descriptors")
    service = start(*flags, "--read-timeout-ms", 600_000, "--quiet")
    # A probe that was shut out until the crowd left would count once.
    assert len(probe_during(service, crowds)) > 2
    assert subprocess.run([PROGRAM, "--healthcheck", "--port", str(service.port)]).returncode == 0
