"""`strict` tells whether the judge could send a text."""

import pytest
from service import run_program

PAIR = "2 1\n0 1\n\n"


def chain(nodes):
    return f"{nodes} {nodes - 1}\n" + "".join(f"{i} {i + 1}\n" for i in range(nodes - 1))


def game(players, guilt=300, reaction=1):
    return f"{players}\n{f'{guilt} ' * players}\n" + f"{f'{reaction} ' * players}\n" * players + "0"


def flock(nodes):
    return f"{[0] * nodes} {[[i, i + 1] for i in range(nodes - 1)]}"


@pytest.mark.parametrize(
    "name, within, beyond, line, words",
    [
        ("monkey", chain(21) + "0 0", chain(22) + "0 0", 1, "1 to 21 nodes"),
        ("monkey", "2 1 1 0 0 0", "2 2\n0 1\n1 0\n0 0", 3, "repeats an edge"),
        ("monkey", PAIR * 15 + "0 0", PAIR * 16 + "0 0", 46, "at most 15"),
        ("monkey", PAIR + "0 0", PAIR, None, 'end with "0 0"'),
        ("mafia", game(16), game(17), 1, "1 to 16 players"),
        ("mafia", game(2, guilt=300), game(2, guilt=299), 2, "300 to 800"),
        ("mafia", game(2, guilt=800), game(2, guilt=801), 2, "300 to 800"),
        ("mafia", game(2, reaction=-26), game(2, reaction=-27), 3, "-1 to -26"),
        ("mafia", game(2, reaction=26), game(2, reaction=0), 3, "1 to 26"),
        ("mafia", game(1), f"{game(1)}\n{game(1)}", 5, "at most 1"),
        ("sheep", flock(17), flock(18), 1, "2 to 17 nodes"),
        ("sheep", flock(2), flock(1), 1, "2 to 17 nodes"),
        ("sheep", "[0,0] [[0,1]]", "[0,0]\n[[1,0]]", 2, "[parent, child]"),
        ("sheep", "[0,0,0] [[0,1],[0,2]]", "[0,0,0,0] [[0,1],[0,2],\n[0,3]]", 2, "at most 2"),
    ],
)
def test_each_limit_of_the_contest(service, name, within, beyond, line, words):
    route = f"/{name}/parse?strict=true"
    assert service.answer(route, within) == service.answer(f"/{name}/parse", within)
    assert service.post(f"/{name}/parse?strict=false", beyond).status == 200
    problem = service.post(route, beyond).problem(422, "invalid_input")
    assert words in problem["detail"] and "contest" in problem["detail"]
    assert line in (None, problem.get("line"))
    result = run_program("parse", name, "--strict", given=beyond)
    assert result.returncode != 0 and words in result.stderr


def test_a_size_past_the_services_own_limit_is_told_the_contests(service):
    problem = service.post("/mafia/parse?strict=True", game(65)).problem(422, "invalid_input")
    assert "1 to 16 players" in problem["detail"]
