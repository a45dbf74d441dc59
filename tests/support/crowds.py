"""Crowds on loopback. Each is there when its block begins, and stays until the block ends."""

import contextlib
import socket

from puzzles import ENDLESS_GAME, MONKEY, SLOW_GAMES, game
from service import eventually, request_bytes
from wrk import loading

UPLOAD = b"POST /monkey HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n"


@contextlib.contextmanager
def holding(service, openings):
    """Opens a connection for each, sends what it can, and then neither sends nor reads."""
    with contextlib.ExitStack() as links:
        for opening in openings:
            link = links.enter_context(socket.socket())
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            link.settimeout(0.2)
            with contextlib.suppress(OSError):
                link.connect(("127.0.0.1", service.port))
                link.sendall(opening)
        yield


@contextlib.contextmanager
def asking(service, clients, route, body):
    before = service.requests_ended(route)
    with loading(service.port, clients, route, body) as load:
        eventually(lambda: service.requests_ended(route) > before + clients)
        yield
        assert load.poll() is None, "the crowd left too early"


def stalled_uploads(service):
    sizes = [4_000_000] * 16 + [500_000] * 12 + [20_000] * 400 + [200] * 60
    return holding(service, (UPLOAD % size + b" " * (size - 1) for size in sizes))


@contextlib.contextmanager
def slow_small_games(service):
    with contextlib.ExitStack() as crowds:
        for slow in SLOW_GAMES:
            crowds.enter_context(asking(service, 900 // len(SLOW_GAMES), "/mafia", slow))
        yield


CROWDS = {
    "stalled uploads": stalled_uploads,
    "idle sockets": lambda service: holding(service, [b""] * 2750),
    "unread replies": lambda service: holding(
        service, [b"GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n" * 200] * 300
    ),
    "endless searches": lambda service: holding(
        service, [request_bytes("/mafia", ENDLESS_GAME)] * 100
    ),
    "keep-alive connections": lambda service: asking(service, 1000, "/monkey", MONKEY),
    "long replies": lambda service: asking(
        service, 900, "/monkey/replay", {**MONKEY, "shots": [0] * 8150}
    ),
    "contest-sized games": lambda service: asking(service, 900, "/mafia", game(16, 1)),
    "slow small games": slow_small_games,
}

# What docs/operating.md promises to a new client, whatever the others do.
PROBES = [
    lambda service: service.get("/healthz"),
    lambda service: service.get("/metrics"),
    lambda service: service.post("/mafia", game(16, 2)),
]


@contextlib.contextmanager
def crowded(service, names):
    with contextlib.ExitStack() as crowds:
        for name in names:
            crowds.enter_context(CROWDS[name](service))
        yield
