"""Generated cases are right, repeatable and varied."""

import hashlib
import itertools
import json
import statistics
import subprocess
from collections import Counter

import pytest
from contestants.mistakes import CONTESTANT, MISTAKES
from service import described, run_program
from thumbs import survey

NAMES = [route.split("/")[1] for route in described("GET") if route.endswith("/generate")]


def cases(service, name, query):
    reply = service.get(f"/{name}/generate?{query}")
    assert reply.status == 200, reply.body
    return reply.json()["cases"]


def generated(name, level):
    count = 20 if name == "monkey" else 100  # its exact chances take a second a puzzle
    printed = run_program("generate", name, "--difficulty", level, "--count", count).stdout
    return json.loads(printed)["cases"]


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


def exported(name, folder, *flags):
    assert run_program("generate", name, "--to", folder, *flags).returncode == 0
    inputs = sorted(folder.glob("*.in"))
    return [(file.read_text(), file.with_suffix(".out").read_text()) for file in inputs]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_thirty_files_are_the_judges_and_catch_every_wrong_solution(service, tmp_path, name, seed):
    files = exported(name, tmp_path, "--count", 30, "--seed", seed)
    assert len(files) == 30
    for given, expected in files:
        assert service.post(f"/{name}/parse?strict=true", given).status == 200
        assert service.post(f"/{name}/judge", given).body.decode() == expected

    def passes(*mistake):
        words = [CONTESTANT, name, *mistake]
        return all(
            subprocess.run(words, input=given, capture_output=True, text=True).stdout == expected
            for given, expected in files
        )

    assert passes("none")
    assert [wrong for wrong, size in MISTAKES[name].items() if size and passes(wrong)] == []


def test_mixed_monkey_files_hold_up_to_fifteen_cases_with_a_blank_line_after_each(tmp_path):
    mixed = exported("monkey", tmp_path / "mixed", "--count", 30)
    counts = [expected.count("\n") for _, expected in mixed]
    assert (min(counts), max(counts)) == (1, 15)
    assert [given.count("\n\n") for given, _ in mixed] == counts
    assert all(given.endswith("\n\n0 0\n") for given, _ in mixed)
    hard = exported("monkey", tmp_path / "hard", "--count", 5, "--difficulty", "hard")
    assert [expected.count("\n") for _, expected in hard] == [1] * 5


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_rules_of_thumb_feel_the_difficulty(name):
    (easy, open_to_error), (medium, _), (hard, _) = (
        survey(name, generated(name, level)) for level in ("easy", "medium", "hard")
    )
    assert open_to_error >= 0.9
    means = [statistics.mean(wins.values()) for wins in (easy, medium, hard)]
    assert means[0] / 1.3 > means[1] > means[2] * 1.3
    # Within the contest's 17 nodes, no set of trees defeats this search as well as the rules.
    assert hard.pop("most sheep after two", 0) < 0.6
    assert {rule: wins for rule, wins in hard.items() if wins > 0.2501} == {}


def test_thirty_cases_reach_the_ends_of_what_is_legal(service):
    graphs, trees = (cases(service, name, "count=30") for name in ("monkey", "sheep"))
    degrees = [Counter(itertools.chain(*case["puzzle"]["edges"])).values() for case in graphs]
    assert {(2,) * 21, (1,) * 20 + (20,), (20,) * 21} <= {tuple(sorted(d)) for d in degrees}
    assert {1, 38} <= {case["answer"].get("min_shots") for case in graphs}
    largest = [case for case in trees if len(case["puzzle"]["info"]) == 17]
    assert {1, 16, 17} <= {case["answer"]["max_sheep"] for case in largest}


def test_a_size_with_one_case_repeats_it(service):
    assert [case["input"] for case in cases(service, "monkey", "size=1&count=2")] == [
        "1 0\n\n0 0\n"
    ] * 2


def test_the_bytes_are_the_same_on_any_machine_and_compiler():
    """The digest changes only with the version."""
    sets = (run_program("generate", name, "--count", 25).stdout for name in NAMES)
    digest = hashlib.sha256("".join(sets).encode()).hexdigest()[:16]
    assert (run_program("--version").stdout, digest) == ("puzzled 1.5.0\n", "955b4a0e28ce228b")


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


def test_the_reply_names_its_seed(service):
    assert [service.get(f"/sheep/generate{q}").json()["seed"] for q in ("", "?seed=7")] == [1, 7]
