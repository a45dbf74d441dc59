"""`puzzled stress` finds each planted mistake, and what it says of a program is true."""

import json
import os
import subprocess
import sys
import urllib.parse

import pytest
from contestants.mistakes import CONTESTANT, MISTAKES
from contestants.sources import GREEDY
from service import PLAIN_PROGRAM, run_program
from stressing import FEW, UNHURRIED, field, stress

# `make test` tries one of each puzzle.
FIRST = ("keeps-the-edges", "last-of-a-tie", "never-walks-back")


@pytest.mark.parametrize(
    "name, mistake, least",
    [
        pytest.param(name, *row, marks=[pytest.mark.more_stress] * (row[0] not in FIRST))
        for name, rows in MISTAKES.items()
        for row in rows.items()
    ],
)
def test_each_mistake_is_found_and_shrunk(tmp_path, name, mistake, least):
    saved = tmp_path / "failing.in"
    flags = UNHURRIED if least else ("--timeout-ms", 200)
    result = stress(name, CONTESTANT, name, mistake, flags=(*flags, "--save", saved))
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.count("\n") <= 40
    if least is None:
        assert result.stdout.startswith("Time-out") and "no wrong answer in the" in result.stdout
        assert "accept a search with no memo" in result.stdout and "never ends" not in result.stdout
        return
    for puzzle in json.loads(run_program("parse", name, saved).stdout)["puzzles"]:
        assert (puzzle.get("n") or len(puzzle.get("guilt") or puzzle["info"])) <= least + 2
    again = subprocess.run(
        [CONTESTANT, name, mistake], input=saved.read_text(), text=True, capture_output=True
    )
    assert again.returncode != 0 or again.stdout != run_program("judge", name, saved).stdout


@pytest.mark.parametrize("name", MISTAKES)
def test_a_right_solution_passes_and_is_told_that_this_proves_nothing(name):
    result = stress(name, CONTESTANT, name, "none", flags=UNHURRIED, program=PLAIN_PROGRAM)
    assert (result.returncode, result.stderr) == (0, "")
    assert "300 cases" in result.stdout and "proves nothing" in result.stdout
    assert "The slowest input took" in result.stdout and "the limit is 50 s" in result.stdout


@pytest.mark.parametrize(
    "name, program, why",
    [
        ("monkey", f"{CONTESTANT} monkey largest-shot-first", "as short, but not the smallest"),
        ("monkey", f"{CONTESTANT} monkey no-colon", "not written as"),
        ("monkey", "echo Impossible", "can be caught"),
        ("monkey", "echo 2: 0 0", "but fewer do"),
        ("monkey", "echo 0:", "can dodge"),
        ("monkey", "echo 1: 7", "at no node"),
        ("monkey", "echo 2: 0", "the count is not"),
        ("monkey", "echo 1: x", "not written as"),
        ("monkey", "echo 1 : 0", "the colon right after the count"),
        ("mafia", "echo 0", "too few"),
        ("mafia", "echo 9", "too many"),
        ("mafia", "echo nights: 0", "one whole number"),
        ("sheep", "echo 0", "too few"),
        ("sheep", "echo 18", "the tree has only"),
        ("sheep", f"{CONTESTANT} sheep as-many-wolves-are-safe", "the sheep are eaten first"),
        ("sheep", r"printf \n0\n", "too few"),
        ("sheep", "seq 200000", "too long"),
        ("sheep", "true", "nothing was printed"),
        ("sheep", "seq 2", "more lines than cases"),
    ],
)
def test_the_report_says_why(name, program, why):
    assert (
        why
        in stress(name, *program.split(), flags=("--count", 9, *UNHURRIED)).stdout.splitlines()[0]
    )


def test_the_report_points_at_state_kept_between_cases():
    report = stress("monkey", CONTESTANT, "monkey", "keeps-the-edges", flags=UNHURRIED).stdout
    assert field(report, "Look at") == "case 2 of 2"
    assert field(report, "Hint").startswith("That case passes when it runs alone")


def test_an_answer_that_is_missing_is_not_put_down_to_kept_state():
    report = stress(
        "monkey", "sh", "-c", f"{CONTESTANT} monkey none | sed 1q", flags=UNHURRIED
    ).stdout
    assert "an answer is missing" in report and "kept" not in report


@pytest.mark.parametrize(
    "script, hinted",
    [
        ("echo 7", True),
        ("cat input.txt", True),
        ("read x", False),
        ("cat /dev/stdin", False),
        ("exit 1", False),
    ],
)
def test_a_program_that_reads_no_input_is_told_so(script, hinted):
    assert ("never read standard input" in stress("mafia", "sh", "-c", script).stdout) == hinted


def test_a_function_after_the_dashes_is_told_what_a_main_must_read():
    hint = field(stress("sheep", "true").stdout, "Hint")
    assert "needs a small main" in hint and '"PARENT CHILD"' in hint


def test_a_first_line_with_crlf_is_named(tmp_path):
    (tmp_path / "mine").write_bytes(b"#!/bin/sh\r\necho 1\r\n")
    (tmp_path / "mine").chmod(0o755)
    result = stress("mafia", tmp_path / "mine")
    assert result.returncode == 2 and "CRLF" in result.stderr


@pytest.mark.parametrize(
    "flags, variables, address",
    [
        ((), {"PORT": "7000", "PUZZLED_PORT": "9000"}, "http://localhost:9000/"),
        ((), {"PUZZLED_PORT": "tcp://10.0.0.1:80"}, "http://localhost:8080/"),
        ((), {"PUZZLED_PLAYGROUND": "https://a.example/p"}, "https://a.example/p/"),
        (("--playground", "http://b/#old"), {"PUZZLED_PLAYGROUND": "http://a"}, "http://b/"),
    ],
)
def test_where_the_link_points(flags, variables, address):
    report = run_program("stress", "mafia", *FEW, *flags, "--", "true", variables=variables).stdout
    assert field(report, "See it").startswith(f"{address}#v=1&")


def test_a_file_that_cannot_be_saved_is_named_and_the_report_stands():
    result = stress("mafia", "true", flags=(*FEW, "--save", "/dev/null/failing.in"))
    assert result.returncode == 2 and result.stdout.startswith("Wrong answer")
    assert "cannot write /dev/null/failing.in" in result.stderr and "not saved" in result.stderr


@pytest.mark.more_stress
def test_the_number_of_cores_changes_nothing(tmp_path):
    (tmp_path / "a.js").write_text(GREEDY)
    command = [PLAIN_PROGRAM, "stress", "sheep", tmp_path / "a.js"]
    alone = ["taskset", "-c", str(min(os.sched_getaffinity(0))), *command]
    first, second = (subprocess.run(c, capture_output=True).stdout for c in (command, alone))
    assert first == second and first.startswith(b"Wrong answer")


def test_json_and_the_link_hold_the_failing_puzzle():
    every_sheep = "import json, sys; print(json.load(sys.stdin)['info'].count(0))"
    report = stress(
        "sheep", sys.executable, "-Sc", every_sheep, flags=("--json", "--seed", 3, *UNHURRIED)
    ).stdout
    link = urllib.parse.parse_qs(field(report, "See it").partition("#")[2])
    assert link == {"v": ["1"], "puzzle": ["sheep"], "json": [field(report, "Input")]}
    assert json.loads(link["json"][0]) == {"info": [0, 1, 0], "edges": [[0, 1], [1, 2]]}
    assert "seed 3" in field(report, "Found") and '"max_sheep":1' in field(report, "Optimal")


def test_no_shell_reads_the_arguments():
    assert field(stress("mafia", "echo", "$HOME;*").stdout, "Got") == "$HOME;*"


RIGHT = f"exec {CONTESTANT} mafia none"
BURN = "while :; do :; done"


def on_run(folder, number, action):
    """A right program, but for one run."""
    claims = "".join(f"mkdir {folder}/{n} 2>&- || " for n in range(1, number))
    return "sh", "-c", f"{claims}! mkdir {folder}/last 2>&- || {{ {action}; }}; {RIGHT}"


@pytest.mark.parametrize("number", [1, 5])
@pytest.mark.parametrize("action", [BURN, "sleep 30"])
def test_one_slow_run_is_not_blamed(tmp_path, number, action):
    flags = ("--count", 6, "--timeout-ms", 100)
    assert stress("mafia", *on_run(tmp_path, number, action), flags=flags).returncode == 0
    assert (tmp_path / "last").exists()


@pytest.mark.parametrize("number", [1, 5])
@pytest.mark.parametrize("action, got", [("echo 99; exit", "99"), ("exit 1", "(nothing)")])
def test_a_failure_that_does_not_repeat(tmp_path, number, action, got):
    result = stress(
        "mafia", *on_run(tmp_path, number, action), flags=("--count", 12), program=PLAIN_PROGRAM
    )
    assert result.returncode == 1 and result.stdout.startswith("Unsteady")
    assert field(result.stdout, "Got") == got and "shrunk" not in result.stdout
    assert field(result.stdout, "Then got") == field(result.stdout, "Expected")


def test_a_steady_failure_outranks_an_unsteady_one(tmp_path):
    *shell, script = on_run(tmp_path, 1, "exit 1")
    script = script.replace("none", "greedy")
    assert stress("mafia", *shell, script, flags=(), program=PLAIN_PROGRAM).stdout.startswith(
        "Wrong"
    )


def test_time_off_the_cpu_is_not_blamed():
    """The sleep is past the limit, and far from the time after which an idle run is stopped."""
    flags = ("--count", 1, "--timeout-ms", 500)
    result = stress("mafia", "sh", "-c", f"sleep .6; {RIGHT}", flags=flags)
    assert result.returncode == 0 and "Note" not in result.stdout


def test_a_wrapper_that_keeps_its_input_in_one_file_is_not_blamed(tmp_path):
    script = f"cat > {tmp_path}/case; sleep .01; {RIGHT} < {tmp_path}/case"
    result = stress("mafia", "sh", "-c", script, flags=("--count", 30, *UNHURRIED))
    assert result.returncode == 0


def by_size(small, large):
    """A sheep program that does one thing up to four nodes, and another from there."""
    judge = f"{{ echo $n; cat; }} | {CONTESTANT} sheep"
    script = f"read n; if [ $n -le 4 ]; then {small}; else {large}; fi"
    return "sh", "-c", script.replace("JUDGE", judge)


@pytest.mark.parametrize(
    "small, large", [("JUDGE as-many-wolves-are-safe", BURN), (BURN, "JUDGE never-walks-back")]
)
def test_slowness_hides_no_wrong_answer(small, large):
    result = stress(
        "sheep",
        *by_size(small, large),
        flags=("--timeout-ms", 30, "--count", 99),
        program=PLAIN_PROGRAM,
    )
    assert result.stdout.startswith("Wrong answer")


def test_a_light_case_that_hangs_is_shown_small():
    report = stress(
        "sheep", *by_size("JUDGE none", BURN), flags=("--timeout-ms", 40, "--count", 60)
    ).stdout
    assert report.startswith("Time-out") and "never ends" in report
    assert field(report, "Input") == "5"
