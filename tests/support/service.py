"""Starts the program on loopback and talks to it."""

import contextlib
import http.client
import json
import os
import pathlib
import signal
import socket
import subprocess
import tempfile
import time
from dataclasses import dataclass

import contract

PROGRAM = os.environ.get("PROGRAM", "build/puzzled")
# For work that is the same code many times over, of which other tests run a share under sanitizers.
PLAIN_PROGRAM = "build/puzzled"
PATIENCE = 300  # seconds; it ends a test that hangs, and measures nothing
PATIENT = ("--time-limit-ms", 600_000, "--read-timeout-ms", 600_000)


def eventually(condition, patience=PATIENCE):
    give_up = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.01)
    return result


def encode(body):
    if isinstance(body, (dict, list)):
        body = json.dumps(body)
    return body.encode() if isinstance(body, str) else body


def request_bytes(path, body):
    body = encode(body)
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def environment(variables=None):
    ours = ("PUZZLED_", "PORT")
    return {k: v for k, v in os.environ.items() if not k.startswith(ours)} | (variables or {})


def described(kind):
    """From the program's own tables: its POST or GET routes, or its error codes."""
    lines = subprocess.check_output(["build/describe"], text=True)
    return [name for word, name in map(str.split, lines.splitlines()) if word == kind]


def run_program(*arguments, variables=None, given="", program=PROGRAM):
    return subprocess.run(
        [program, *map(str, arguments)],
        env=environment(variables),
        input=encode(given).decode(),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)

    def problem(self, status, code):
        assert self.status == status, self.body[:300]
        assert self.headers["Content-Type"] == "application/problem+json"
        assert self.headers["Access-Control-Allow-Origin"]
        problem = self.json()
        contract.validate(problem, {"$ref": "#/components/schemas/Problem"})
        assert (problem["status"], problem["code"]) == (status, code)
        assert problem["detail"].endswith(".") and problem["type"] == f"/openapi.yaml#{code}"
        assert status != 503 or problem["reason"]
        return problem


def read_reply(link):
    response = http.client.HTTPResponse(link)
    response.begin()
    return Reply(response.status, response.headers, response.read())


def is_closed(link):
    """Waits for the service to close the connection or to send something."""
    try:
        return link.recv(1) == b""
    except ConnectionError:
        return True


@dataclass
class Client:
    port: int
    host: str = "127.0.0.1"

    def connect(self, first_bytes=b""):
        link = socket.create_connection((self.host, self.port), PATIENCE)
        link.sendall(first_bytes)
        return link

    def send(self, method, path, body=None, headers=None):
        """Every reply that passes through here is compared with openapi.yaml."""
        with contextlib.closing(http.client.HTTPConnection(self.host, self.port, PATIENCE)) as link:
            link.request(method, path, encode(body), headers or {})
            response = link.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        if method != "OPTIONS":
            contract.check_reply(path, reply)
        return reply

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, body):
        return self.send("POST", path, body)

    def answer(self, path, body):
        reply = self.post(path, body)
        assert reply.status == 200, reply.body[:300]
        return reply.json()

    def curl(self, path, body, *options):
        """The options must have curl read the body from standard input."""
        command = ["curl", "-sS", *options, f"{self.host}:{self.port}{path}"]
        return json.loads(subprocess.check_output(command, input=encode(body)))

    def metrics(self):
        lines = self.get("/metrics").body.decode().splitlines()
        samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {name: float(value) for name, value in samples}

    def requests_ended(self, route=""):
        series = f'puzzled_requests_total{{route="{route}' + '"' * bool(route)
        return sum(count for name, count in self.metrics().items() if name.startswith(series))

    def await_metric(self, name, value):
        eventually(lambda: self.metrics().get(f"puzzled_{name}") == value)


class Service(Client):
    def __init__(self, process, output):
        self.process, self.output = process, output
        eventually(lambda: self.log() or process.poll() is not None)
        super().__init__(int(self.log()[0]["url"].rpartition(":")[2]))

    def log(self):
        return [json.loads(line) for line in self.output.read_text().split("\n")[:-1]]

    @contextlib.contextmanager
    def paused(self):
        """All that happens meanwhile reaches the service at once."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def megabytes(self, field):
        status = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def descriptors(self):
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))


@contextlib.contextmanager
def running(*flags, variables=None, port=0, wrapper=(), program=PROGRAM):
    """The service must stop cleanly at the end, which is when the sanitizers report leaks."""
    with tempfile.NamedTemporaryFile() as output:
        command = [*wrapper, program, *flags, *(() if port is None else ("--port", port))]
        process = subprocess.Popen(map(str, command), stdout=output, env=environment(variables))
        try:
            yield Service(process, pathlib.Path(output.name))
            process.terminate()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            process.wait()
