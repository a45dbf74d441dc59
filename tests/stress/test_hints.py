"""Each hint is true of the runs, and points at the fault. Most files here have the symptom that a
hint is about, and another cause."""

import re

import pytest
from contestants.plain import PLAIN
from contestants.sources import MAFIA, NO_MEMO, right
from service import PLAIN_PROGRAM
from stressing import FEW, UNHURRIED, by_language, stress

SAMPLE = "solution([0, 0, 0], [[0, 1], [0, 2]])"
IN_C = right(MAFIA["1079.c"])
FORGETS_THE_ROOT = "def solution(info, edges):\n    return info[1:].count(0)\n"
KEEPS_COUNT = "count = 0\ndef solution(info, edges):\n    global count\n"
KEEPS_COUNT += "    count += info.count(0)\n    return count\n"
JS_KEEPS_COUNT = "let count = 0;\nfunction solution(info) { return (count += info.length); }\n"
EVERY_ORDER = """\
from itertools import permutations
def solution(info, edges):
    parent, best = {child: above for above, child in edges}, 1
    for order in ORDERS(permutations(range(1, len(info)))):
        seen, sheep = {0}, 1
        for node in order:
            sheep += 1 - info[node]
            if parent[node] not in seen or 2 * sheep <= len(seen) + 1:
                break
            seen.add(node)
            best = max(best, sheep)
    return best
"""


def hints_in(report):
    return "\n".join(re.findall("^Hint +(.*)", report, re.M))


def chain(nodes):
    return f"{nodes}\n{'0 ' * nodes}\n" + "".join(f"{at - 1} {at}\n" for at in range(1, nodes))


@pytest.fixture
def on_chains(stress_file, tmp_path):
    """Runs a sheep file on paths of sheep with so many nodes."""

    def run(file, text, sizes, *flags):
        (tmp_path / "in").mkdir()
        for size in sizes:
            (tmp_path / "in" / f"{size}.in").write_text(chain(size))
        flags = "--input", tmp_path / "in", *flags
        return stress_file("sheep", file, text, *flags, program=PLAIN_PROGRAM).stdout

    return run


@pytest.mark.parametrize(
    "file, text, hint",
    by_language(
        [
            ("a.py", f"{FORGETS_THE_ROOT}print({SAMPLE})", "$"),
            ("a.js", f"const solution = (info) => info.length - 1;\nconsole.log({SAMPLE});", "$"),
            ("a.py", KEEPS_COUNT.replace("count = 0", "count = 1") + SAMPLE, "$"),
            ("a.py", f"{KEEPS_COUNT}print({SAMPLE})", ".*Try without it.$"),
            ("a.py", f"{KEEPS_COUNT}assert {SAMPLE} == 3", ".*Try without it.$"),
            (
                "a.py",
                f"{KEEPS_COUNT}def main():\n    solution(\n[0], [])\nmain()",
                ".*without it.$",
            ),
            ("a.js", f"{JS_KEEPS_COUNT}console.log(\n  {SAMPLE});", ".*Try without it.$"),
            ("a.py", f"{right(NO_MEMO)}assert {SAMPLE} == 9", ".*Try without it.$"),
            ("a.py", f"table = [0] * size\n{right(NO_MEMO)}", ".*top level fails(?!.*Remove).*$"),
            ("a.py", f"{FORGETS_THE_ROOT}assert {SAMPLE} == 3", ".*top level fails(?!.*Remove).*$"),
            ("a.py", "def solution(info, edges):\n    print(len(info))", ".*not what it prints.$"),
            ("a.py", "def solution(info, edges):\n    if 1 in info: return 1", ".*every path.*$"),
            ("a.py", "import numpy_\ndef solution(): pass", ".*this machine lacks.*one file.$"),
            ("a.py", "try: import numpy_\nexcept ImportError: solution = oops", ".*top level.*$"),
            (
                "a.js",
                "try { require('oops'); } catch (error) { console.error(error); }\n"
                "function solution() { return oops; }",
                "$",
            ),
            (
                "a.java",
                "class A { int solution(int[] i, int[][] e) {"
                ' throw new Error("node 9 does not exist"); } }',
                "$",
            ),
        ]
    ),
)
def test_a_failure_gets_the_hint_that_its_runs_support(on_chains, file, text, hint):
    report = on_chains(file, text, [3], *UNHURRIED)
    assert re.match("Wrong answer|Crash", report) and re.match(hint, hints_in(report)), report


def stuck_at(nodes):
    return PLAIN["sheep"].replace("    seen =", f"    while len(info) == {nodes}: pass\n    seen =")


@pytest.mark.parametrize(
    "text, sizes, hint",
    [
        (EVERY_ORDER.replace("ORDERS", ""), [4, 16], "It finished smaller.* as seen.*$"),
        (EVERY_ORDER.replace("ORDERS", ""), [16], "$"),
        (stuck_at(4), [2, 4], ".*never ends.*$"),
        (stuck_at(9), [4, 9, 17], "$"),
        (stuck_at(17), [4, 17], ".*If the file does not do so yet.*$"),
        (f"{stuck_at(4)}{SAMPLE}", [4], ".*never ends.*$"),
        (f"{stuck_at(3)}{SAMPLE}", [4], ".*Try without it.$"),
    ],
    ids=["every order", "nothing else", "loop", "loop between", "has a memo", "call", "slow call"],
)
def test_a_time_out_has_at_most_one_hint(on_chains, text, sizes, hint):
    report = on_chains("a.py", text, sizes, "--timeout-ms", 400)
    assert report.startswith("Time-out") and re.match(hint, hints_in(report)), report


def test_a_list_of_every_order_is_not_called_endless(on_chains):
    text = EVERY_ORDER.replace("ORDERS", "list")
    report = on_chains("a.py", text, [4, 14], "--memory-mb", 64, *UNHURRIED)
    assert report.startswith("Memory limit") and hints_in(report) == "", report


@pytest.mark.parametrize(
    "file, text, hint",
    [
        ("a.py", PLAIN["mafia"] + "\nexit(3)", "The answer is right.* must be 0.$"),
        ("a.c", IN_C.replace("main() {", "void main() {").replace('"%d"', '"%d "'), ".*void main"),
        ("a.py", "def main():\n    print(input())", "It never read.*Check that the code.* runs"),
        (
            "a.c",
            '#include <stdio.h>\nint main() { getchar(); printf("%d", getpid()); }',
            "The checked build.* random numbers",
        ),
    ],
    ids=["exit", "void main", "main is not called", "by chance"],
)
def test_a_hint_names_each_likely_cause_and_no_other_language(stress_file, file, text, hint):
    assert re.match(hint, hints_in(stress_file("mafia", file, text, *FEW).stdout))


def test_input_that_is_left_unread_is_not_only_called_kept_state(stress_file, tmp_path):
    (tmp_path / "a.in").write_text("3 3\n1 2\n1 0\n2 0\n1 0\n0 0\n")
    text = """\
numbers = map(int, open(0).read().split())
while nodes := next(numbers):
    print("Impossible" if next(numbers) >= nodes else "1: 0")
"""
    report = stress_file("monkey", "a.py", text, "--input", tmp_path / "a.in").stdout
    assert "left unread" in hints_in(report), report


@pytest.mark.parametrize(
    "file, text, is_hinted",
    [("a.rb", "solution", False), ("a.py", "print(1)", False), ("a.py", NO_MEMO, True)],
    ids=["unknown language", "no function", "function"],
)
def test_only_a_file_that_would_do_is_told_to_leave_out_the_dashes(tmp_path, file, text, is_hinted):
    (tmp_path / file).write_text(text)
    assert ("without --" in stress("sheep", "true", tmp_path / file).stdout) == is_hinted


def test_a_program_that_got_json_is_not_told_to_read_the_judges_text():
    hint = hints_in(stress("sheep", "true", flags=(*FEW, "--json")).stdout)
    assert "never read" in hint and "PARENT" not in hint


def test_a_script_that_is_not_there_is_not_said_to_want_a_file():
    assert hints_in(stress("mafia", "python3", "missing.py").stdout) == ""
