"""`puzzled stress X FILE` takes a solution as its author left it."""

import pathlib
import re
import shutil

import pytest
from contestants.sources import GREEDY, MAFIA, NO_MEMO, SOURCES, right, wrong
from service import PLAIN_PROGRAM, run_program
from stressing import by_language, field

FILES = by_language([(name, file) for name, sources in SOURCES.items() for file in sources], 1)
# The judges' seconds and megabytes.
LIMITS = {
    "monkey.cpp": (1, 128),
    "mafia.c": (2, 128),
    "mafia.java": (5, 272),
    "mafia.py": (8, 288),
    "mafia.js": (8, 256),
}


@pytest.mark.parametrize("name, file", FILES)
def test_a_right_file_passes_as_windows_saves_it(stress_file, name, file):
    text = "\ufeff" + right(SOURCES[name][file]).replace("\n", "\r\n")
    count = 60 if name == "sheep" else 10
    result = stress_file(name, file, text, "--count", count, variables={"LC_ALL": "C"})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    seconds, megabytes = LIMITS.get(name + pathlib.Path(file).suffix, (10, 2048))
    assert f"limit is {seconds} s" in result.stdout and f"limit is {megabytes} MB" in result.stdout
    assert "Note" not in result.stdout


@pytest.mark.parametrize("name, file", FILES)
def test_a_wrong_file_gets_a_small_case(stress_file, name, file):
    result = stress_file(
        name, file, wrong(SOURCES[name][file]), "--count", 30, program=PLAIN_PROGRAM
    )
    assert result.returncode == 1 and result.stdout.startswith("Wrong answer"), result
    assert re.search(r"shrunk to [1-3] \w+$", field(result.stdout, "Found"))


@pytest.mark.more_stress
def test_a_mistake_that_needs_a_large_tree(stress_file, tmp_path):
    result = stress_file("sheep", "a.js", GREEDY, "--save", tmp_path / "saved")
    assert int(re.search(r"shrunk to (\d+)", result.stdout)[1]) <= 11
    judged = run_program("judge", "sheep", tmp_path / "saved").stdout
    assert judged == field(result.stdout, "Expected") + "\n"


def test_a_slow_file_is_told_that_its_answers_were_right(stress_file):
    flags = "--timeout-ms", 200, "--count", 48
    report = stress_file("sheep", "a.py", right(NO_MEMO), *flags, program=PLAIN_PROGRAM).stdout
    assert report.startswith("Time-out") and "judge's own tests" in report.splitlines()[2]
    assert "as seen" in field(report, "Hint")
    assert re.search(r"no wrong answer in the \d+ cases that it finished, of 48", report)


def test_a_slow_file_that_is_wrong_once_is_wrong(stress_file):
    text = right(NO_MEMO).replace("return dfs(", "return (info == [0, 1, 0]) + dfs(")
    assert stress_file("sheep", "a.py", text).stdout.startswith("Wrong answer")


JAVA = "class Solution {\n  int solution(int[] i, int[][] e) { BODY }\n}"


@pytest.mark.parametrize(
    "file, text, says",
    by_language(
        [
            ("a.py", "def solution(i, e):\n  return i[9]", ['a.py", line 2', "IndexError"]),
            (
                "a.py",
                "def solution(i, e):\n  print(2)",
                ["Printed   2", "solution returned nothing"],
            ),
            ("a.py", "def solution(i, e):\n  return '2'", ["Got       '2'"]),
            (
                "a.py",
                "def solution(i, e): return 9\nassert solution(0, 0) == 1",
                ["Crash", 'a.py", line 2', "top level"],
            ),
            (
                "a.py",
                "import oops\ndef solution(i, e): pass",
                ["Crash", "'oops'", "takes one file"],
            ),
            (
                "a.js",
                "require('./oops');\nfunction solution() {}",
                ["Crash", "oops", "takes one file"],
            ),
            ("a.js", "function solution() {\n  return solution();\n}", ["a.js:", "Maximum call"]),
            (
                "a.js",
                "// 1\n'use strict';\nfunction solution() { x = 1; }",
                ["a.js:3", "x is not defined"],
            ),
            (
                "a.js",
                "function solution() { console.log(2); }",
                ["Printed   2", "returned nothing"],
            ),
            (
                "a.java",
                JAVA.replace("BODY", "return solution(i, e);"),
                ["a.java:2", "StackOverflow"],
            ),
            (
                "a.java",
                JAVA.replace("BODY", "System.exit(0); return 2;"),
                ["before solution returned"],
            ),
        ]
    ),
)
def test_a_failure_shows_its_cause(stress_file, file, text, says):
    result = stress_file("sheep", file, text)
    assert result.returncode == 1 and all(part in result.stdout for part in says), result
    assert "arness" not in result.stdout


@pytest.mark.parametrize(
    "name, file, text, says",
    by_language(
        [
            ("sheep", "a.cpp", "\nint solution(oops) {", ["a.cpp:2", "oops"]),
            ("sheep", "a.java", JAVA.replace("BODY", "oops;"), ["a.java:2", "oops"]),
            ("sheep", "a.js", "\nfunction solution( {", ["a.js:2", "SyntaxError"]),
            ("mafia", "a.py", "\ndef f()\n", ['a.py", line 2', "SyntaxError"]),
            ("mafia", "a.c", '#include "oops.h"', ["oops.h", "takes one file"]),
            ("sheep", "a.py", "def my_solution(i, e): pass", ["no function solution"]),
            ("sheep", "a.py", "n = int(input())", ["after --", "PARENT CHILD"]),
            ("sheep", "a.js", "function my_solution() {}", ["no function solution"]),
            (
                "sheep",
                "a.cpp",
                "int my_solution() {}",
                ["no function int solution(vector", "after --"],
            ),
            ("sheep", "a.java", "class A {} // solution", ["no function int solution(int[]"]),
            ("mafia", "a.java", "class A {}", ["No class has a main"]),
            ("mafia", "a.c", "int x;", ["main"]),
            ("sheep", "a.c", "int my_solution;", ["no function int solution(int info[]"]),
            (
                "sheep",
                "a.c",
                "int solution(int a[], int e[][2]) {}",
                ["a.c:1", "conflicting types", "size_t edges_cols"],
            ),
            ("sheep", "a.rb", "puts 1", [".java", "--", "small main", "PARENT CHILD"]),
            ("mafia", "a.py", "\n", ["a.py is empty"]),
            ("mafia", "a.py", "print(1)".encode("utf-16"), ["UTF-16"]),
        ],
        1,
    ),
)
def test_a_file_that_cannot_run_gets_no_verdict(stress_file, name, file, text, says):
    result = stress_file(name, file, text)
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in says), result.stderr
    was_built = file != "a.rb" and says not in (["a.py is empty"], ["UTF-16"])
    assert result.stderr.startswith("Compile error") == was_built


def test_a_missing_compiler_is_named(stress_file):
    result = stress_file("mafia", "a.c", MAFIA["1079.c"], variables={"PATH": "/nowhere"})
    assert result.returncode == 2 and "needs gcc" in result.stderr


def test_the_file_is_not_saved_over(stress_file, tmp_path):
    result = stress_file("mafia", "a.py", "print(9)", "--save", tmp_path / "own" / "a.py")
    assert result.returncode == 2 and "overwrite" in result.stderr


@pytest.mark.parametrize(
    "file, tool, script, says",
    by_language(
        [
            (
                "a.py",
                "python3",
                'exec {} -c "import sys, runpy; sys.version_info = 3, 6; ' "runpy.run_path('$1')\"",
                "3.8 or later",
            ),
            (
                "a.js",
                "node",
                """exec {} -e "Object.defineProperty(process.versions, 'node', {{value: '12'}}); """
                """require('./$1')" "$@" """,
                "16 or later",
            ),
        ]
    ),
)
def test_a_tool_that_is_too_old_is_named(stress_file, shim, file, tool, script, says):
    variables = shim(tool, script.format(shutil.which(tool)))
    result = stress_file("sheep", file, "solution = 1", variables=variables)
    assert (result.returncode, result.stdout) == (2, "")
    assert tool in result.stderr and says in result.stderr
