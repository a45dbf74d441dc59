"""The log and the metrics."""

import json
import subprocess
from datetime import datetime

from puzzles import ENDLESS_GAME, MONKEY
from service import PATIENCE, PATIENT, PROGRAM, Client, described, encode, eventually
from service import request_bytes


def test_one_log_line_for_each_request_and_none_of_its_text(start):
    service = start()
    reply = service.post("/monkey/?secret", MONKEY)
    service.send('SECRET"', "/secret%0a%22", "secret")
    service.connect(b"POST /sheep HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nsecret").close()
    eventually(lambda: len(service.log()) == 4)
    _, solved, unmatched, broken_off = service.log()
    assert (
        datetime.strptime(solved.pop("time"), "%Y-%m-%dT%H:%M:%S.%fZ")
        and solved.pop("duration_ms") > 0
    )
    assert solved == {
        "event": "request",
        "method": "POST",
        "route": "/monkey",
        "status": 200,
        "request_bytes": len(encode(MONKEY)),
        "reply_bytes": len(reply.body),
    }
    assert (unmatched["method"], unmatched["route"], unmatched["status"]) == (
        "OTHER",
        "unmatched",
        404,
    )
    assert (broken_off["route"], broken_off["status"]) == ("/sheep", 499)
    assert "secret" not in (service.output.read_text() + str(service.metrics())).lower()


def test_quiet_leaves_only_the_life_cycle(start):
    service = start(variables={"PUZZLED_QUIET": "true"})
    service.post("/monkey", MONKEY)
    service.process.terminate()
    service.process.wait()
    assert [line["event"] for line in service.log()] == ["listening", "stopping", "stopped"]


def test_a_log_that_nobody_reads_stops_nothing_and_counts_what_it_drops():
    with subprocess.Popen([PROGRAM, "--port", "0"], stdout=subprocess.PIPE) as process:
        try:
            client = Client(int(json.loads(process.stdout.readline())["url"].rpartition(":")[2]))
            batch = request_bytes("/monkey", MONKEY) * 199 + b"GET /healthz HTTP/1.0\r\n\r\n"
            for _ in range(100):
                with client.connect(batch) as link:
                    assert link.makefile("rb").read().count(b" 200 OK") == 200
            assert 0 < client.metrics()["puzzled_log_dropped_lines_total"] < 20_000
            process.terminate()
            assert process.wait(PATIENCE) == 0
            assert all(json.loads(line)["event"] == "request" for line in process.stdout)
        finally:
            process.kill()


def test_every_series_is_there_before_its_first_event(start):
    metrics = start().metrics()
    for route in [*described("GET"), *described("POST"), "unmatched"]:
        assert metrics[f'puzzled_requests_total{{route="{route}",status="503"}}'] == 0
        assert metrics[f'puzzled_problems_total{{route="{route}",code="overloaded"}}'] == 0
        assert metrics[f'puzzled_request_duration_seconds_count{{route="{route}"}}'] == 0


def test_requests_are_counted_by_route_and_status(start):
    service = start("--workers", 3)
    for body in (MONKEY, MONKEY, "{"):
        service.post("/monkey", body)
    metrics = service.metrics()
    assert metrics['puzzled_requests_total{route="/monkey",status="200"}'] == 2
    assert metrics['puzzled_requests_total{route="/monkey",status="400"}'] == 1
    buckets = [count for name, count in metrics.items() if '_bucket{route="/monkey"' in name]
    assert buckets == sorted(buckets) and buckets[-1] == 3
    assert metrics['puzzled_request_duration_seconds_count{route="/monkey"}'] == 3
    assert (metrics["puzzled_workers"], metrics["puzzled_memory_limit_bytes"]) == (3, 512 << 20)


def test_the_log_and_the_metrics_give_the_cause_of_a_refusal(start):
    service = start(*PATIENT)
    sent = [
        service.post("/monkey", {"n": 2, "edges": [[1, 1]]}).json(),
        service.post("/monkey", {"n": 10**6, "edges": []}).json(),
        service.post("/mafia?time_limit_ms=20", ENDLESS_GAME).json(),
        service.get("/wolf").json(),
    ]
    eventually(lambda: len(service.log()) == 1 + len(sent))
    causes = [(line["code"], line.get("reason")) for line in service.log()[1:]]
    assert causes == [(problem["code"], problem.get("reason")) for problem in sent]
    assert causes[0] == ("invalid_input", "self_loop")
    counts = {name: count for name, count in service.metrics().items() if "problems" in name}
    assert {name for name, count in counts.items() if count} == {
        'puzzled_problems_total{route="/monkey",code="invalid_input"}',
        'puzzled_problems_total{route="/monkey",code="limit_exceeded"}',
        'puzzled_problems_total{route="/mafia",code="search_limit"}',
        'puzzled_problems_total{route="unmatched",code="not_found"}',
    }
    assert sum(counts.values()) == len(sent)


def test_the_metrics_name_the_version(service):
    version = subprocess.check_output([PROGRAM, "--version"], text=True).split()[1]
    assert service.metrics()[f'puzzled_build_info{{version="{version}"}}'] == 1
