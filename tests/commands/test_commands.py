"""The command line gives what the routes give."""

import json
import re
import subprocess

import pytest
from puzzles import ENDLESS_GAME, MAFIA_TEXT, MONKEY, SAMPLES, SHEEP, path
from service import PROGRAM, encode, run_program

JUDGED = [route.split("/")[1] for route in SAMPLES if route.endswith("/judge")]
COMMANDS = ["solve", "replay", "review", "judge", "parse", "generate", "stress"]


@pytest.mark.parametrize("route, body", SAMPLES.items(), ids=SAMPLES)
def test_the_same_bytes_from_a_pipe_and_a_file(service, tmp_path, route, body):
    _, name, verb, *_ = f"{route}/solve".split("/")
    file, flags = tmp_path / "input", ["--moves"] * (verb == "review")
    file.write_bytes(encode(body))
    expected = service.post(f"{route}?moves=true", body).body.decode()
    for words, given in [([], body), (["-"], body), ([file], ""), (["--", file], "")]:
        result = run_program(verb, name, *flags, *words, given=given)
        assert (result.returncode, result.stdout, result.stderr) == (0, expected, "")


@pytest.mark.parametrize(
    "words, given, says",
    [
        ("judge monkey", "2 1\n0 x\n", "standard input, line 2, column 3: Expected"),
        ("solve mafia", MAFIA_TEXT, "use 'puzzled judge mafia'"),
        ("solve monkey", SHEEP, "for 'puzzled solve sheep'"),
        ("solve monkey", {**MONKEY, "shots": []}, "for 'puzzled replay monkey'"),
        ("solve monkey", {"n": 2, "edges": []}, "use 'puzzled solve hunters'"),
        ("judge mafia", MAFIA_TEXT.replace("\n", ""), "line 1"),
        ("solve sheep", "", "docker run needs -i"),
        ("solve sheep", "{", "ends too early"),
        ("solve sheep", "[]", "must be a JSON object"),
        ("solve sheep", "\0", "UTF-8"),
        ("solve sheep", {"\x1b[2J\x9b한": 1}, "\\x1b[2J\\xc2\\x9b한"),
        ("solve monkey --max-nodes 3", MONKEY, "--max-nodes"),
        ("--max-body-bytes 9 solve monkey", MONKEY, "--max-body-bytes"),
        ("solve monkey --max-memory-mb 1", path(20_000), "--max-memory-mb"),
        ("solve monkey /dev/zero", "", "--max-body-bytes"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_a_refusal_is_one_sentence_for_this_front_end(words, given, says):
    result = run_program(*words.split(), given=given)
    assert (result.returncode, result.stdout) == (1, "") and says in result.stderr
    assert not re.search(r"curl|\bbod(y|ies)\b(?!-)| /[a-z]", result.stderr)


def test_variables_apply_and_the_services_own_do_not():
    variables = {"PUZZLED_MAX_NODES": "3", "PORT": "not for commands"}
    assert run_program("solve", "monkey", variables=variables, given=MONKEY).returncode == 1


@pytest.mark.parametrize(
    "words, says",
    [
        ("frobnicate", "not a command"),
        ("solve", "monkey|mafia|sheep|hunters"),
        ("judge hunters", "|".join(JUDGED) + " [FILE]"),
        ("solve sheep no-such-file", "cannot read no-such-file"),
        ("solve sheep .", "cannot read ."),
        ("solve sheep a b", "too many"),
        ("solve sheep a -- b", "one file"),
        ("solve sheep --moves", "not a flag of solve"),
        ("solve sheep --port 1", "for the service"),
        ("generate sheep --size 18", "--size must be"),
        ("generate sheep out", "--to"),
        ("generate sheep --to /dev/null/x", "cannot make"),
        ("stress sheep", "after --"),
        ("stress sheep ./mine", "after --"),
        ("stress sheep mine.py -- true", "either"),
        ("stress sheep no-such.py", "cannot read no-such.py"),
        ("stress sheep --timeout-ms 0 -- true", "--timeout-ms"),
        ("stress sheep -- ./no-such-program", "cannot start"),
        ("stress sheep -- README.md", "./ before"),
        ("stress sheep -- ./README.md", "interpreter"),
    ],
)
def test_a_wrong_call(words, says):
    result = run_program(*words.split())
    assert (result.returncode, result.stdout) == (2, "") and says in result.stderr


def test_output_that_cannot_be_written_is_an_error():
    with open("/dev/full", "w") as full:
        assert subprocess.run([PROGRAM, "generate", "monkey"], stdout=full).returncode == 2


def test_an_unproven_optimum_prints_its_problem():
    result = run_program("solve", "mafia", "--time-limit-ms", 50, given=ENDLESS_GAME)
    assert result.returncode == 3 and json.loads(result.stdout)["code"] == "search_limit"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command):
    assert f"\n  {command} " in run_program("--help").stdout
    result = run_program(command, "-h")
    assert result.returncode == 0 and result.stdout.startswith(f"Usage: puzzled {command} monkey|")


def test_generate_prints_the_routes_reply_or_writes_files_and_overwrites_none(service, tmp_path):
    words = "generate", "sheep", "--seed", 4, "--count", 101, "--size", 7
    cases = json.loads(run_program(*words).stdout)["cases"]
    assert cases[:100] == service.get("/sheep/generate?seed=4&count=100&size=7").json()["cases"]
    folder = tmp_path / "new"
    assert run_program(*words, "--to", folder).returncode == 0
    for number in (1, 101):
        files = [(folder / f"{number:02}.{ending}").read_text() for ending in ("in", "out")]
        assert files == [cases[number - 1]["input"], cases[number - 1]["output"]]
    (tmp_path / "07.out").write_text("mine")
    assert run_program(*words, "--to", tmp_path).returncode == 2
    assert {file.name for file in tmp_path.iterdir()} == {"new", "07.out"}
