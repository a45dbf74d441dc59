"""The verdict on a file is the judge's, and names the line where a build with checks can."""

# A fault is planted on one line, so that its line number is known.
# flake8: noqa: E501
import re
import shutil
import subprocess

import pytest
from contestants.sources import MAFIA, MONKEY, NO_MEMO, SHEEP, right, wrong
from service import PLAIN_PROGRAM, run_program
from stressing import by_language, field

FEW = "--count", 6
IN_C = right(MAFIA["1079.c"])
IN_JAVA = right(MAFIA["BOJ_1079.java"])
IN_JS = right(MAFIA["app.js"])
SHEEP_IN_CPP = right(SHEEP["-92343.cc"]).replace("vis.contains", "vis.count")
SAMPLE = "solution([0, 0, 0], [[0, 1], [0, 2]])"
KEEPS_BEST = "best = 0\n" + right(NO_MEMO).replace(
    "    return dfs(1, 0)", "    global best\n    best = max(best, dfs(1, 0))\n    return best"
)
JS_KEEPS_BEST = right(SHEEP['it\'s $(mine) "1".js'])


def in_main(code):
    return IN_C.replace("    go(n, 0);", f"    {code}\n    go(n, 0);")


def in_java_main(code):
    return IN_JAVA.replace("        Town.me =", f"        {code}\n        Town.me =")


def filling(megabytes):
    return in_main(
        f"static volatile char t[{megabytes} << 20]; for (int i = 0; i < sizeof t; i += 4096) t[i] = 1;"
    )


@pytest.mark.parametrize(
    "file, text, verdict",
    by_language(
        [
            (
                "a.py",
                f"{wrong(NO_MEMO)}assert {SAMPLE}\n{right(NO_MEMO)}assert {SAMPLE}",
                "No failure",
            ),
            (
                "a.py",
                f"{right(NO_MEMO)}assert {SAMPLE}\n{wrong(NO_MEMO)}assert {SAMPLE}",
                "Wrong answer",
            ),
            (
                "a.py",
                right(NO_MEMO).replace("    visited =", "    solution.calls += 1\n    visited =")
                + "solution.calls = 0",
                "No failure",
            ),
            ("a.py", KEEPS_BEST + f"if __name__ == '__main__':\n    {SAMPLE}", "No failure"),
            ("a.py", KEEPS_BEST + SAMPLE, "Wrong answer.*top level calls"),
            ("a.js", JS_KEEPS_BEST + SAMPLE, "Wrong answer.*top level calls"),
            (
                "a.js",
                JS_KEEPS_BEST.replace("const solution", "  const solution") + SAMPLE,
                "Wrong answer.*top level calls",
            ),
        ]
    ),
)
def test_the_top_level_really_runs(stress_file, file, text, verdict):
    report = stress_file("sheep", file, text, "--count", 8 if "No" in verdict else 99).stdout
    assert re.match(verdict, report, re.S), report


@pytest.mark.parametrize(
    "file, text, flags, verdict",
    by_language(
        [
            ("a.c", filling(140), (), "Memory limit: it needs more than 128 MB"),
            (
                "a.c",
                filling(140),
                ("--memory-mb", 160),
                r"No failure.* 14\d MB; the limit is 160 MB",
            ),
            (
                "a.py",
                "def f(): f()\nimport sys\nsys.setrecursionlimit(10**9)\nf()",
                ("--memory-mb", 64),
                "Memory limit.*never ends",
            ),
            (
                "a.java",
                in_java_main("Town.r[0] = Town.r[new int[75 << 20].length % 1];"),
                (),
                "Memory limit: it needs more than 272 MB",
            ),
            (
                "a.java",
                in_java_main(
                    "int[] kept = new int[50 << 20], junk = g; for (int i = 0; i < 2000; i++) kept[i] = (junk = new int[250000])[i];"
                ),
                (),
                "No failure",
            ),
            ("a.js", "const kept = Buffer.alloc(300 << 20, 1);\n" + IN_JS, (), "Memory limit"),
            (
                "a.js",
                "const kept = [];\nfor (let i = 0; i < 400; i++) kept[i % 40] = Array(300000).fill(i);\n"
                + IN_JS,
                (),
                "No failure",
            ),
        ]
    ),
)
def test_memory_counts_but_garbage_does_not(stress_file, file, text, flags, verdict):
    flags = "--count", 1, "--timeout-ms", 50_000, *flags
    report = stress_file("mafia", file, text, *flags, program=PLAIN_PROGRAM).stdout
    assert re.match(verdict, report, re.S) and "no wrong answer" not in report, report


@pytest.mark.parametrize(
    "name, file, text, verdict, culprit, says",
    by_language(
        [
            (
                "mafia",
                "a.c",
                in_main(
                    "static int by_guilt[800], spare[99]; volatile int *t = by_guilt; t[g[0] * (g[0] > 799)]++; spare[n]++;"
                ),
                "Undefined",
                "by_guilt",
                "insufficient space",
            ),
            (
                "mafia",
                "a.c",
                in_main("volatile int big = 2147483600; big += 24 * n;"),
                "Undefined",
                "big +=",
                "overflow",
            ),
            (
                "mafia",
                "a.c",
                in_main("if (n > 3) *(volatile int *)16 = 0;"),
                "Crash",
                "n > 3",
                "SEGV",
            ),
            (
                "sheep",
                "a.cpp",
                SHEEP_IN_CPP.replace(
                    "info = i;",
                    "info.reserve(17); for (int k = 0; k < 17 && e.begin() + k - 1 < e.end(); k++) info[k] = i[k];",
                ),
                "Undefined",
                "reserve",
                "Assertion",
            ),
        ],
        1,
    ),
)
def test_a_fault_is_given_its_line(stress_file, name, file, text, verdict, culprit, says):
    result = stress_file(name, file, text, "--count", 24, program=PLAIN_PROGRAM)
    line = 1 + text[: text.index(culprit)].count("\n")
    assert result.returncode == 1 and result.stdout.startswith(verdict), result
    assert f"{file}:{line}: " in field(result.stdout, "Fault") and says in field(
        result.stdout, "Fault"
    )


@pytest.mark.more_stress
def test_an_overrun_that_only_the_densest_graph_causes(stress_file, tmp_path):
    counted = "static struct { int of[200], spare[20]; } ends; ends.of[i] = a; near[a] |= 1 << ends.of[i] % 1 + b,"
    text = right(MONKEY["monkey.cpp"]).replace("near[a] |= 1 << b,", counted)
    complete = [f"{a} {b}\n" for a in range(21) for b in range(a)]
    (tmp_path / "dense.in").write_text("".join(["21 210\n", *complete]))
    report = stress_file("monkey", "a.cpp", text, "--input", tmp_path / "dense.in").stdout
    assert report.startswith("Undefined") and "a.cpp:9: index 200" in report, report


def test_memory_that_was_never_set(stress_file):
    text = "#include <stdlib.h>\n" + in_main(
        "ans = ((volatile int *)malloc(9999))[2000] != 0 ? 99 : 0;"
    )
    report = stress_file("mafia", "a.c", text, *FEW).stdout
    assert report.startswith("Undefined") and field(report, "Checked") == "99"
    assert "read before it is set" in field(report, "Hint")


def test_a_variable_that_was_never_set(stress_file):
    text = in_main("int start; if (n > 99) start = 0; ans = start ? 99 : 0;")
    report = stress_file("mafia", "a.c", text, *FEW).stdout
    assert report.startswith("Undefined") and "a.c:25: " in field(report, "Fault"), report
    assert "start" in field(report, "Fault") and "before it is set" in field(report, "Hint")


def test_what_gnu_c_defines_and_leaks_are_no_faults(stress_file):
    code = "int none[n - n]; volatile int one = 1; one = one << 31; (void)malloc(9); char c = -n; if (c > 0) return 1;"
    result = stress_file("mafia", "a.c", "#include <stdlib.h>\n" + in_main(code), *FEW)
    assert result.returncode == 0 and "Note" not in result.stdout, result


@pytest.mark.parametrize(
    "when_checked",
    [
        "exit 1",
        r"printf '#!/bin/sh\necho ERROR: AddressSanitizer: x >&2; exit 1' >checked; chmod +x checked",
    ],
)
def test_the_sanitizers_own_trouble_blames_nobody(stress_file, shim, when_checked):
    script = (
        f'case "$*" in *sanitize*) {when_checked} ;; *) exec {shutil.which("gcc")} "$@" ;; esac'
    )
    result = stress_file("mafia", "a.c", IN_C, *FEW, variables=shim("gcc", script))
    assert result.returncode == 0 and "could not be built or started" in field(
        result.stdout, "Note"
    )


def test_char_is_signed_and_a_foreign_pragma_is_ignored(stress_file, shim, tmp_path):
    """As on arm64, where char is unsigned and gcc knows no AVX2."""
    gcc = shutil.which("gcc")
    (tmp_path / "passes").mkdir()
    (tmp_path / "passes" / "cc1").symlink_to(
        subprocess.check_output([gcc, "-print-prog-name=cc1"], text=True).strip()
    )
    variables = shim("gcc", f'exec {gcc} -B {tmp_path}/passes/ -funsigned-char "$@"')
    text = '#pragma GCC target("of-another-processor")\n' + in_main(
        "char c = -n; ans = c > 0 ? 99 : 0;"
    )
    result = stress_file("mafia", "a.c", text, *FEW, variables=variables)
    assert result.returncode == 0 and "Note" not in result.stdout, result


@pytest.mark.more_stress
def test_headers_that_the_judges_gcc_brings_in(stress_file):
    text = SHEEP_IN_CPP.replace("<iostream>", "<cstdio>").replace(
        "cout << m << endl;", "uint_fast8_t x = *make_unique<int>();"
    )
    assert stress_file("sheep", "a.cpp", text.replace("cin >> read;", ""), *FEW).returncode == 0


def test_an_endless_loop_is_not_called_a_heavy_search(stress_file):
    text = "def solution(info, edges):\n    while True: pass\n"
    report = stress_file("sheep", "a.py", text, "--timeout-ms", 100, "--count", 2).stdout
    assert report.startswith("Time-out") and "never ends" in report
    assert "no memo" not in report and "no wrong answer" not in report


TALKS = right(NO_MEMO).replace(
    "    visited =", "    for i in range(3000): print('visit', i)\n    visited ="
)


@pytest.mark.parametrize(
    "case",
    [
        "3\r\n0 1 0\r\n0 1\r\n1 2",
        "\ufeff[0, 1, 0], [[0, 1], [1, 2]]",
        '{"info":[0,1,0],"edges":[[0,1],[1,2]]}',
    ],
)
@pytest.mark.parametrize(
    "text, verdict",
    [(TALKS, "No failure"), (TALKS.replace(" > ", " >= "), "Wrong answer")],
    ids=["right", "wrong"],
)
def test_a_given_file_shows_all_that_was_printed(stress_file, tmp_path, case, text, verdict):
    (tmp_path / "case").write_text(case)
    report = stress_file("sheep", "a.py", text, "--input", tmp_path / "case").stdout
    assert report.startswith(verdict) and "the limit is 10 s" in report and " MB" in report
    assert report.endswith("\n" + "".join(f"visit {i}\n" for i in range(3000)))


CRASHES = {
    "*(volatile int *)0 = 1": 11,
    "deep(&raise)": 11,
    "abort()": 6,
    'system("kill -8 $PPID")': 8,
}


@pytest.mark.parametrize(
    "file, crash, signal",
    by_language([(file, *crash) for file in ("a.c", "a.cpp") for crash in CRASHES.items()]),
)
def test_a_crash_loses_no_print(stress_file, tmp_path, file, crash, signal):
    (tmp_path / "case").write_text("1\n500\n1\n0\n")
    text = f"""#include <stdio.h>
#include <stdlib.h>
int raise, kill;
int deep(volatile int *above) {{ volatile int own = *above; return own ? 0 : deep(&own) + own; }}
int main() {{ printf("so far"); {crash}; }}
"""
    # A full stack must not pass the memory limit.
    flags = "--input", tmp_path / "case", "--memory-mb", 256, "--timeout-ms", 50_000
    report = stress_file("mafia", file, text, *flags).stdout
    assert report.startswith(f"Crash: signal {signal},")
    assert report.endswith("Standard output:\nso far\n")


def test_a_saved_input_fails_again_in_either_form(tmp_path):
    for form in ([], ["--json"]):
        words = "stress", "mafia", *FEW, *form, "--save", tmp_path / "saved"
        command = "--", "sh", "-c", "cat >&2; echo 0"
        search = run_program(*words, *command).stdout
        assert f"--input {tmp_path / 'saved'} runs" in field(search, "Again")
        again = run_program(*words, "--input", tmp_path / "saved", *command).stdout
        assert again.startswith("Wrong answer") and "Standard output:\n0\n" in again
        assert again.endswith("Standard error:\n" + (tmp_path / "saved").read_text())


def test_a_folder_gets_a_line_for_each_file_that_fails(stress_file, tmp_path):
    folder = tmp_path / "week" / "one"
    assert run_program("generate", "mafia", "--count", 7, "--to", folder).returncode == 0
    even = [f for f in sorted(folder.glob("*.in")) if int(f.read_text().split()[0]) % 2 == 0]
    text = in_main(
        "if (n % 2 == 0) ans = 99; if (n == 1) { volatile int big = 2147483647; big += n; }"
    )
    report = stress_file("mafia", "a.c", text, "--input", folder).stdout
    listed = [f"{folder}/01.in: Undefined behaviour", *(f"{file}: Wrong answer" for file in even)]
    assert report.startswith("Wrong answer") and len(even) > 0
    assert report.splitlines()[-len(listed) - 1 :] == [
        *listed,
        f"{7 - len(listed)} of 7 files passed.",
    ]


@pytest.mark.parametrize(
    "case, status, says",
    [
        ("2\n500 500\n1 4\n", 2, "line 3"),
        ("", 2, "empty"),
        ("1 9000 5 0", 0, "past the contest's limits: guilt[0]"),
        ("1 500 5 0  2 500 500 1 4 -2 1 1", 0, "No failure in 2 cases"),
    ],
)
def test_a_given_file_that_is_not_the_judges(tmp_path, case, status, says):
    (tmp_path / "a.in").write_text(case)
    for path in (tmp_path, tmp_path / "a.in"):
        result = run_program(
            "stress", "mafia", "--input", path, "--", PLAIN_PROGRAM, "judge", "mafia"
        )
        assert result.returncode == status and says in result.stdout + result.stderr, result


@pytest.mark.parametrize(
    "layout, verdict",
    [
        ("tr ' ' '\\n'", "Presentation error"),
        ("xargs", "Presentation error"),
        ("sed 's/ /  /g;G'", "No failure"),
    ],
)
def test_each_case_needs_one_line(layout, verdict):
    command = "--", "sh", "-c", f"{PLAIN_PROGRAM} judge monkey | {layout}"
    assert run_program("stress", "monkey", "--count", 20, *command).stdout.startswith(verdict)
