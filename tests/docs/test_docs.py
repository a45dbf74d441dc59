"""Every example in the README and the docs is run. page.test.js runs the one in JavaScript, and
tests/image/run the Docker lines."""

import json
import os
import pathlib
import re
import signal
import subprocess

import pytest
from contestants.sources import MAFIA, NO_MEMO, right, wrong
from puzzles import MAFIA_TEXT, MONKEY, SAMPLES
from service import PATIENCE, PLAIN_PROGRAM, environment, eventually

ROOT = pathlib.Path.cwd()
PAGES = [pathlib.Path("README.md"), *sorted(pathlib.Path("docs").glob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", pathlib.Path(page).read_text(), re.S | re.M)
    return [text for language, text in found if language in languages or not languages]


(GRADING,) = [block for block in blocks("docs/wrong-answer.md", "sh") if block.startswith("for ")]


def pages_with(language):
    """Those that compile C++ are for `make test-stress`."""
    return [
        pytest.param(
            page, marks=[pytest.mark.more_stress] * bool(blocks(page, "cpp")), id=page.name
        )
        for page in PAGES
        if blocks(page, language)
    ]


@pytest.fixture
def shell(service, tmp_path, page):
    """Starts a command in a folder that has the checkout and the files that the pages speak of."""
    tools, work = tmp_path / "tools", tmp_path / "work"
    for folder in (tools, work):
        folder.mkdir()
    for name in ("build", "solvers"):
        (work / name).symlink_to(ROOT / name)
    for name, script in {
        tools / "puzzled": f'exec "{ROOT / PLAIN_PROGRAM}" "$@"',
        tools / "make": f'PATH=${{PATH#*:}} exec make -s -C "{ROOT}" "$@"',
        tools / "sudo": f'DESTDIR="{tmp_path}" exec "$@"',
        work / "mine": "puzzled judge monkey",
    }.items():
        name.write_text(f"#!/bin/sh\n{script}\n")
        name.chmod(0o755)
    for name, texts in {
        "mine.py": [wrong(NO_MEMO)],
        "mine.cpp": blocks(page, "cpp"),
        "tree.json": [json.dumps(MONKEY)],
        "example.c": blocks(page, "c")[:1],
        "sample.in": [MAFIA_TEXT if page.name == "command-line.md" else SAMPLES["/monkey/judge"]],
    }.items():
        (work / name).write_text("".join(texts))

    def start(command, variables={}):
        return subprocess.Popen(
            ["sh", "-ec", command.replace("localhost:8080/", f"127.0.0.1:{service.port}/")],
            cwd=work,
            env=environment({"PATH": f"{tools}:{os.environ['PATH']}", **variables}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if command.startswith("curl") else subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    return start


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_no_block_is_of_a_kind_that_nothing_runs(page):
    only_on = {"c": "architecture.md", "json": "operating.md", "js": "README.md"}
    own = [language for language, name in only_on.items() if name == page.name]
    assert blocks(page) == blocks(page, "console", "sh", "cpp", "text", *own)


@pytest.mark.parametrize("page", pages_with("console"))
def test_each_command_prints_what_the_page_shows(shell, page):
    """A line "..." stands for any lines."""
    for block in blocks(page, "console"):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, shown = step.split("\n", 1)
            printed = shell(command).communicate(timeout=PATIENCE)[0]
            pattern = ".*".join(map(re.escape, shown.split("...\n")))
            assert re.fullmatch(pattern, printed, re.S), (command, printed)


@pytest.mark.parametrize("page", pages_with("sh"))
def test_each_script_runs(shell, page):
    script = "".join(block for block in blocks(page, "sh") if block != GRADING).replace(
        "&&\n", "&&"
    )
    for command in script.splitlines():
        if "docker " in command:
            continue
        with shell(command, {"PUZZLED_PORT": "0"}) as process:
            printed = ""
            for line in process.stdout:
                printed += line
                if '"event":"listening"' in line:
                    os.killpg(process.pid, signal.SIGTERM)
        if "make run" in command:
            assert '"event":"stopped"' in printed, (command, printed)
        else:
            assert process.returncode == 0, (command, printed)


@pytest.mark.parametrize("page", [pathlib.Path("docs/wrong-answer.md")], ids=str)
def test_the_grading_loop_prints_the_rows_that_its_page_shows(shell, tmp_path, page):
    """Here a stand-in drops Docker's options, and tests/image/run gives the loop the real one."""
    docker = tmp_path / "tools" / "docker"
    drop_options = 'until [ "$1" = puzzled-stress ]; do shift; done; shift'
    docker.write_text(f'#!/bin/sh\n{drop_options}\nexec puzzled stress "$@"\n')
    docker.chmod(0o755)
    students = tmp_path / "work" / "class"
    students.mkdir()
    source = MAFIA["1079.c"]
    for name, text in {"ada.c": right(source), "ben.c": wrong(source), "eve.c": "oops"}.items():
        (students / name).write_text(text)
    script = f"puzzled generate mafia --count 30 --to tests\n{GRADING}"
    assert [shell(script).communicate(timeout=PATIENCE)[0]] == blocks(page, "text")


def test_the_grading_loop_has_the_options_of_the_line_for_other_peoples_code():
    (line,) = [block for block in blocks("docs/wrong-answer.md", "sh") if "theirs.py" in block]
    assert line.partition(" -v ")[0] in GRADING


def test_the_log_line_has_the_fields_of_a_real_one(start):
    (shown,) = map(json.loads, blocks("docs/operating.md", "json"))
    service = start()
    service.post("/monkey", MONKEY)
    (real,) = eventually(lambda: [line for line in service.log() if line["event"] == "request"])
    varying = dict.fromkeys(["time", "duration_ms", "request_bytes", "reply_bytes"])
    assert list(real) == list(shown) and real | varying == shown | varying


def test_the_entry_for_a_new_puzzle_gives_a_command(tmp_path):
    _, entry = blocks("docs/architecture.md", "c")
    table = "const Puzzle *const PUZZLES[] = {&NIM_PUZZLE, NULL};"
    (tmp_path / "entry.c").write_text(entry + table)
    sources = [*pathlib.Path("server").rglob("*.c"), *pathlib.Path("solvers").rglob("*.c")]
    objects = [pathlib.Path("build/objects", file).with_suffix(".o") for file in sources]
    rest = [file for file in objects if file.exists() and file.name != "puzzle.o"]
    flags = "-std=c11 -I. -Wall -Wextra -Werror -D_GNU_SOURCE -pthread -lmicrohttpd -ljansson"
    files = [tmp_path / "entry.c", "build/objects/assets.o", *rest]
    subprocess.run(["cc", "-o", tmp_path / "nim", *files, *flags.split()], check=True)
    solve = [tmp_path / "nim", "solve", "nim"]
    assert subprocess.check_output(solve, input=b'{"heaps":[1,2]}') == b'{"first_wins":true}\n'
