"""Solving and replaying, against the rules played in Python."""

import json

import contract
import pytest
import rules
from hypothesis import given
from hypothesis import strategies as st
from puzzles import ENDLESS_GAME, SHEEP, dens, game, path
from service import run_program


@st.composite
def graphs(draw, extra_edges=0):
    n = draw(st.integers(1, 12))
    label = draw(st.permutations(range(n)))
    edges = [[label[draw(st.integers(0, node - 1))], label[node]] for node in range(1, n)]
    for _ in range(draw(st.integers(0, extra_edges)) if n > 1 else 0):
        edges.append(draw(st.permutations(range(n)))[:2])
    return {"n": n, "edges": edges}


@st.composite
def games(draw):
    n = draw(st.integers(1, 8))
    most = draw(st.sampled_from([2, 30, 1_000_000]))
    row = st.lists(st.integers(-most, most), min_size=n, max_size=n)
    return {
        "guilt": draw(row),
        "reactions": [draw(row) for _ in range(n)],
        "mafia": draw(st.integers(0, n - 1)),
    }


@st.composite
def pastures(draw):
    tree = draw(graphs())
    return {"info": [0] + [draw(st.integers(0, 1)) for _ in tree["edges"]], "edges": tree["edges"]}


@given(graphs(extra_edges=1))
def test_monkey(service, puzzle):
    answer, shots = service.answer("/monkey", puzzle), rules.best_shots(puzzle)
    if shots:
        assert answer == {"possible": True, "min_shots": len(shots), "shots": shots}
    else:
        edges = answer["obstacle"]["edges"]
        assert edges and all(e in puzzle["edges"] or e[::-1] in puzzle["edges"] for e in edges)


@given(games())
def test_mafia(service, puzzle):
    answer = service.answer("/mafia", puzzle)
    assert answer["max_nights"] == len(answer["kills"]) == rules.most_nights(puzzle)
    outcome = "mafia_wins" if answer["mafia_wins"] else "mafia_lynched"
    assert rules.play_mafia(puzzle, answer["kills"])["outcome"] == outcome


@given(pastures())
def test_sheep(service, puzzle):
    answer = service.answer("/sheep", puzzle)
    assert (
        answer["max_sheep"] == rules.sheep_of(puzzle, answer["order"]) == rules.most_sheep(puzzle)
    )


@given(graphs(extra_edges=2), st.data())
def test_monkey_replay(service, puzzle, data):
    shots = data.draw(st.lists(st.integers(0, puzzle["n"] - 1), max_size=12))
    replay = service.answer("/monkey/replay", {**puzzle, "shots": shots})
    positions, steps = set(range(puzzle["n"])), []
    for shot in shots:
        positions = rules.neighbours(puzzle["edges"], positions - {shot})
        steps.append({"shot": shot, "positions": sorted(positions)})
    assert replay["steps"] == steps
    assert replay["caught"] == (not positions) == ("escape" not in replay)
    if positions:
        walk = replay["escape"]
        assert all(at != shot for at, shot in zip(walk, shots, strict=True))
        assert all(b in rules.neighbours(puzzle["edges"], {a}) for a, b in zip(walk, walk[1:]))


@given(games(), st.data())
def test_mafia_replay(service, puzzle, data):
    kills = []
    while (victims := rules.victims_after(puzzle, kills)) and data.draw(st.integers(0, 4)):
        kills.append(data.draw(st.sampled_from(victims)))
    assert service.answer("/mafia/replay", {**puzzle, "kills": kills}) == rules.play_mafia(
        puzzle, kills
    )


@given(pastures(), st.data())
def test_sheep_replay(service, puzzle, data):
    order = [0]
    while frontier := rules.neighbours(puzzle["edges"], order) - set(order):
        order.append(data.draw(st.sampled_from(sorted(frontier))))
    expected, wolves = {"outcome": "safe", "steps": []}, 0
    for visits, node in enumerate(order, 1):
        wolves += puzzle["info"][node]
        expected["steps"].append({"node": node, "sheep": visits - wolves, "wolves": wolves})
        if 2 * wolves >= visits:
            expected["outcome"] = "eaten"
            break
    assert service.answer("/sheep/replay", {**puzzle, "order": order}) == expected


@pytest.mark.parametrize(
    "route, puzzle",
    [("/monkey", path(20_000)), ("/mafia", game(24, 3)), ("/sheep", dens(2000, 40))],
)
def test_workers_give_the_same_bytes_each_time(service, route, puzzle):
    first, second = service.post(route, puzzle), service.post(route, puzzle)
    assert first.status == 200 and first.body == second.body


def test_an_unproven_game_has_bounds_and_a_whole_game(service):
    problem = service.post("/mafia?time_limit_ms=50", ENDLESS_GAME).problem(422, "search_limit")
    assert len(problem["kills"]) == problem["lower_bound"] < problem["upper_bound"] <= 32
    assert rules.play_mafia(ENDLESS_GAME, problem["kills"])["outcome"] == "mafia_lynched"
    assert "50 ms" in problem["detail"] and "time_limit_ms" in problem["detail"]


def test_an_unproven_tree_has_bounds_and_a_safe_walk():
    """The limit has passed once the input is read, however fast the solver is."""
    puzzle = dens(100_000, 316)
    problem = json.loads(run_program("solve", "sheep", "--time-limit-ms", 1, given=puzzle).stdout)
    contract.validate(problem, {"$ref": "#/components/schemas/Problem"})
    assert problem["code"] == "search_limit" and "--time-limit-ms" in problem["detail"]
    assert (
        rules.sheep_of(puzzle, problem["order"]) == problem["lower_bound"] < problem["upper_bound"]
    )


def test_a_search_that_runs_out_of_memory_has_bounds(start):
    service = start("--max-memory-mb", 1, "--time-limit-ms", 50_000)
    problem = service.post("/mafia", ENDLESS_GAME).problem(422, "search_limit")
    assert len(problem["kills"]) == problem["lower_bound"] < problem["upper_bound"]
    assert "--max-memory-mb" in problem["detail"]


def test_an_empty_order_has_no_steps(service):
    assert service.answer("/sheep/replay", {**SHEEP, "order": []}) == {
        "outcome": "safe",
        "steps": [],
    }
