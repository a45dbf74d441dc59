"""What an operator sets up around the program."""

import contextlib
import os
import pathlib
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from puzzles import ENDLESS_GAME, MONKEY, SAMPLES, path
from service import PATIENCE, Client, eventually, free_port, read_reply


@contextlib.contextmanager
def nginx(folder, replica_ports):
    """Runs the documented configuration, with only its three addresses changed."""
    client = Client(free_port())
    site = pathlib.Path("docs/deploy/nginx.conf").read_text()
    for old, port in zip(
        ["127.0.0.1:8081 ", "127.0.0.1:8082 ", "80;"], [*replica_ports, client.port]
    ):
        assert site.count(f" {old}") == 1
        site = site.replace(f" {old}", f" 127.0.0.1:{port}{old[-1]}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    user = "user root;" if os.geteuid() == 0 else ""
    main = f"daemon off; {user} pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(main)
    process = subprocess.Popen(["build/tools/nginx", "-p", folder, "-c", "nginx.conf", "-e", "log"])
    try:
        eventually((folder / "pid").exists)
        yield client
    finally:
        process.terminate()
        process.wait()


def test_restarting_each_replica_behind_nginx_loses_no_request(start, tmp_path):
    replicas = [start("--quiet"), start("--quiet")]
    kinds = [
        ("/monkey", MONKEY, 200),
        ("/monkey", path(3000), 200),
        ("/mafia?time_limit_ms=100", ENDLESS_GAME, 422),
    ]
    done = threading.Event()

    def ask(client, route, body, status):
        for _ in range(100_000):
            assert client.post(route, body).status == status
            if done.is_set():
                return

    def await_load(replica):
        counter = 'puzzled_requests_total{route="/monkey",status="200"}'
        eventually(lambda: replica.metrics().get(counter, 0) > 50)

    with nginx(tmp_path, [replica.port for replica in replicas]) as client, ThreadPoolExecutor(
        7
    ) as pool:
        askers = [pool.submit(ask, client, *kinds[i % 3]) for i in range(5)]
        try:
            for turn in range(6):
                old = replicas[turn % 2]
                await_load(old)
                old.process.terminate()
                assert old.process.wait(PATIENCE) == 0
                replicas[turn % 2] = start("--quiet", port=old.port)
                await_load(replicas[turn % 2])
        finally:
            done.set()
        for asker in askers:
            asker.result()
        client.post("/monkey", " " * 9_000_000).problem(413, "body_too_large")
        with client.connect(b"GET /metrics HTTP/1.0\r\n\r\n") as link:
            assert read_reply(link).status == 403


def test_promtool_accepts_the_metrics(start):
    service = start()
    for route, body in [*SAMPLES.items(), ("/wolf", ""), ("/monkey", ""), ("/web/main.js", "")]:
        service.post(route, body)
    check = ["build/tools/promtool", "check", "metrics"]
    assert subprocess.run(check, input=service.get("/metrics").body).returncode == 0


def test_it_stops_cleanly_as_pid_1(start):
    own_pids = ["unshare", "--user", "--map-root-user", "--pid", "--fork", "--kill-child"]
    if subprocess.run([*own_pids, "true"]).returncode != 0:
        pytest.skip("this machine allows no PID namespace")
    service = start(wrapper=own_pids)
    wrapper = service.process.pid
    child = int(subprocess.check_output(["pgrep", "-P", str(wrapper)]))
    assert f"NSpid:\t{child}\t1\n" in pathlib.Path(f"/proc/{child}/status").read_text()
    os.kill(child, signal.SIGTERM)
    assert service.process.wait(PATIENCE) == 0 and service.log()[-1]["event"] == "stopped"


def test_the_installed_program_needs_no_file_of_the_checkout(start, tmp_path):
    subprocess.run(["make", "-s", "install", f"DESTDIR={tmp_path}", "PREFIX=/opt"], check=True)
    service = start(program="opt/bin/puzzled", wrapper=["env", "-C", tmp_path])
    assert service.get("/").status == service.get("/openapi.yaml").status == 200
    assert service.answer("/monkey", MONKEY)["possible"]
