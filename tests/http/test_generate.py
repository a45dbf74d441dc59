"""Generated cases are right, repeatable and varied."""

import hashlib

import pytest
from service import described, run_program

NAMES = [route.split("/")[1] for route in described("GET") if route.endswith("/generate")]


def cases(service, name, query):
    reply = service.get(f"/{name}/generate?{query}")
    assert reply.status == 200, reply.body
    return reply.json()["cases"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "mixed"])
def test_each_case_agrees_with_the_other_routes(service, name, level):
    for case in cases(service, name, f"count=12&size=&difficulty={level}"):
        assert service.answer(f"/{name}/parse", case["input"]) == {"puzzles": [case["puzzle"]]}
        assert service.answer(f"/{name}", case["puzzle"]) == case["answer"]
        assert service.post(f"/{name}/judge", case["input"]).body.decode() == case["output"]


@pytest.mark.parametrize("name", NAMES)
def test_a_longer_list_starts_with_the_shorter_and_repeats_no_case(service, name):
    many = cases(service, name, "seed=9&count=60")
    assert len({case["input"] for case in many}) == 60
    assert cases(service, name, "seed=9&count=5") == many[:5] != cases(service, name, "count=5")


def test_a_size_with_one_case_repeats_it(service):
    assert [case["input"] for case in cases(service, "monkey", "size=1&count=2")] == [
        "1 0\n\n0 0\n"
    ] * 2


def test_the_bytes_are_the_same_on_any_machine_and_compiler():
    """The digest changes only with the version."""
    sets = (run_program("generate", name, "--count", 25).stdout for name in NAMES)
    digest = hashlib.sha256("".join(sets).encode()).hexdigest()[:16]
    assert (run_program("--version").stdout, digest) == ("puzzled 1.1.0\n", "26d24de3d77617f3")


@pytest.mark.parametrize(
    "query, words",
    [
        ("size=18", "from 2 to 17"),
        ("size=1", "from 2 to 17"),
        ("count=101", "from 1 to 100"),
        ("seed=2147483648", "seed"),
        ("seed=-1", "seed"),
        ("seed", "seed"),
        ("seed=1&seed=2", "only once"),
        ("difficulty=evil", "hard or mixed"),
        ("%3Cb%3E=1", "unknown"),
    ],
)
def test_a_bad_argument(service, query, words):
    assert words in service.get(f"/sheep/generate?{query}").problem(400, "bad_request")["detail"]


def test_generating_stops_at_the_time_limit(service):
    service.get("/sheep/generate?count=100&time_limit_ms=5").problem(503, "overloaded")
