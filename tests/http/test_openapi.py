"""openapi.yaml is true."""

import pathlib

import pytest
from contract import SPEC, validate
from puzzles import MONKEY, SAMPLES
from service import described

EXAMPLES = [
    pytest.param(route, item["post"], media_type, name, id=f"{route} {name}")
    for route, item in SPEC["paths"].items()
    if "post" in item
    for media_type, content in item["post"]["requestBody"]["content"].items()
    for name in content["examples"]
]


@pytest.mark.parametrize("route, operation, media_type, name", EXAMPLES)
def test_each_example_gets_its_example_reply(service, route, operation, media_type, name):
    asked = operation["requestBody"]["content"][media_type]
    ((reply_type, answered),) = operation["responses"]["200"]["content"].items()
    validate(asked["examples"][name]["value"], asked["schema"])
    reply = service.post(route, asked["examples"][name]["value"])
    value = reply.body.decode() if reply_type == "text/plain" else reply.json()
    assert value == answered["examples"][name]["value"]


@pytest.mark.parametrize(
    "response, method, target, body",
    [
        ("BadRequest", "POST", "/monkey", '{"n":4'),
        ("BadRequest", "POST", "/monkey?time_limit_ms=0", MONKEY),
        ("NotFound", "GET", "/wolf", None),
        ("MethodNotAllowed", "GET", "/monkey", None),
        ("TooLarge", "POST", "/monkey", " " * 8388609),
        ("Unprocessable", "POST", "/monkey", {"n": 2, "edges": [[1, 2]]}),
        ("Unprocessable", "POST", "/monkey", {"n": 100001, "edges": []}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_error_examples_are_real(service, response, method, target, body):
    problem = service.send(method, target, body).json()
    content = SPEC["components"]["responses"][response]["content"]["application/problem+json"]
    assert problem == content["examples"][problem["code"]]["value"]


def test_it_lists_exactly_the_programs_routes_and_codes():
    for method in ("GET", "POST"):
        listed = {route for route, item in SPEC["paths"].items() if method.lower() in item}
        assert listed == set(described(method))
    assert (
        described("code") == SPEC["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]
    )


def test_every_route_that_takes_a_body_has_a_sample():
    assert set(SAMPLES) == set(described("POST"))


@pytest.mark.parametrize("route", [route for route, item in SPEC["paths"].items() if "get" in item])
def test_get_and_head(service, route):
    target = route.replace("{file}", "main.js")
    got, head = service.get(target), service.send("HEAD", target)
    assert got.status == head.status == 200 and got.body and not head.body
    assert route == "/metrics" or int(head.headers["Content-Length"]) == len(got.body)


def test_embedded_files_are_served_byte_for_byte(service):
    files = {f"/{f.relative_to('server')}": f for f in pathlib.Path("server/web").rglob("*.*")}
    files |= {"/": files.pop("/web/index.html"), "/openapi.yaml": pathlib.Path("openapi.yaml")}
    del files["/web/package.json"]  # it only lets Node.js load the modules for the tests
    for target, file in files.items():
        assert service.get(target).body == file.read_bytes()


def test_it_has_the_version_of_the_program(service):
    assert service.log()[0]["version"] == SPEC["info"]["version"]
