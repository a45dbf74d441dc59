"""New clients get answers beside crowds that never leave. The benchmark measures their waits."""

import resource

import pytest
from crowds import CROWDS, PROBES, crowded
from service import run_program


@pytest.mark.parametrize(
    "flags, crowds",
    [
        ((), ["keep-alive connections"]),
        (("--max-memory-mb", 64), ["stalled uploads"]),
        (("--max-memory-mb", 16), ["unread replies"]),
        (("--max-memory-mb", 32, "--max-connections", 5000), ["idle sockets"]),
        ((), ["slow small games"]),
        ((), list(CROWDS)),
        pytest.param(
            ("--max-memory-mb", 32, "--max-connections", 100), list(CROWDS), marks=pytest.mark.slow
        ),
    ],
    ids=lambda value: " ".join(map(str, value))[:40],
)
def test_new_clients_are_answered_beside_a_crowd(start, flags, crowds):
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < 4096:
        pytest.skip("this machine allows too few descriptors")
    # No time-out ends the crowd, so a client that it shut out would never be answered.
    service = start(*flags, "--read-timeout-ms", 600_000, "--time-limit-ms", 600_000, "--quiet")
    with crowded(service, crowds):
        assert [probe(service).status for probe in PROBES * 3] == [200] * 9
    assert run_program("--healthcheck", "--port", service.port).returncode == 0
