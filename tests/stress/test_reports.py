"""Each sentence and figure of a report is true of the runs that were made, and no file is lost."""

import os
import re
import shutil

import pytest
from contestants.plain import PLAIN
from contestants.sources import MAFIA, NO_MEMO, right, wrong
from service import PLAIN_PROGRAM, run_program
from stressing import FEW, UNHURRIED, by_language, field, stress

GAME = "2\n500 500\n1 4\n-2 1\n1\n"
JUDGE = PLAIN_PROGRAM, "judge", "mafia"
IN_C = right(MAFIA["1079.c"])
IN_JS = right(MAFIA["app.js"])


def folder_of(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.mark.more_stress
@pytest.mark.parametrize("name", PLAIN)
def test_the_plain_method_passes_with_its_pages_advice(stress_file, name):
    report = stress_file(name, "a.py", PLAIN[name], program=PLAIN_PROGRAM).stdout
    assert report.startswith("No failure"), report


def test_a_figure_belongs_to_one_case(stress_file, tmp_path):
    busy = "import time\n" + PLAIN["sheep"].replace(
        "    seen =", "    while len(info) == 2 and time.process_time() < 0.3: pass\n    seen ="
    )
    trees = {f"{i}.in": "3\n0 0 0\n0 1\n0 2\n" for i in range(4)} | {"1.in": "2\n0 0\n0 1\n"}
    report = stress_file("sheep", "a.py", busy, "--input", folder_of(tmp_path / "in", trees)).stdout
    assert float(re.search(r"slowest input took ([\d.]+) s", report)[1]) >= 0.29


def test_a_shared_run_that_passes_a_limit_hides_nothing(stress_file):
    text = PLAIN["sheep"].replace(
        "    seen =", "    b'x' * (len(info) == 4) * (60 << 20)\n    seen ="
    )
    flags = "--memory-mb", 50, "--count", 60, *UNHURRIED
    report = stress_file("sheep", "a.py", text, *flags, program=PLAIN_PROGRAM).stdout
    assert report.startswith("Memory limit") and "with 4 nodes" in field(report, "Found")


@pytest.mark.more_stress
def test_a_repeat_gets_the_whole_limit(tmp_path):
    burn = "timeout 0.7 sh -c 'while :; do :; done'"
    script = f"mkdir {tmp_path}/ran && while :; do :; done; {burn}; exec {' '.join(JUDGE)}"
    result = stress("mafia", "sh", "-c", script, flags=("--count", 1, "--timeout-ms", 2100))
    assert result.returncode == 0 and "1 run passed a limit" in field(result.stdout, "Note")


@pytest.mark.parametrize(
    "name, old, is_replaced",
    [
        ("mafia", "print(1)\n", False),
        ("mafia", "1\n", False),
        ("mafia", GAME + "# my notes\n", False),
        ("mafia", GAME.encode("utf-16"), False),
        ("monkey", "0 0\n", False),
        ("sheep", GAME, False),
        ("sheep", NO_MEMO + "print(solution([0, 0], [[0, 1]]))\n", False),
        ("sheep", "info = [0, 0]\nedges = [[0, 1]]\nprint(solution(info, edges))\n", False),
        ("sheep", "from mine import solution\nsolution([0, 0], [[0, 1]])\n", False),
        ("sheep", '{"info":[0,0],"edges":[[0,1]]}', True),
        ("mafia", "", True),
        ("mafia", "\ufeff" + GAME.replace("\n", "\r\n"), True),
    ],
)
def test_save_replaces_only_a_case(tmp_path, name, old, is_replaced):
    path = folder_of(tmp_path, {"old": old}) / "old"
    before = path.read_bytes()
    result = stress(name, "touch", tmp_path / "ran", flags=(*FEW, "--save", path))
    assert result.returncode == (1 if is_replaced else 2)
    assert (path.read_bytes() != before) == (tmp_path / "ran").exists() == is_replaced


@pytest.mark.parametrize(
    "file, text, variables",
    by_language(
        [
            ("a.py", "0 is 0\n" + PLAIN["mafia"], {"PYTHONWARNINGS": "error"}),
            ("a.js", IN_JS, {"FORCE_COLOR": "1", "NODE_OPTIONS": "--require=/nowhere"}),
            ("a.java", right(MAFIA["BOJ_1079.java"]), {"JAVA_TOOL_OPTIONS": "-Xlog:gc"}),
            ("a.py", "import sys\nsys.stdin = open('dev/stdin')\n" + PLAIN["mafia"], {}),
            ("a.js", IN_JS.replace("/dev/stdin", "./dev/stdin"), {}),
        ]
    ),
)
def test_a_file_runs_as_at_the_judge(stress_file, file, text, variables):
    result = stress_file("mafia", file, text, *FEW, variables=variables)
    assert result.returncode == 0, result


@pytest.mark.more_stress
def test_a_warning_of_the_jvm_is_no_answer(stress_file, shim):
    variables = shim("java", f'exec {shutil.which("java")} -XX:+UseLargePages "$@"')
    result = stress_file(
        "mafia", "a.java", right(MAFIA["BOJ_1079.java"]), *FEW, variables=variables
    )
    assert result.returncode == 0, result


@pytest.mark.more_stress
@pytest.mark.parametrize("name", ["move", "data"])
def test_a_global_that_an_old_standard_allows(stress_file, tmp_path, name):
    text = f"#include <cstdio>\n#include <map>\nusing namespace std;\nint {name}[2];\n"
    text += f'int main() {{ printf("%d", {name}[0] + 1); }}\n'
    folder = folder_of(tmp_path / "in", {"1.in": GAME})
    assert stress_file("mafia", "a.cpp", text, "--input", folder).returncode == 0


def test_no_answer_is_not_called_right(stress_file):
    text = "int shot[8];\nint main() { for (volatile int at = -1; shot[at] != 12345;); }\n"
    report = stress_file("monkey", "a.c", text, "--timeout-ms", 100, "--count", 1).stdout
    assert "ran out of time" in report and "a.c:2: index -1" in field(report, "Fault")


def test_a_pass_names_a_variable_that_may_be_unset(stress_file):
    code = "int top, at = 0; for (int i = 0; i < n; i++) if (g[i] > top) top = g[at = i];"
    text = IN_C.replace("    go(n, 0);", f"    {code} volatile int kept = at;\n    go(n, 0);")
    report = stress_file("mafia", "a.c", text, *FEW).stdout
    assert report.startswith("No failure") and re.search("a.c:25: .top", field(report, "Warning"))


@pytest.mark.parametrize(
    "file, text",
    by_language(
        [
            ("a.py", "def solution(a, b):\n    print(a, end='')\n    return 0\nsolution(7, 7)\n"),
            ("a.js", "function solution(a) { console.log(a); return 0; }\nsolution(7);\n"),
        ]
    ),
)
def test_the_prints_of_a_top_level_call_are_set_apart(stress_file, file, text):
    report = stress_file("sheep", file, text, *FEW).stdout
    assert re.search(r"Printed +7\n +--- the top level.*\nPrinted +\[", report), report
    assert "Hint" not in report


def test_a_top_level_that_prints_nothing_gets_no_mark(stress_file):
    text = wrong(NO_MEMO) + "solution([0], [])\n"
    assert "Printed" not in stress_file("sheep", "a.py", text, "--count", 30).stdout


CRASH = "return *(volatile int *)0; }"
UNSYNCED = 'std::ios::sync_with_stdio(false); std::cout << "so far";'
SHEEP_IN_C = "int solution(int a[], size_t b, int **c, size_t d, size_t e) {"
SHEEP_IN_CPP = "int solution(std::vector<int>, std::vector<std::vector<int>>) {"


@pytest.mark.parametrize(
    "file, name, text",
    by_language(
        [
            ("a.c", "sheep", f'#include <stdio.h>\n{SHEEP_IN_C} printf("so far"); {CRASH}'),
            ("a.cpp", "sheep", f"#include <iostream>\n{SHEEP_IN_CPP} {UNSYNCED} {CRASH}"),
            ("a.cpp", "mafia", f"#include <iostream>\nint main() {{ {UNSYNCED} {CRASH}"),
        ]
    ),
)
def test_a_crash_keeps_the_prints_of_every_buffer(stress_file, file, name, text):
    report = stress_file(name, file, text, "--count", 1, *UNHURRIED).stdout
    assert report.startswith("Crash: signal 11") and "so far" in report


@pytest.mark.parametrize("flag", ["time-limit-ms", "max-memory-mb", "max-nodes", "max-body-bytes"])
def test_the_solvers_limits_are_no_flags_of_stress(flag):
    result = stress("mafia", *JUDGE, flags=(f"--{flag}", 2000))
    assert result.returncode == 2 and "--timeout-ms and --memory-mb" in result.stderr
    assert flag not in run_program("stress", "--help").stdout


@pytest.mark.parametrize(
    "case, differs",
    [
        (GAME, False),
        ("\ufeff" + GAME.replace("\n", "\r\n").strip(), False),
        (GAME.replace("\n", "\n\n"), True),
        (GAME.replace("\n", " \n"), True),
        (GAME.replace("\n", " "), True),
    ],
)
def test_another_layout_is_named(tmp_path, case, differs):
    result = stress("mafia", *JUDGE, flags=("--input", folder_of(tmp_path, {"1.in": case})))
    assert (
        result.returncode == 0 and ("layout" in result.stdout.replace(str(tmp_path), "")) == differs
    )


def test_each_wrong_output_file_is_named(tmp_path):
    outputs = {
        "1.out": "\ufeff1\r\n",
        "2.out": "9\n",
        "3.out": "1\n1\n",
        "4.out": "1".encode("utf-16"),
    }
    folder_of(tmp_path, {f"{number}.in": GAME for number in range(1, 6)} | outputs)
    result = stress("mafia", *JUDGE, flags=("--input", tmp_path))
    assert result.returncode == 0 and re.findall(r"(\d)\.out", result.stdout) == ["2", "3", "4"]


def test_a_function_is_not_said_to_get_json(stress_file, tmp_path):
    folder = folder_of(tmp_path / "in", {"1.in": "2\n0 0\n0 1\n"})
    result = stress_file("sheep", "a.py", PLAIN["sheep"], "--json", "--input", folder)
    assert result.returncode == 0 and "JSON" not in result.stdout


def test_a_failure_recalls_that_json_was_sent():
    assert "sent JSON" in field(stress("mafia", "true", flags=(*FEW, "--json")).stdout, "Note")


def test_a_wrong_answer_on_a_slow_input_outranks_an_unsteady_one(tmp_path):
    """It fails its first run, and is slow and wrong with 16 players."""
    script = f"""mkdir {tmp_path}/ran 2>/dev/null && exit 1; cat >{tmp_path}/case
        [ $(head -n 1 {tmp_path}/case) = 16 ] || exec {' '.join(JUDGE)} {tmp_path}/case
        sleep 4; echo 99"""
    flags = "--count", 11, *UNHURRIED
    assert stress("mafia", "sh", "-c", script, flags=flags).stdout.startswith("Wrong answer")


def test_in_a_folder_only_the_first_time_out_is_run_again(tmp_path):
    folder = folder_of(tmp_path / "in", {f"{number}.in": GAME for number in range(5)})
    script = f"echo >>{tmp_path}/runs; while :; do :; done"
    result = stress("mafia", "sh", "-c", script, flags=("--input", folder, "--timeout-ms", 100))
    assert result.stdout.endswith("0 of 5 files passed.\n")
    assert (tmp_path / "runs").read_text() == "\n" * 6


@pytest.mark.parametrize("word", ["impossible", "IMPOSSIBLE"])
def test_a_word_in_the_wrong_letter_case_is_named(word):
    script = f"{PLAIN_PROGRAM} judge monkey | sed s/Impossible/{word}/"
    report = stress("monkey", "sh", "-c", script, flags=("--count", 30, *UNHURRIED)).stdout
    assert report.startswith("Wrong answer: the word needs a capital")


def test_a_compiler_that_dies_is_quoted_with_the_users_file_name(stress_file, shim):
    script = (
        f'case "$*" in *flush.c*) exec {shutil.which("gcc")} "$@" ;; esac; echo "$@" >&2; exit 4'
    )
    result = stress_file("mafia", "a.c", IN_C, variables=shim("gcc", script))
    assert result.returncode == 2 and result.stderr.count("a.c") == 2


def test_a_version_manager_finds_its_files_through_xdg(stress_file, shim):
    variables = shim("python3", 'exec "$XDG_DATA_HOME/python3" "$@"')
    variables["XDG_DATA_HOME"] = os.path.dirname(shutil.which("python3"))
    assert stress_file("mafia", "a.py", PLAIN["mafia"], *FEW, variables=variables).returncode == 0
