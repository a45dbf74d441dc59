"""Flags, variables, and the commands that end at once."""

import os
import pathlib
import re
import socket
import subprocess

import pytest
from service import PATIENCE, PLAIN_PROGRAM, Client, eventually, free_port, run_program


def test_defaults(start):
    service = start()
    limits = service.get("/limits").json()
    for name in ("workers", "max_memory_mb"):  # these follow the machine
        assert limits.pop(name) == service.log()[0][name] >= 1
    assert limits == {
        "max_nodes": 100_000,
        "max_players": 64,
        "max_value": 1_000_000,
        "max_replay_positions": 1_000_000,
        "max_body_bytes": 8388608,
        "time_limit_ms": 5000,
        "max_connections": 1000,
        "read_timeout_ms": 10_000,
        "queue": 64,
    }
    assert service.log()[0]["url"].startswith("http://127.0.0.1:")


def test_a_flag_wins_over_its_variable(start):
    variables = {"PUZZLED_MAX_NODES": "bad", "PUZZLED_QUEUE": "3", "PUZZLED_TIME_LIMIT_MS": ""}
    limits = start("--max-nodes=7", variables=variables).get("/limits").json()
    assert (limits["max_nodes"], limits["queue"], limits["time_limit_ms"]) == (7, 3, 5000)


def test_plain_port_comes_last(start):
    port = free_port()
    assert start(port=None, variables={"PORT": str(port)}).port == port
    assert start(port=None, variables={"PORT": str(port), "PUZZLED_PORT": "0"}).port != port


def test_workers_follow_the_cpu_affinity(start):
    one_cpu = min(os.sched_getaffinity(0))
    assert start(wrapper=["taskset", "-c", one_cpu]).get("/limits").json()["workers"] == 1


# Only a privileged process can raise its hard limit, which is 1024 in some containers.
@pytest.mark.parametrize("descriptors, connections", [("100:1024", 1000), ("100:100", 84)])
def test_the_descriptor_limit_is_raised_or_respected(start, descriptors, connections):
    service = start(wrapper=["prlimit", f"--nofile={descriptors}"])
    assert service.get("/limits").json()["max_connections"] == connections


def test_too_few_descriptors_end_the_start():
    command = ["prlimit", "--nofile=8", PLAIN_PROGRAM, "--port", "0"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (result.returncode, result.stdout) == (1, "") and "file descriptors" in result.stderr


def test_the_fewest_descriptors_are_enough_to_answer(start):
    service = start(wrapper=["prlimit", "--nofile=11"], program=PLAIN_PROGRAM)
    assert service.get("/limits").json()["max_connections"] == 1


@pytest.mark.parametrize(
    "quota, flags, megabytes, warns",
    [
        (96, (), 32, False),
        (640, (), 512, False),
        (128, ("--max-memory-mb", 96), 96, False),
        (128, ("--max-memory-mb", 97), 97, True),
    ],
)
def test_memory_follows_the_container(start, tmp_path, quota, flags, megabytes, warns):
    (tmp_path / "memory.max").write_text(f"{quota << 20}\n")
    mount = f'mount --bind {tmp_path} /sys/fs/cgroup && exec "$@"'
    contained = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if subprocess.run([*contained, "true"]).returncode != 0:
        pytest.skip("this machine allows no mount namespace")
    service = start(*flags, wrapper=contained)
    assert service.get("/limits").json()["max_memory_mb"] == megabytes
    eventually(lambda: service.log()[-1]["event"] == "request")
    assert service.log()[0]["max_memory_mb"] == megabytes
    assert (service.log()[1]["event"] == "warning") == warns


def test_ipv6(start):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    service = start("--host", "::1")
    assert service.log()[0]["url"] == f"http://[::1]:{service.port}"
    assert Client(service.port, "::1").get("/healthz").status == 200


@pytest.mark.parametrize(
    "arguments, variables, words",
    [
        (["--port", "65536"], {}, "--port must be a whole number from 0 to 65535"),
        (["--workers=0"], {}, "--workers"),
        (["--max-nodes", "1e6"], {}, "1e6"),
        (["--queue", "1\n2"], {}, "--queue"),
        (["--queue"], {}, "needs a value"),
        (["--host", "example"], {}, "IPv4 or IPv6"),
        (["--cors-origin", "example.org"], {}, "https://"),
        (["--cors-origin", "https://example.org/page"], {}, "https://"),
        (["--cors-origin", "https://" + "a" * 300], {}, "https://"),
        (["--colour"], {}, "--help"),
        (["--seed", "1"], {}, "--seed is not a flag of the service"),
        (["--", "x"], {}, "a command"),
        ([], {"PUZZLED_QUIET": "perhaps"}, "PUZZLED_QUIET"),
        ([], {"PORT": "http"}, "PORT"),
    ],
)
def test_a_bad_value_ends_the_start(arguments, variables, words):
    result = run_program(*arguments, variables=variables)
    assert result.returncode == 2 and words in result.stderr and result.stderr.count("\n") == 1


def test_a_taken_port_is_reported(service):
    result = run_program("--port", service.port)
    assert result.returncode == 1 and f"127.0.0.1:{service.port}" in result.stderr


def test_the_manual_has_every_setting_with_its_default():
    settings = re.findall(r"(--[a-z-]+) .*\(default: (.*)\)", run_program("--help").stdout)
    manual = pathlib.Path("docs/operating.md").read_text()
    assert len(settings) == 13
    assert all(f"| `{flag}` | {default} |" in manual for flag, default in settings)


def test_version():
    assert re.fullmatch(r"puzzled \d+\.\d+\.\d+\n", run_program("--version").stdout)


def test_the_images_address_serves_and_is_checked_over_ipv4(start):
    service = start("--host", "::")
    assert service.get("/healthz").status == 200
    ipv4_only = start()
    assert run_program("--healthcheck", "--host", "::", "--port", ipv4_only.port).returncode == 0


def test_healthcheck(service):
    assert run_program("--healthcheck", variables={"PORT": str(service.port)}).returncode == 0
    assert run_program("--healthcheck", "--port", free_port()).returncode == 1
