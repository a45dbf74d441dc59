"""Puzzles as people have them in files and on web pages, and the advice when one goes astray."""

import json

import pytest
from puzzles import MAFIA, MAFIA_TEXT, MONKEY, MONKEY_TEXT, RING, SAMPLES, SHEEP, SHEEP_TEXT

SHEEP_FORMS = [
    SHEEP_TEXT,
    json.dumps(SHEEP),
    "info\tedges\tresult\n[0,0,1,0]\t[[0,1],[0,2],[2,3]]\t3\n",
    "테스트 1\n입력값 〉\t[0, 0, 1, 0], [[0, 1], [0, 2], [2, 3]]\n기댓값 〉\t3\n",
    "info = (0, 0, 1, 0,)\nedges = [\n  (0, 1),\n  (0, 2),\n  (2, 3),\n]\nprint(f(info, edges))\n",
    "int[] info1 = new int[]{0, 0, 1, 0};\nint[][] e1 = {{0, 1}, {0, 2}, {2, 3}};\nf(info1, e1);",
    "assertEquals(3, f(listOf(0,0,1,0), listOf(listOf(0,1), listOf(0,2), listOf(2,3))))",
    "1) [0 0 1 0]\n[[0 1]\n [0 2]\n [2 3]]",
    "edges = [[0,1],[0,2],[2,3]]\ninfo = [0,0,1,0]\nprint(solution(info, edges))",
    '{"edges":[[0,1],[0,2],[2,3]],"info":[0,0,1,0]}',
    "int[][] testEdges = {{0,1},{0,2},{2,3}};\nint[] testInfo = new int[]{0,0,1,0};",
    "def solution(info, edges):\n    pass\nsolution([0,0,1,0], [[0,1],[0,2],[2,3]])",
    "[0,\u00a00,\u30001,0] [[0,1],[0,2],[2,3]]",
]


@pytest.mark.parametrize("form", SHEEP_FORMS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_sheep_forms_alone_and_as_joined_files(service, form, line_end):
    file = "\ufeff" + f"{form}\n".replace("\n", line_end)
    for copies in (1, 3):
        assert service.answer("/sheep/parse", file * copies) == {"puzzles": [SHEEP] * copies}
        assert service.post("/sheep/judge", file * copies).body == b"3\n" * copies


def test_sheep_forms_of_either_order_in_one_file(service):
    two_nodes = "info edges\n[0,0] [[0,1]]\n"
    text = two_nodes + "\n".join(SHEEP_FORMS[1:]) + "\nedges = [], info = [0]"
    assert (
        service.post("/sheep/judge", text).body == b"2\n" + b"3\n" * len(SHEEP_FORMS[1:]) + b"1\n"
    )


def test_several_games_and_one_node(service):
    assert service.post("/mafia/judge", MAFIA_TEXT + "1 5 0 0\n" + MAFIA_TEXT).body == b"2\n0\n2\n"
    assert service.post("/sheep/judge", "[0], []\n[0, 0], [[0, 1]]").body == b"1\n2\n"
    assert service.answer("/monkey/parse", "2 2\n1 0\n1 0") == {
        "puzzles": [{"n": 2, "edges": [[1, 0]] * 2}]
    }


@pytest.mark.parametrize(
    "text, status, line, column, words",
    [
        ("[0,0,1]\n[[0,1],\n[1, 5]]", 422, 3, 5, "not a node"),
        ("x = [0,\n 0, 2] [[0,1],[0,2]]", 422, 2, 5, "1 for a wolf"),
        ("[0,0,0] [[0,1],\n[1,1]]", 422, 2, 1, "self-loop"),
        ("\n[0,0,0] [[0,1],[1,0]]", 422, 2, 1, "disconnected"),
        ("edges = [[0,1],\n[1,5]]\ninfo = [0,0,1]", 422, 2, 4, "not a node"),
        ("edges = [[0,1],[1,2]]\ninfo = [0,2,1]", 422, 2, 11, "1 for a wolf"),
        ("edges = [[0,1],[1,2]]\ninfo = [0,1]", 400, 1, 10, "has length 2, but needs 1"),
        ("3\n0 0 0\n0 1\n1 3", 422, 4, 3, "not a node"),
        ("3\n0 7 0\n0 1\n1 2", 422, 2, 3, "1 for a wolf"),
        ("[0,0,1] [[0,1]]", 400, 1, 15, "an edge should come"),
        ("[0,0,1] [[0,1]]\n[0,0,1] [[0,1],[0,2]]", 400, 2, 1, "edge 2 of 2"),
        ("[0,0] [[0,1]]\n[0,0", 400, 2, 1, "not closed"),
        ("[0,0) [[0,1]]", 400, 1, 1, "not closed"),
        ("[0,O] [[0,1]]", 400, 1, 4, '"O"'),
        ("[0,,0] [[0,1]]", 400, 1, 4, '","'),
        ("[0,0] [[0,1.5]]", 400, 1, 11, "1.5"),
        ("solution(info, edges)", 400, 1, 21, "a list of numbers"),
        ("90000 0 0", 400, 1, 9, "an animal"),
    ],
)
def test_bad_sheep_text_gets_its_place(service, text, status, line, column, words):
    for route in ("/sheep/judge", "/sheep/parse"):
        problem = service.post(route, text).problem(
            status, "invalid_input" if status == 422 else "malformed_body"
        )
        assert (problem["line"], problem["column"]) == (line, column) and words in problem["detail"]


@pytest.mark.parametrize(
    "route, body, cure",
    [
        ("/mafia", MAFIA_TEXT, "use /mafia/judge."),
        ("/sheep", "[0,0],[[0,1]]", "use /sheep/judge."),
        ("/sheep", "[[0,0],[[0,1]]]", "use /sheep/judge."),
        ("/sheep", "{0,0}, {{0,1}}", "use /sheep/judge."),
        ("/monkey", {**MONKEY, "shots": [1]}, "for /monkey/replay."),
        ("/hunters", {**RING, "rounds": []}, "for /hunters/replay."),
        ("/monkey", SHEEP, "for /sheep."),
        ("/sheep", MONKEY, "for /monkey."),
        ("/sheep/review", {**MAFIA, "kills": []}, "for /mafia/review."),
        ("/monkey", {**MONKEY, "hunters": 2}, "for /hunters."),
        ("/monkey", {"n": 4, "edges": [[0, 1], [2, 3]]}, "use /hunters."),
        ("/monkey/replay", {"n": 1, "edges": [[0, 0]], "shots": []}, "use /hunters/replay."),
        ("/monkey", {"n": 4, "edges": [[1, 2], [2, 3]]}, "starts at 0"),
        ("/sheep", {"info": [0] * 3, "edges": [[1, 2]]}, "starts at 0"),
        ("/mafia/judge", MAFIA, "use /mafia."),
        ("/mafia/judge", MAFIA_TEXT.replace("\n", ""), "--data-binary"),
        ("/monkey/parse", MONKEY_TEXT.replace("\n", ""), "--data-binary"),
        ("/sheep/judge", SHEEP_TEXT.replace("\n", ""), "--data-binary"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_refusal_names_the_cure(service, route, body, cure):
    assert cure in service.post(route, body).json()["detail"]


@pytest.mark.parametrize(
    "route, body",
    [
        ("/monkey", {}),
        ("/monkey", '{"n":4,}'),
        ("/monkey/judge", "2 1\n0\n"),
        ("/mafia/judge", MAFIA_TEXT + "2\n1 2\n"),
    ],
)
def test_no_advice_without_a_sign(service, route, body):
    detail = service.post(route, body).json()["detail"]
    assert not any(word in detail for word in ("/", "curl", "answer"))


@pytest.mark.parametrize(
    "name, text, line",
    [
        ("mafia", MAFIA_TEXT + "\n2\n", 9),
        ("mafia", MAFIA_TEXT + "0", 8),
        ("mafia", MAFIA_TEXT + "2\n" + MAFIA_TEXT + "2\n", 8),
        ("mafia", MAFIA_TEXT + "1\n" + MAFIA_TEXT, 8),
        ("mafia", MAFIA_TEXT * 2 + "2\n2\n", 15),
        ("sheep", SHEEP_TEXT + "3\n", 6),
        ("sheep", SHEEP_TEXT + "3\n" + SHEEP_TEXT, 6),
        ("monkey", MONKEY_TEXT + "2: 0 0\nImpossible\n4: 1 3 3 1\n", 15),
        ("monkey", "2 1\n0 1\n2: 0 0\n1 0\n0 0\n", 3),
        ("monkey", "3 3\n0 1\n1 2\n2 0\nImpossible\n0 0\n", 5),
    ],
)
def test_an_answer_beneath_a_case(service, name, text, line):
    problem = service.post(f"/{name}/judge", text).problem(400, "malformed_body")
    assert problem["line"] == line and "Remove an answer" in problem["detail"]


def test_a_whole_json_body_is_sent_to_its_route(service):
    problem = service.post("/monkey/judge", {"n": 1, "edges": []}).problem(400, "malformed_body")
    assert problem["see"] == "/monkey" and "For JSON, use /monkey." in problem["detail"]
    assert "part of" not in problem["detail"]


UPLOAD = '--b\r\nContent-Disposition: form-data; name="f"\r\n\r\n2 1\n0 1\n\r\n--b--\r\n'
FENCED = f"```json\n{json.dumps(MONKEY)}\n```\n"


@pytest.mark.parametrize("route", ["/monkey", "/monkey/judge", "/mafia/parse", "/sheep/review"])
@pytest.mark.parametrize(
    "body, reason, words",
    [
        ("'{n:4,edges:[[0,1]]}'", "not_json", "shell may have removed the quotes"),
        ("{n:4,edges:[[0,1]]}", "not_json", '--data-binary "@FILE"'),
        (json.dumps([MONKEY]), "list_of_puzzles", "holds one puzzle"),
        (json.dumps([MONKEY, MONKEY], indent=2), "list_of_puzzles", "holds one puzzle"),
        ('{\\"n\\":4}', "not_json", "shell"),
        ("'2 1 0 1'", "not_json", "shell"),
        ("info=0&info=0&edges=0&edges=1", "form", "is a form"),
        ("%7B%22n%22%3A1%2C%22edges%22%3A%5B%5D%7D", "form", "is a form"),
        (UPLOAD, "form", "--data-binary"),
        ("tree1.json", "file_name", "write @ before"),
        ("tests/01.in\n", "file_name", "write @ before"),
        ("C:\\new folder\\m.in", "file_name", "write @ before"),
        (json.dumps("2 1\n0 1\n0 0\n"), "quoted", "only once"),
        (json.dumps(json.dumps(MONKEY)), "quoted", "only once"),
        ("2 1\\n0 1\\n", "quoted", "real line ends"),
        ('{"n”:4,“edges”:[]}', "typography", "curly quote"),
        ('{"n”:4,“edges":[]}', "typography", "curly quote"),
        (FENCED, "markdown_fence", "Markdown fence"),
        ("\u200b" + json.dumps(MONKEY), "typography", "zero-width space"),
        ('"n":4,"edges":[]}', "part_of_json", "whole object"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_a_slip_gets_one_piece_of_advice(service, route, body, reason, words):
    problem = service.post(route, body).json()
    assert problem["reason"] == reason and words in problem["detail"]
    assert "/judge" not in problem["detail"] and "see" not in problem


@pytest.mark.parametrize(
    "body, reason",
    [
        ('{"n":3 "edges":[]}', "missing_comma"),
        ('{"n":3,"edges":[[0,1] [1,2]]}', "missing_comma"),
        ('{"n":3,"edges":[[0 1],[1 -2]]}', "missing_comma"),
        ('{"edges":[]\n"n":1}', "missing_comma"),
        ('{"n":3,"edges":[[0,1],[1,2]}', "not_json"),
        ('{"n":3;"edges":[]}', "not_json"),
        ('{"n":3,"edges":[],}', "not_json"),
    ],
)
def test_a_missing_comma_is_named_and_nothing_else_is_taken_for_one(service, body, reason):
    problem = service.post("/monkey", body).problem(400, "malformed_body")
    assert problem["reason"] == reason
    assert ("comma is missing" in problem["detail"]) != ("trailing" in problem["detail"])


@pytest.mark.parametrize("route", [route for route in SAMPLES if "/re" in route])
def test_a_plan_under_a_wrong_name_is_told_the_right_one_and_no_more(service, route):
    *puzzle, (name, plan) = SAMPLES[route].items()
    problem = service.post(route, dict(puzzle, moves=plan)).problem(422, "invalid_input")
    assert f'"{name}"' in problem["detail"]
    assert "are for" not in problem["detail"] and "see" not in problem


def test_a_wrong_route_is_told_the_right_ones(service):
    at_the_root = service.post("/", MONKEY).problem(405, "method_not_allowed")
    assert "/monkey, /mafia or /sheep" in at_the_root["detail"]
    assert "/healthz" in service.get("/health").problem(404, "not_found")["detail"]


def test_the_first_curly_quote_is_marked(service):
    problem = service.post("/monkey", '{"n":4,\n"edges”:[[0,1]],“x”:1}').json()
    assert (problem["line"], problem["column"]) == (2, 7)


def test_lists_are_not_sent_to_a_judge_that_takes_none(service):
    assert "/judge" not in service.post("/monkey", "[[0,1],[1,2]]").json()["detail"]
    assert "sheep" in service.post("/monkey/judge", "[0,0] [[0,1]]").json()["detail"]
