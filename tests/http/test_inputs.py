"""Input as people send it gives the clean answer."""

import json

import pytest
from puzzles import MAFIA, MAFIA_TEXT, MONKEY, MONKEY_TEXT, SAMPLES, SHEEP, path

SAVED = {
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "one line": lambda text: text.replace("\n", " ").strip(),
    "blank lines": lambda text: "\n\n" + text.replace("\n", " \n\n"),
    "4.0 for 4": lambda text: text.replace("1", "1.0"),
    "padded past the small size": lambda text: text + " " * 100_000,
    "chunked": lambda text: iter([text[:7].encode(), text[7:].encode()]),
}


def as_text(sample):
    return sample if isinstance(sample, str) else json.dumps(sample, indent=2)


@pytest.mark.parametrize("route", SAMPLES)
@pytest.mark.parametrize("form", SAVED)
def test_saved_forms(service, route, form):
    reply = service.post(route, SAVED[form](as_text(SAMPLES[route])))
    assert (reply.status, reply.body) == (200, service.post(route, SAMPLES[route]).body)


@pytest.mark.parametrize("route", SAMPLES)
def test_paths_and_content_types(service, route):
    clean = service.post(route, SAMPLES[route]).body
    for suffix in ("/", "?from=test&flag", "/?time_limit_ms=99999999999999999999"):
        assert service.post(route + suffix, SAMPLES[route]).body == clean
    for media_type in ("application/x-www-form-urlencoded", "text/plain;charset=UTF-8"):
        assert (
            service.send("POST", route, SAMPLES[route], {"Content-Type": media_type}).body == clean
        )


@pytest.mark.parametrize(
    "route, clean",
    [
        ("/monkey", MONKEY),
        ("/monkey", {"n": 3, "edges": [[0, 1], [1, 2], [2, 0]]}),
        ("/sheep", SHEEP),
    ],
)
def test_edges_in_either_direction_or_twice(service, route, clean):
    flipped = [edge[::-1] for edge in clean["edges"]]
    for edges in (flipped, flipped[::-1], clean["edges"] * 2, flipped + clean["edges"]):
        assert (
            service.post(route, {**clean, "edges": edges}).body == service.post(route, clean).body
        )


def test_any_key_order(service):
    assert service.answer("/mafia", dict(reversed(MAFIA.items()))) == service.answer(
        "/mafia", MAFIA
    )


def test_curl_with_expect_100_continue(service):
    answer = service.curl("/monkey", path(5000), "-H", "Expect: 100-continue", "-d", "@-")
    assert answer["min_shots"] == 2 * 4998


@pytest.mark.parametrize(
    "route, text, output",
    [
        ("/monkey/judge", MONKEY_TEXT.removesuffix("0 0\n"), "2: 0 0\nImpossible\n4: 1 3 3 1\n"),
        ("/monkey/judge", "0 0", ""),
        ("/monkey/judge", "1 0\n" * 10_000, "1: 0\n" * 10_000),
        ("/monkey/judge", "+2\u00a01\n00 1.", "2: 0 0\n"),
        ("/mafia/judge", MAFIA_TEXT, "2\n"),
        ("/mafia/judge", "1 800 5 0", "0\n"),
    ],
    ids=lambda value: value[:20],
)
def test_judge_texts(service, route, text, output):
    assert service.post(route, text).body.decode() == output
