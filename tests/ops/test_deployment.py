"""What an operator sets up around the program."""

import contextlib
import http.client
import os
import pathlib
import re
import shutil
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from puzzles import ENDLESS_GAME, MONKEY, SAMPLES, path
from service import PATIENCE, Client, encode, eventually, free_port, read_reply


DEBIAN_NGINX = pathlib.Path("build/tools/nginx-common/etc/nginx")


@contextlib.contextmanager
def nginx(folder, replica_ports):
    """Debian's packaged configuration, with its default site on and our file in conf.d. Only ports
    and paths change, to loopback and to the folder."""
    if not DEBIAN_NGINX.exists():
        pytest.skip("Debian's nginx-common cannot be had here")
    client, etc = Client(free_port()), folder / "etc"
    shutil.copytree(DEBIAN_NGINX, etc)
    shutil.copy("docs/deploy/nginx.conf", etc / "conf.d/puzzled.conf")
    shutil.copy(etc / "sites-available/default", etc / "sites-enabled")
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    changes = {
        "listen 80": f"listen 127.0.0.1:{client.port}",
        "listen [::]:80": f"listen unix:{folder}/ipv6",
        ":8081": f":{replica_ports[0]}",
        ":8082": f":{replica_ports[1]}",
        "/etc/nginx": str(etc),
        "/var/log/nginx": str(folder),
        "/run/nginx.pid": f"{folder}/pid",
        "user www-data;": "user root;" if os.geteuid() == 0 else "",
        "http {": "http {" + scratch,
    }
    for file in (etc / "nginx.conf", etc / "conf.d/puzzled.conf", etc / "sites-enabled/default"):
        file.write_text(
            re.sub("|".join(map(re.escape, changes)), lambda old: changes[old[0]], file.read_text())
        )
    process = subprocess.Popen(
        [
            "build/tools/nginx",
            "-p",
            folder,
            "-c",
            etc / "nginx.conf",
            "-e",
            "log",
            "-g",
            "daemon off;",
        ]
    )
    try:
        eventually((folder / "pid").exists)
        yield client
    finally:
        process.terminate()
        process.wait()


@pytest.mark.slow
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
            reply = client.post(route, body)
            # On a busy machine, the other clients may take most of a search's CPU time.
            assert reply.status == status or b"most of the CPU time" in reply.body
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
        for size in (9_000_000, 17_000_000):
            client.post("/monkey", " " * size).problem(413, "body_too_large")
        assert b"<title>puzzled" in client.get("/").body
        with client.connect(b"GET /metrics HTTP/1.0\r\n\r\n") as link:
            assert read_reply(link).status == 403


@pytest.mark.slow
def test_nginx_without_a_replica_gives_a_problem(tmp_path):
    with nginx(tmp_path, [free_port(), free_port()]) as client:
        client.get("/web/main.js").problem(503, "overloaded")


def test_a_rolling_restart_loses_no_request_on_kept_connections_without_retries(start):
    """As behind a Kubernetes Service: only new connections go to the new replica."""
    replicas, done = [start("--quiet")], threading.Event()

    def ask(pause):
        answered = 0
        while not done.is_set():
            with routing:
                link = http.client.HTTPConnection("127.0.0.1", replicas[-1].port, PATIENCE)
                link.connect()
            while link.sock and not done.wait(pause):
                link.request("POST", "/monkey", encode(MONKEY))
                with link.getresponse() as reply:
                    assert reply.status == 200 and reply.read()
                answered += 1
            link.close()
        return answered

    routing = threading.Lock()
    with ThreadPoolExecutor(6) as pool:
        askers = [pool.submit(ask, pause) for pause in (0, 0, 0.001, 0.01, 0.3, 1)]
        try:
            for _ in range(4):
                old, new = replicas[-1], start("--quiet")
                eventually(
                    lambda: old.metrics()["puzzled_connections"] > len(askers)
                    or any(a.done() for a in askers)
                )
                with routing:
                    replicas.append(new)
                old.process.terminate()
                assert old.process.wait(PATIENCE) == 0
        finally:
            done.set()
        assert all(asker.result() > 0 for asker in askers)


@pytest.mark.slow
def test_a_checkout_with_windows_line_ends_builds(tmp_path):
    """It is a checkout of the working tree, through a repository of its own."""
    git = ["git", "--git-dir", tmp_path / "git", "--work-tree", ".", "-c", "core.autocrlf=true"]
    checkout = tmp_path / "checkout"
    for words in (["init", "-q"], ["add", "."], ["checkout-index", "-a", f"--prefix={checkout}/"]):
        subprocess.run([*git, "-c", "core.safecrlf=false", *words], check=True)
    subprocess.run(["make", "-s", "-j2", "-C", checkout, "CFLAGS=-O0"], check=True)
    assert b"puzzled" in subprocess.check_output([checkout / "build/puzzled", "--version"])


@pytest.mark.slow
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
    judge = [tmp_path / "opt/bin/puzzled", "judge", "sheep"]
    assert subprocess.check_output(judge, input=b"[0,0] [[0,1]]", cwd=tmp_path) == b"2\n"
