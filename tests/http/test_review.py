"""Reviews and hunters over HTTP. The unit tests hold both against exhaustive search."""

import pytest
from puzzles import TANGLE, ENDLESS_GAME, MAFIA, MONKEY, RING, SHEEP, cube, game, path

FOUR = {"guilt": [5] * 4, "reactions": [[0, 1, 2, 0], [0] * 4, [0, 3, 0, 0], [0] * 4], "mafia": 1}


@pytest.mark.parametrize(
    "name, body, reason, words",
    [
        ("monkey", {**MONKEY, "shots": [1, 4]}, "no_such_node", "not a node"),
        ("monkey", {**MONKEY, "shots": [1, 3, 3, 1, 9]}, "after_the_end", "after the catch"),
        ("mafia", {**FOUR, "kills": [-1]}, "no_such_player", "not a player"),
        ("mafia", {**FOUR, "kills": [0, 2]}, "dead", "dead"),
        ("mafia", {**FOUR, "kills": [1]}, "self", "itself"),
        ("mafia", {**MAFIA, "kills": [0, 0]}, "after_the_end", "after the end"),
        ("sheep", {**SHEEP, "order": [1]}, "wrong_start", "node 0 first"),
        ("sheep", {**SHEEP, "order": [9]}, "no_such_node", "not a node"),
        ("sheep", {**SHEEP, "order": [0, 0]}, "repeated", "repeats"),
        ("sheep", {**SHEEP, "order": [0, 3]}, "not_adjacent", "not next to"),
        ("sheep", {**SHEEP, "order": [0, 2, 3]}, "after_the_end", "eaten"),
    ],
)
def test_an_illegal_move_leaves_the_review_of_those_before(service, name, body, reason, words):
    field, plan = list(body.items())[-1]
    review = service.answer(f"/{name}/review?moves=true", body)
    before = service.answer(f"/{name}/review?moves=true", {**body, field: plan[:-1]})
    illegal = review.pop("illegal")
    assert (illegal["at"], illegal["reason"]) == (len(plan) - 1, reason) and words in illegal[
        "detail"
    ]
    assert review == {**before, "verdict": "illegal"}


@pytest.mark.parametrize(
    "body, verdict",
    [
        ({**MONKEY, "shots": [1, 3, 3, 1]}, "optimal"),
        ({**MONKEY, "shots": [3, 1, 1, 3]}, "not_smallest"),
        ({**MONKEY, "shots": []}, "on_track"),
        ({**RING, "shots": [0]}, "impossible"),
    ],
)
def test_the_monkeys_verdicts(service, body, verdict):
    review = service.answer("/monkey/review?moves=false", body)
    assert review["verdict"] == verdict and "moves" not in review


def test_moves_is_true_or_false(service):
    body = {**MONKEY, "shots": []}
    for spelling in ("True", "TRUE", "False"):
        reply = service.answer(f"/monkey/review?moves={spelling}", body)
        assert reply == service.answer(f"/monkey/review?moves={spelling.lower()}", body)
    service.post("/monkey/review?moves=yes", body).problem(400, "bad_request")


def test_an_unproven_review_has_no_bounds(service):
    reply = service.post("/mafia/review?time_limit_ms=50", {**ENDLESS_GAME, "kills": []})
    assert set(reply.problem(422, "search_limit")) == {"type", "title", "status", "code", "detail"}


@pytest.mark.parametrize(
    "body, bounds_on",
    [
        (TANGLE, "hunters"),
        ({**path(64), "hunters": 3}, "rounds"),
        ({**TANGLE, "hunters": 20}, "rounds"),
    ],
    ids=["fewest", "rounds", "no plan"],
)
def test_an_unproven_hunt_says_which_number_is_open(service, body, bounds_on):
    problem = service.post("/hunters?time_limit_ms=200", body).problem(422, "search_limit")
    assert problem["bounds_on"] == bounds_on
    assert ("rounds" in problem) == ("upper_bound" in problem) == (body.get("hunters") != 20)
    if "rounds" in problem:
        rounds = problem["rounds"]
        reached = len(rounds) if bounds_on == "rounds" else max(map(len, rounds))
        assert problem["lower_bound"] < problem["upper_bound"] == reached
        assert service.answer("/hunters/replay", {**body, "rounds": rounds})["caught"]


def test_a_hunt_with_no_plan_yet_says_that_the_question_is_open(service):
    body = {**TANGLE, "hunters": 20, "shortest": False}
    problem = service.post("/hunters?time_limit_ms=50", body).problem(422, "search_limit")
    assert "It is not known whether 20 hunters suffice" in problem["detail"]


@pytest.mark.parametrize(
    "route, body",
    [("/hunters", cube(4)), ("/mafia/review?moves=true", {**game(20, 3), "kills": []})],
    ids=["hunters", "review"],
)
def test_the_same_bytes_each_time(service, route, body):
    first, second = service.post(route, body), service.post(route, body)
    assert first.status == 200 and first.body == second.body
