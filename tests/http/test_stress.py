"""`puzzled stress` finds each planted mistake, and survives whatever a program does."""

import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import sys
import urllib.parse

import pytest
from contestants.mistakes import CONTESTANT, MISTAKES
from service import PATIENCE, PROGRAM, eventually, run_program

UNHURRIED = ("--timeout-ms", 50_000)


def stress(name, *program, flags=UNHURRIED):
    return run_program("stress", name, *flags, "--", *program)


def field(report, label):
    return re.search(rf"^{label} +(.*)", report, re.M)[1]


@pytest.mark.parametrize(
    "name, mistake, least",
    [(name, *row) for name, rows in MISTAKES.items() for row in rows.items()],
)
def test_each_mistake_is_found_and_shrunk(tmp_path, name, mistake, least):
    saved = tmp_path / "failing.in"
    flags = UNHURRIED if least else ("--timeout-ms", 60)
    result = stress(name, CONTESTANT, name, mistake, flags=(*flags, "--save", saved))
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.count("\n") <= 40
    if least is None:
        assert result.stdout.startswith("Time-out")
        return
    for puzzle in json.loads(run_program("parse", name, saved).stdout)["puzzles"]:
        assert (puzzle.get("n") or len(puzzle.get("guilt") or puzzle["info"])) <= least + 2
    again = subprocess.run(
        [CONTESTANT, name, mistake], input=saved.read_text(), text=True, capture_output=True
    )
    assert again.returncode != 0 or again.stdout != run_program("judge", name, saved).stdout


@pytest.mark.parametrize("name", MISTAKES)
def test_a_right_solution_passes_and_is_told_that_this_proves_nothing(name):
    result = stress(name, CONTESTANT, name, "none")
    assert (result.returncode, result.stderr) == (0, "")
    assert "300 cases" in result.stdout and "proves nothing" in result.stdout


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
        ("monkey", "echo 1: x", "Wrong answer."),
        ("mafia", "echo 0", "too few"),
        ("mafia", "echo 9", "too many"),
        ("mafia", "echo nights: 0", "one whole number"),
        ("sheep", "echo 0", "too few"),
        ("sheep", "echo 18", "too many"),
        ("sheep", "true", "nothing was printed"),
        ("sheep", "seq 2", "more lines than cases"),
    ],
)
def test_the_report_says_why(name, program, why):
    assert why in stress(name, *program.split()).stdout.splitlines()[0]


def test_the_report_points_at_state_kept_between_cases():
    assert "case 2 of 2" in field(
        stress("monkey", CONTESTANT, "monkey", "keeps-the-edges").stdout, "Look at"
    )


def test_json_and_the_link_hold_the_failing_puzzle():
    every_sheep = "import json, sys; print(json.load(sys.stdin)['info'].count(0))"
    report = stress(
        "sheep", sys.executable, "-Sc", every_sheep, flags=("--json", "--seed", 3, *UNHURRIED)
    ).stdout
    link = urllib.parse.parse_qs(field(report, "See it").partition("#")[2])
    assert link == {"v": ["1"], "puzzle": ["sheep"], "json": [field(report, "Input")]}
    assert json.loads(link["json"][0]) == {"info": [0, 1, 0], "edges": [[0, 1], [1, 2]]}
    assert "seed 3" in field(report, "Found") and '"max_sheep":1' in field(report, "Optimal")


def is_running(marker):
    return subprocess.run(["pgrep", "-f", f"^sleep {marker}"], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    "script, says",
    [
        ("exit 3", "Crash: exit status 3"),
        ("kill -KILL $$", "Crash: signal 9"),
        ("sleep MARKER", "Time-out"),
        ("trap '' TERM; sleep MARKER & sleep MARKER", "Time-out"),
        ("exec >&- 2>&-; sleep MARKER", "Time-out"),
        ("sleep MARKER & echo 9", "too many"),
        ("setsid sh -c 'sleep MARKER & sleep MARKER' & sleep 0.05; echo 9", "too many"),
        ("yes", "does not end"),
        ("yes >&2", "Time-out"),
        ("seq 5000 >&2; exit 1", "  5000\nFound"),
        (r"printf '\377\033[2J\0\302\233한'", r"\xff\x1b[2J\x00\xc2\x9b한"),
    ],
)
def test_an_unruly_program_is_reported_and_leaves_nothing(script, says):
    marker = f"600.{os.getpid()}"
    flags = ("--timeout-ms", 200) if says == "Time-out" else UNHURRIED
    result = stress("mafia", "sh", "-c", script.replace("MARKER", marker), flags=flags)
    assert result.returncode == 1 and says in result.stdout and len(result.stdout) < 2000
    assert not is_running(marker)


def test_no_shell_reads_the_arguments():
    assert field(stress("mafia", "echo", "$HOME;*").stdout, "Got") == "$HOME;*"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_leaves_nothing(stop):
    marker = f"601.{os.getpid()}"
    script = f"setsid sleep {marker} & sleep {marker}"
    command = [
        "env",
        "--default-signal",
        PROGRAM,
        "stress",
        "sheep",
        "--timeout-ms",
        "600000",
        "--",
    ]
    with subprocess.Popen([*command, "sh", "-c", script]) as process:
        eventually(lambda: is_running(marker))
        process.send_signal(stop)
        assert process.wait(PATIENCE) == -stop
    assert not is_running(marker)


def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    command = [PROGRAM, "stress", "mafia", "--count", "3", "--", CONTESTANT, "mafia", "none"]
    subprocess.run(command, stdout=theirs, stderr=theirs, check=True)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert b"Case 3 of 3\r\x1b[KNo failure" in shown
