"""A stop signal: accept no more, answer all that was accepted, exit with 0."""

import signal

import pytest
from puzzles import ENDLESS_GAME, MONKEY, PADDED_GAME
from service import PATIENCE, PATIENT, eventually, read_reply, request_bytes

SMALL = request_bytes("/monkey", MONKEY)


def refuses_connections(service):
    try:
        service.connect().close()
    except ConnectionError:
        return True
    return False


def test_a_hang_up_that_was_ignored_stays_ignored(start):
    service = start(wrapper=["env", "--ignore-signal=HUP"])
    service.process.send_signal(signal.SIGHUP)
    assert [service.get("/healthz").status for _ in range(3)] == [200] * 3
    assert "stopping" not in [line["event"] for line in service.log()]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_waiting_and_arriving_requests_are_answered(start, stop):
    flags = "--workers", 1, "--drain-ms", 600_000, *PATIENT
    service = start(*flags, wrapper=["env", "--default-signal=HUP"])
    # It keeps the worker until its client leaves.
    blocker = service.connect(request_bytes("/mafia", ENDLESS_GAME))
    service.await_metric("workers_busy", 1)
    waiting = service.connect(request_bytes("/mafia", PADDED_GAME))
    service.await_metric("queue_depth", 1)
    arriving, used = service.connect(SMALL[:-5]), service.connect(SMALL)
    with blocker, waiting, arriving, used:
        assert read_reply(used).status == 200
        service.process.send_signal(stop)
        eventually(lambda: refuses_connections(service))

        used.sendall(SMALL)
        arriving.sendall(SMALL[-5:])
        for reply in map(read_reply, (used, arriving)):
            assert (reply.status, reply.headers["Connection"]) == (200, "close")
        blocker.close()
        assert read_reply(waiting).status == 200
        assert service.process.wait(PATIENCE) == 0


def test_a_running_search_is_answered_and_an_idle_connection_is_closed(start):
    service = start("--drain-ms", 100, *PATIENT)
    with service.paused():
        running = service.connect(request_bytes("/mafia?time_limit_ms=500", ENDLESS_GAME))
        idle = service.connect()
        service.process.terminate()
    with running, idle:
        read_reply(running).problem(422, "search_limit")
        assert service.process.wait(PATIENCE) == 0


def test_a_stop_waits_for_an_idle_connection_until_a_second_signal(start):
    service = start("--drain-ms", 600_000, "--read-timeout-ms", 600_000)
    with service.connect(SMALL) as first, service.connect(SMALL) as second:
        assert read_reply(first).status == read_reply(second).status == 200
        service.process.terminate()
        eventually(lambda: refuses_connections(service))
        first.sendall(SMALL)
        assert read_reply(first).status == 200 and service.process.poll() is None
        service.process.terminate()
        assert service.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("connections", [1000, 5])
def test_clients_in_the_backlog_are_answered(start, connections):
    service = start("--max-connections", connections)
    with service.paused():
        links = [service.connect(SMALL) for _ in range(100)]
        service.process.terminate()
    for link in links:
        with link:
            assert read_reply(link).status == 200
