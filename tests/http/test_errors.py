"""Bad input gets its problem document, which says where and what to fix."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from puzzles import MAFIA, MAFIA_TEXT, MONKEY, RING, SAMPLES, SHEEP, path

FOUR = {"guilt": [5] * 4, "reactions": [[0, 1, 2, 0], [0] * 4, [0, 3, 0, 0], [0] * 4], "mafia": 1}


def short(value):
    return str(value)[:40]


INVALID = [
    ("/monkey", {"n": 4}, "/edges", '"n" and "edges"'),
    ("/monkey", {**MONKEY, 'a/b~\n"é': 1}, '/a~1b~0\n"é', "unknown"),
    ("/monkey", {**MONKEY, "é" * 500: 1}, "/" + "é" * 500, "unknown"),
    ("/monkey", '{"n":1,"edges":[],"n":1}', "/n", "repeated"),
    ("/monkey", '{"x":1,"x":1}', "", "repeated"),
    ("/monkey", [1, 2], "", "object"),
    ("/monkey", json.dumps(json.dumps(MONKEY)), "", "only once"),
    ("/monkey", {**MONKEY, "n": "4"}, "/n", "without quotes"),
    ("/monkey", {**MONKEY, "n": 4.5}, "/n", "fraction"),
    ("/monkey", {**MONKEY, "n": True}, "/n", "not true"),
    ("/monkey", {"n": 0, "edges": []}, "/n", "at least one"),
    ("/monkey", {"n": 2, "edges": {}}, "/edges", "list"),
    ("/monkey", {"n": 2, "edges": [0, 1]}, "/edges/0", "list"),
    ("/monkey", {"n": 2, "edges": [[0, 1, 5]]}, "/edges/0", "pair"),
    ("/monkey", {"n": 2, "edges": [[1, 2]]}, "/edges/0/1", "starts at 0"),
    ("/monkey", {"n": 2, "edges": [[-1, 0]]}, "/edges/0/0", "starts at 0"),
    ("/monkey", {"n": 2, "edges": [[0, 2**32 + 1]]}, "/edges/0/1", "starts at 0"),
    ("/monkey", {"n": 2, "edges": [[0, 2**64 + 1]]}, "/edges/0/1", "starts at 0"),
    ("/monkey", {"n": 2, "edges": [[0, 1], [1, 1]]}, "/edges/1", "self-loop"),
    ("/monkey", {"n": 4, "edges": [[0, 1], [1, 2], [2, 0]]}, "/edges", "node 3"),
    ("/mafia", {"guilt": [], "reactions": [], "mafia": 0}, "/guilt", "at least one"),
    ("/mafia", {**MAFIA, "guilt": [500, None]}, "/guilt/1", "null"),
    ("/mafia", {**MAFIA, "reactions": 3}, "/reactions", "list"),
    ("/mafia", {**MAFIA, "reactions": [[1, 4]]}, "/reactions", "needs 2"),
    ("/mafia", {**MAFIA, "reactions": [[1, 4], [1]]}, "/reactions/1", "needs 2"),
    ("/mafia", {**MAFIA, "mafia": 2}, "/mafia", "starts at 0"),
    ("/sheep", {"info": [], "edges": []}, "/info", "at least one"),
    ("/sheep", {**SHEEP, "info": [1, 0, 0, 0]}, "/info/0", "must hold a sheep"),
    ("/sheep", {**SHEEP, "info": [0, 2, 0, 0]}, "/info/1", "1 for a wolf"),
    ("/sheep", {**SHEEP, "edges": SHEEP["edges"] + [[1, 3]]}, "/edges/3", "cycle"),
    ("/sheep", {**SHEEP, "edges": [[0, 1]]}, "/edges", "node 2"),
    ("/monkey/replay", MONKEY, "/shots", "missing"),
    ("/monkey/replay", {**MONKEY, "shots": 1}, "/shots", "list"),
    ("/monkey/replay", {**MONKEY, "shots": [1, 4]}, "/shots/1", "starts at 0"),
    ("/mafia/replay", {**FOUR, "kills": [4]}, "/kills/0", "starts at 0"),
    ("/mafia/replay", {**FOUR, "kills": [1]}, "/kills/0", "itself"),
    ("/mafia/replay", {**FOUR, "kills": [0, 2]}, "/kills/1", "dead"),
    ("/mafia/replay", {**FOUR, "kills": [2, 0]}, "/kills/1", "after the end"),
    ("/sheep/replay", {**SHEEP, "order": [1]}, "/order/0", "node 0 first"),
    ("/sheep/replay", {**SHEEP, "order": [0, 9]}, "/order/1", "starts at 0"),
    ("/sheep/replay", {**SHEEP, "order": [0, 1, 0]}, "/order/2", "repeats"),
    ("/sheep/replay", {**SHEEP, "order": [0, 3]}, "/order/1", "not next to"),
    ("/monkey", '{"n":' + "[" * 100 + "]" * 100 + "}", "", "nested"),
    ("/hunters", {"n": 0, "edges": []}, "/n", "at least one"),
    ("/hunters", {"n": 2, "edges": [[0, 0], [1, 2]]}, "/edges/1/1", "starts at 0"),
    ("/hunters", {**RING, "hunters": 0}, "/hunters", "at least 1"),
    ("/hunters", {**RING, "start": []}, "/start", "empty"),
    ("/hunters", {**RING, "start": [0, 4]}, "/start/1", "starts at 0"),
    ("/hunters", {**RING, "start": 0}, "/start", "list"),
    ("/hunters", {**RING, "directed": 1}, "/directed", "true or false"),
    ("/hunters", {**RING, "guns": 1}, "/guns", 'may add "hunters", "start", "directed" and'),
    ("/hunters/replay", {**RING, "rounds": [[0], 1]}, "/rounds/1", "list"),
    ("/hunters/replay", {**RING, "rounds": [[0, "1"]]}, "/rounds/0/1", "without quotes"),
    ("/hunters/replay", {**RING, "hunters": 1, "rounds": [[0], [0, 2]]}, "/rounds/1", "allows 1"),
]


@pytest.mark.parametrize("route, body, pointer, words", INVALID, ids=short)
def test_invalid_input(service, route, body, pointer, words):
    problem = service.post(route, body).problem(422, "invalid_input")
    assert problem["pointer"] == pointer and words in problem["detail"]


EXCESSIVE = [
    ("/monkey", {"n": 100_001, "edges": []}, "/n", 100_000, "--max-nodes"),
    ("/monkey", {"n": 10**30, "edges": []}, "/n", 100_000, "--max-nodes"),
    ("/sheep", {"info": [0] * 100_001, "edges": []}, "/info", 100_000, "--max-nodes"),
    ("/mafia", {**MAFIA, "guilt": [1] * 65}, "/guilt", 64, "fixed"),
    ("/mafia", {**MAFIA, "guilt": [0, 1_000_001]}, "/guilt/1", 1_000_000, "fixed"),
    ("/mafia", {**MAFIA, "reactions": [[0, 0], [-1e300, 0]]}, "/reactions/1/0", 1_000_000, "fixed"),
    ("/monkey/replay", {**path(1001), "shots": [0] * 1000}, "/shots", 1_000_000, "999 shots"),
    ("/monkey/review", {**path(65), "shots": []}, "/n", 64, "fixed"),
    (
        "/sheep/review?moves=true",
        {"info": [0] * 65, "edges": path(65)["edges"], "order": []},
        "/info",
        64,
        "moves",
    ),
    ("/hunters", path(65), "/n", 64, "fixed"),
    ("/hunters", {**RING, "hunters": 65}, "/hunters", 64, "fixed"),
    (
        "/hunters/replay",
        {**path(64), "rounds": [[]] * 15_626},
        "/rounds",
        1_000_000,
        "15625 rounds",
    ),
]


@pytest.mark.parametrize("route, body, pointer, limit, words", EXCESSIVE, ids=short)
def test_limit_exceeded(service, route, body, pointer, limit, words):
    problem = service.post(route, body).problem(422, "limit_exceeded")
    assert (problem["pointer"], problem["limit"]) == (pointer, limit) and words in problem["detail"]


def test_the_limits_themselves_are_allowed(start):
    service = start("--max-nodes", 1000)
    assert (
        len(service.answer("/monkey/replay", {**path(1000), "shots": [0] * 1000})["steps"]) == 1000
    )
    assert service.answer("/mafia", {**MAFIA, "guilt": [-1_000_000, 1_000_000]})["mafia_wins"]
    service.post("/monkey", path(1001)).problem(422, "limit_exceeded")


MALFORMED = [
    ("/monkey", "", 1, "empty"),
    ("/monkey", "\ufeff \n", 1, "empty"),
    ("/monkey", '{"n":4,\r\n\r\n}', 3, "trailing commas"),
    ("/monkey", "{\r'n':4}", 2, "double quotes"),
    ("/monkey", "{“n”:4}", 1, "it has a curly quote"),
    ("/monkey", '{"n":\u00a04}', 1, "it has a no-break space"),
    ("/monkey", '{"n":4\uff0c"edges":[]}', 1, "not ASCII"),
    ("/monkey", '{"n":4', 1, "ends too early"),
    ("/monkey", '{"n":1e999}', 1, "too large"),
    ("/monkey", "[" * 10_000, 1, "nested"),
    ("/monkey", "[" * 100_000, 1, "nested"),
    ("/monkey", '{"n":1\0,"edges":[]}', 1, "zero byte"),
    ("/monkey", '{"\\é":1}', 1, "escape"),
    ("/monkey", '{"é":1}'.encode("latin-1"), 1, "UTF-8"),
    ("/monkey", json.dumps(MONKEY).encode("utf-16"), 1, "UTF-8"),
    ("/monkey", '{"n":"\\u0000"}', 1, "holds \\u0000"),
    ("/monkey", '{"\\u0000":1}', 1, "holds \\u0000"),
    ("/monkey/judge", "", 1, "empty"),
    ("/monkey/judge", "2 1\n0 x\n", 2, '"x"'),
    ("/monkey/judge", "2 1\r\n0 1.5\r\n", 2, "1.5"),
    ("/monkey/judge", "2 1\n0\n\n", 2, "ends"),
    ("/monkey/judge", "2 2000000000\n0 1\n", 2, "ends"),
    ("/monkey/judge", "1 0\n0 0\n\n1 0\n", 4, "left over"),
    ("/mafia/judge", "1\n1.000\n0\n0\n", 2, "1.000"),
    ("/mafia/judge", "1\n5\n\u22121\n0\n", 3, "plain sign"),
    ("/mafia/judge", MAFIA_TEXT[:-2], 6, "mafia's index"),
    ("/mafia/judge", MAFIA_TEXT + "7", 8, "left over"),
    ("/mafia/judge", MAFIA_TEXT.encode("utf-16"), 1, "UTF-8"),
]


@pytest.mark.parametrize(
    "route, body, line, words", MALFORMED, ids=lambda value: short(ascii(value))
)
def test_malformed_body(service, route, body, line, words):
    problem = service.post(route, body).problem(400, "malformed_body")
    assert problem["column"] >= 1
    assert problem["line"] == line and words in problem["detail"]


@pytest.mark.parametrize(
    "route, text, code, line, column",
    [
        ("/monkey/judge", "1 0\n3 2\n0 1\n1  3\n", "invalid_input", 4, 4),
        ("/monkey/judge", "3 2\n0 1\n2 2\n", "invalid_input", 3, 1),
        ("/monkey/judge", "1 0\n\n3 1\n0 1\n", "invalid_input", 3, 1),
        ("/monkey/judge", "2 -1\n", "invalid_input", 1, 1),
        ("/monkey/judge", "0 1\n0 1\n", "invalid_input", 1, 1),
        ("/monkey/judge", "1 0\n99999999999999999999 0\n", "limit_exceeded", 2, 1),
        ("/mafia/judge", "\n65\n", "limit_exceeded", 2, 1),
        ("/mafia/judge", "2\n1 2000000\n1 1\n1 1\n0\n", "limit_exceeded", 2, 3),
        ("/mafia/judge", "2\n1 2\n1 1\n1 2000000\n0\n", "limit_exceeded", 4, 3),
        ("/mafia/judge", "2\n1 2\n1 1\n1 1\n2\n", "invalid_input", 5, 1),
    ],
)
def test_judge_errors_give_the_place(service, route, text, code, line, column):
    problem = service.post(route, text).problem(422, code)
    assert (problem["line"], problem["column"]) == (line, column)


@pytest.mark.parametrize("query", ["0", "-5", "1.5", "soon", "", "1%000", "5&time_limit_ms"])
def test_bad_time_limit(service, query):
    service.post(f"/monkey?time_limit_ms={query}", MONKEY).problem(400, "bad_request")


def test_monkey_work_past_its_time_is_overloaded(service):
    problem = service.post("/monkey?time_limit_ms=1", path(100_000)).problem(503, "overloaded")
    assert problem["reason"] == "time_limit" and "time limit of 1 ms" in problem["detail"]


@pytest.mark.parametrize("target", ["/wolf", "/monkeys", "/%ff%0a", "/web/", "/web/../Makefile"])
def test_not_found(service, target):
    service.post(target, MONKEY).problem(404, "not_found")


@pytest.mark.parametrize(
    "method, target, allowed",
    [("GET", "/monkey", "POST, OPTIONS"), ("BREW", "/healthz", "GET, HEAD, OPTIONS")],
)
def test_method_not_allowed(service, method, target, allowed):
    reply = service.send(method, target)
    assert reply.problem(405, "method_not_allowed") and reply.headers["Allow"] == allowed


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4)
    | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=8,
)


@given(
    st.sampled_from([route for route, body in SAMPLES.items() if isinstance(body, dict)]),
    ANY_JSON,
    st.data(),
)
def test_any_value_in_any_field_gets_a_documented_reply(service, route, value, data):
    field = data.draw(st.sampled_from(sorted(SAMPLES[route])))
    assert service.post(route, {**SAMPLES[route], field: value}).status in (200, 400, 422)
