"""Framing, oversize bodies and CORS."""

import json

import pytest
from puzzles import MONKEY, path
from service import is_closed, read_reply, request_bytes

PAGE = "https://class.example"


@pytest.mark.parametrize(
    "headers",
    [
        "Host: x\r\nContent-Length: 5\r\nContent-Length: 6",
        "Host: x\r\nContent-Length: 5\r\nTransfer-Encoding: chunked",
        "Host: x\r\nTransfer-Encoding: gzip",
        "Host: x\r\nTransfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
        "Host: x\r\nContent-Length : 5",
        "Host: x\r\nHost: y\r\nContent-Length: 5",
        "Content-Length: 5",
    ],
)
def test_ambiguous_framing_is_refused_and_ends_the_connection(service, headers):
    with service.connect(f"POST /monkey HTTP/1.1\r\n{headers}\r\n\r\n".encode()) as link:
        reply = read_reply(link)
        if reply.headers["Content-Type"] == "application/problem+json":
            reply.problem(400, "bad_request")
        else:  # libmicrohttpd 1.0 refuses most of these itself
            assert reply.status in (400, 501)
        assert is_closed(link)


@pytest.mark.parametrize(
    "host, status", [("a b/c", 400), ("a@b", 400), ("[::1]:80 ", 200), ("", 200)]
)
def test_the_host_must_be_one(service, host, status):
    with service.connect(f"GET /healthz HTTP/1.1\r\nHost: {host}\r\n\r\n".encode()) as link:
        assert read_reply(link).status == status


@pytest.mark.parametrize(
    "target, start", [("http://x/healthz?a", b'{"status"'), ("HTTPS://x:1", b"<!doctype")]
)
def test_a_target_in_absolute_form(service, target, start):
    with service.connect(f"GET {target} HTTP/1.1\r\nHost: x\r\n\r\n".encode()) as link:
        assert read_reply(link).body.startswith(start)


@pytest.mark.parametrize(
    "headers",
    [{"Cookie": "; ".join(f"c{i}={'a' * 1020}" for i in range(8))}, {"X-Long": "a" * 18_000}],
)
def test_headers_of_the_documented_size(service, headers):
    assert service.send("POST", "/monkey", MONKEY, headers).status == 200


@pytest.mark.parametrize("size", [0, 5_000_000])
def test_a_compressed_body_is_refused(service, size):
    reply = service.send("POST", "/monkey", b"x" * size, {"Content-Encoding": "gzip"})
    assert "uncompressed" in reply.problem(400, "bad_request")["detail"]


@pytest.mark.parametrize(
    "garbage",
    [
        b"\x16\x03\x01\r\n\r\n",
        b"GET\r\n\r\n",
        b"GET \r\n\r\n",
        b"GET / HTTP/9.9\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * 30_000 + b"\r\n\r\n",
        b"POST /monkey HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n",
        b"POST /monkey HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\nzz\r\n",
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_the_service_outlives_broken_http(start, garbage):
    service = start("--read-timeout-ms", 500)
    with service.connect(garbage) as link:
        assert is_closed(link) or link.recv(11, 0)[8:9] in (b"4", b"5")
    assert service.answer("/monkey", MONKEY)["possible"]


def test_http_1_0_needs_no_host(service):
    with service.connect(b"GET /healthz HTTP/1.0\r\n\r\n") as link:
        assert read_reply(link).json() == {"status": "ok"}


def test_one_connection_carries_answers_errors_and_worker_jobs(service):
    with service.connect() as link:
        for request, status in [
            (b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n", 200),
            (b"OPTIONS /monkey HTTP/1.1\r\nHost: x\r\n\r\n", 204),
            (request_bytes("/wolf", MONKEY), 404),
            (request_bytes("/monkey", path(5000)), 200),
            (request_bytes("/monkey", "{"), 400),
            (request_bytes("/monkey", path(5000)), 200),
        ]:
            link.sendall(request)
            assert read_reply(link).status == status


def test_pipelined_requests_are_answered_in_order(service):
    last = b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
    with service.connect(
        request_bytes("/monkey", path(5000)) + request_bytes("/monkey", MONKEY) + last
    ) as link:
        replies = link.makefile("rb").read()
    assert (
        0 < replies.find(b'"min_shots":9996') < replies.find(b"[1,3,3,1]") < replies.find(b'"ok"')
    )


def test_oversize_bodies_get_their_413(start):
    service = start("--max-body-bytes", 1000)
    assert service.post("/monkey", json.dumps(MONKEY).ljust(1000)).status == 200
    for body in (b" " * 1001, b" " * 30_000_000, iter([b" " * 1_000_000] * 30)):
        problem = service.post("/monkey", body).problem(413, "body_too_large")
        assert problem["limit"] == 1000 and "--max-body-bytes" in problem["detail"]
    for header in ("Expect: 100-continue", "Expect:", "Transfer-Encoding: chunked"):
        problem = service.curl("/sheep", b" " * 30_000_000, "-H", header, "--data-binary", "@-")
        assert problem["status"] == 413


@pytest.mark.parametrize(
    "headers", ["Content-Length: 9000000\r\nExpect: 100-continue", "Content-Length: 9000000000"]
)
def test_a_body_that_need_not_be_read_is_refused_before_it_is_sent(service, headers):
    with service.connect(f"POST /monkey HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode()) as link:
        read_reply(link).problem(413, "body_too_large")


def test_draining_has_a_bound(service):
    with pytest.raises(ConnectionError):
        service.post("/monkey", iter([b" " * 1_000_000] * 200))


@pytest.mark.parametrize("target", ["/sheep", "/no-such-route"])
def test_preflight(service, target):
    asked = {
        "Origin": PAGE,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type,x-trace",
    }
    reply = service.send("OPTIONS", target, None, asked)
    assert reply.status == 204 and reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.headers["Access-Control-Allow-Headers"] == "content-type,x-trace"
    assert "POST" in reply.headers["Access-Control-Allow-Methods"]
    assert int(reply.headers["Access-Control-Max-Age"]) > 0


def test_a_preflight_echoes_only_header_names(service):
    reply = service.send("OPTIONS", "/sheep", None, {"Access-Control-Request-Headers": "<b>"})
    assert reply.status == 204 and "Access-Control-Allow-Headers" not in reply.headers


def test_a_list_of_origins(start):
    service = start("--cors-origin", f"http://localhost:5173, {PAGE}:443/")
    for origin, allowed in [(PAGE, PAGE), (f"{PAGE}.org", None), ("null", None)]:
        for target in ("/healthz", "/wolf"):
            headers = service.send("GET", target, None, {"Origin": origin}).headers
            assert (headers["Access-Control-Allow-Origin"], headers["Vary"]) == (allowed, "Origin")
