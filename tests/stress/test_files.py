"""`puzzled stress X FILE` takes a solution as its author left it."""

import os
import pathlib
import re

import pytest
from contestants.sources import GREEDY, MAFIA, NO_MEMO, SOURCES, right, wrong
from service import run_program
from stressing import field

FILES = [(name, file) for name, sources in SOURCES.items() for file in sources]


@pytest.fixture
def stress_file(tmp_path):
    """Also checks that nothing is written beside the file, or left in the temporary folder."""

    def run(name, file, text, *flags, variables=None):
        own, scratch = tmp_path / "own", tmp_path / "scratch"
        own.mkdir(exist_ok=True)
        scratch.mkdir(exist_ok=True)
        content = text.encode() if isinstance(text, str) else text
        (own / file).write_bytes(content)
        variables = {"TMPDIR": str(scratch), **(variables or {})}
        result = run_program("stress", name, own / file, *flags, variables=variables)
        assert (os.listdir(own), os.listdir(scratch)) == ([file], [])
        assert (own / file).read_bytes() == content
        assert "puzzled_copy" not in result.stdout + result.stderr
        return result

    return run


@pytest.mark.parametrize("name, file", FILES)
def test_a_right_file_passes_as_windows_saves_it(stress_file, name, file):
    text = "\ufeff" + right(SOURCES[name][file]).replace("\n", "\r\n")
    count = 60 if name == "sheep" else 10
    result = stress_file(name, file, text, "--count", count, variables={"LC_ALL": "C"})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    allowed = {".java": 5, ".py": 8, ".js": 8}.get(pathlib.Path(file).suffix, 2)
    assert f"the limit is {10 if name == 'sheep' else allowed} s" in result.stdout


@pytest.mark.parametrize("name, file", FILES)
def test_a_wrong_file_gets_a_small_case(stress_file, name, file):
    result = stress_file(name, file, wrong(SOURCES[name][file]))
    assert result.returncode == 1 and result.stdout.startswith("Wrong answer"), result
    assert re.search(r"shrunk to [1-3] \w+$", field(result.stdout, "Found"))


def test_the_report_in_the_readme_is_real(stress_file):
    readme = pathlib.Path("README.md").read_text()
    shown = re.search(r"stress sheep mine.py\n(.*?)```", readme, re.S)[1]
    assert stress_file("sheep", "mine.py", wrong(NO_MEMO)).stdout == shown


def test_a_mistake_that_needs_a_large_tree(stress_file, tmp_path):
    result = stress_file("sheep", "a.js", GREEDY, "--save", tmp_path / "saved")
    assert int(re.search(r"shrunk to (\d+)", result.stdout)[1]) <= 11
    judged = run_program("judge", "sheep", tmp_path / "saved").stdout
    assert judged == field(result.stdout, "Expected") + "\n"


def test_a_slow_file_is_told_that_its_answers_were_right(stress_file):
    report = stress_file("sheep", "a.py", right(NO_MEMO), "--timeout-ms", 500).stdout
    finished, left_out = map(int, re.search(r"in the (\d+) cases.*; (\d+) w", report).groups())
    assert report.startswith("Time-out") and finished > 150 and finished + left_out == 300
    assert field(report, "Expected") == "17"


def test_a_slow_file_that_is_wrong_once_is_wrong(stress_file):
    text = right(NO_MEMO).replace("return dfs(", "return (info == [0, 1, 0]) + dfs(")
    assert stress_file("sheep", "a.py", text).stdout.startswith("Wrong answer")


JAVA = "class Solution {\n  int solution(int[] i, int[][] e) { BODY }\n}"


@pytest.mark.parametrize(
    "file, text, says",
    [
        ("a.py", "def solution(i, e):\n  return i[9]", ['a.py", line 2', "IndexError"]),
        ("a.py", "def solution(i, e):\n  print(2)", ["Got       None"]),
        ("a.py", "def solution(i, e):\n  return '2'", ["Got       '2'"]),
        ("a.js", "function solution() {\n  return solution();\n}", ["a.js:", "Maximum call"]),
        ("a.js", "'use strict';\nfunction solution() { x = 1; }", ["a.js:2", "x is not defined"]),
        ("a.js", "function solution() { console.log(2); }", ["Got       undefined"]),
        ("a.java", JAVA.replace("BODY", "return solution(i, e);"), ["a.java:2", "StackOverflow"]),
        ("a.java", JAVA.replace("BODY", "System.exit(0); return 2;"), ["before solution returned"]),
    ],
)
def test_a_failure_shows_its_cause(stress_file, file, text, says):
    result = stress_file("sheep", file, text)
    assert result.returncode == 1 and all(part in result.stdout for part in says), result
    assert "arness" not in result.stdout


@pytest.mark.parametrize(
    "name, file, text, says",
    [
        ("sheep", "a.cpp", "\nint solution(oops) {", ["a.cpp:2", "oops"]),
        ("sheep", "a.java", JAVA.replace("BODY", "oops;"), ["a.java:2", "oops"]),
        ("sheep", "a.js", "\nfunction solution( {", ["a.js:2", "SyntaxError"]),
        ("mafia", "a.py", "\ndef f()\n", ['a.py", line 2', "SyntaxError"]),
        ("sheep", "a.py", "import oops\ndef solution(i, e): pass", ["No module named 'oops'"]),
        ("sheep", "a.py", "def solve(i, e): pass", ["no function solution"]),
        ("sheep", "a.js", "function solve() {}", ["no function solution"]),
        ("sheep", "a.cpp", "int solve() {}", ["no int solution"]),
        ("sheep", "a.java", "class A {}", ["No class has a solution"]),
        ("mafia", "a.java", "class A {}", ["No class has a main"]),
        ("mafia", "a.c", "int x;", ["main"]),
        ("sheep", "a.c", "int x;", ["does not take .c", "--"]),
        ("mafia", "a.rb", "puts 1", [".java", "--"]),
        ("mafia", "a.py", "\n", ["a.py is empty"]),
        ("mafia", "a.py", "print(1)".encode("utf-16"), ["UTF-16"]),
    ],
)
def test_a_file_that_cannot_run_gets_no_verdict(stress_file, name, file, text, says):
    result = stress_file(name, file, text)
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in says), result.stderr


def test_a_missing_compiler_is_named(stress_file):
    result = stress_file("mafia", "a.c", MAFIA["1079.c"], variables={"PATH": "/nowhere"})
    assert result.returncode == 2 and "needs gcc" in result.stderr


def test_the_file_is_not_saved_over(stress_file, tmp_path):
    result = stress_file("mafia", "a.py", "print(9)", "--save", tmp_path / "own" / "a.py")
    assert result.returncode == 2 and "overwrite" in result.stderr
