"""`puzzled stress` survives whatever a program does, ends all that it started, and nothing else."""

import contextlib
import os
import pty
import signal
import subprocess
import sys
import time

import pytest
from contestants.mistakes import CONTESTANT
from service import PATIENCE, PLAIN_PROGRAM, PROGRAM, environment, eventually, run_program
from stressing import FEW, UNHURRIED, field, stress

MARKER = f"600.{os.getpid()}"
RIGHT = f"exec {CONTESTANT} mafia none"


def is_running(*state):
    command = ["pgrep", *state, "-f", f"^sleep {MARKER}"]
    return subprocess.run(command, capture_output=True).returncode == 0


@contextlib.contextmanager
def started(*words, before=("--default-signal",), **options):
    """In a process group of its own, as a shell starts a job."""
    command = ["env", *before, PROGRAM, "stress", *map(str, words)]
    with subprocess.Popen(command, preexec_fn=os.setpgrp, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(
    "script, says",
    [
        ("exit 3", "Crash: exit status 3"),
        ("kill -KILL $$", "Crash: signal 9"),
        ("sleep MARKER", "Time-out: it was still waiting"),
        ("trap '' TERM; exec >&- 2>&-; sleep MARKER & sleep MARKER", "Time-out"),
        (f"{CONTESTANT} mafia none; sleep MARKER", "Time-out: it printed the right answer, but"),
        ("sleep MARKER & echo 9", "too many"),
        ("setsid sh -c 'sleep MARKER & sleep MARKER' & sleep 0.05; echo 9", "too many"),
        ("yes", "too long"),
        ("yes >&2", "Time-out"),
        ("seq 50000 >&2; exit 1", "Stderr    1\n"),
        ("seq 50000 >&2; exit 1", "  50000\nFound"),
        (r"printf '\377\033[2J\0\302\233한'", r"\xff\x1b[2J\x00\xc2\x9b한"),
    ],
)
def test_an_unruly_program_is_reported_and_leaves_nothing(script, says):
    flags = ("--timeout-ms", 30, "--count", 1) if says.startswith("Time-out") else FEW
    result = stress("mafia", "sh", "-c", script.replace("MARKER", MARKER), flags=flags)
    assert result.returncode == 1 and says in result.stdout and len(result.stdout) < 2000
    assert not is_running()


def test_a_program_that_fills_the_memory_is_stopped():
    hog = "import time; kept = b'x' * (100 << 20); time.sleep(600)"
    flags = "--count", 1, "--memory-mb", 64, *UNHURRIED
    report = stress("mafia", sys.executable, "-Sc", hog, flags=flags).stdout
    assert report.startswith("Memory limit") and "64 MB" in report


def test_no_core_dump_is_written_or_piped():
    """By core(5), only a limit of 1 byte stops a dump that is piped to a program."""
    report = stress("mafia", "grep", "core", "/proc/self/limits", flags=("--count", 1)).stdout
    assert field(report, "Got").split()[4:6] == ["1", "1"]


def test_a_system_without_memfd_create_is_named(tmp_path):
    stub = "#include <errno.h>\nint memfd_create(void) { errno = ENOSYS; return -1; }"
    compiler = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "stub.so"]
    subprocess.run(compiler, input=stub.encode(), check=True)
    (tmp_path / "a.py").write_text("print(1)")
    for words in (["--", "true"], [tmp_path / "a.py"]):
        variables = {"LD_PRELOAD": str(tmp_path / "stub.so")}
        result = run_program("stress", "mafia", *words, variables=variables, program=PLAIN_PROGRAM)
        assert (result.returncode, result.stdout) == (2, "") and "memfd_create" in result.stderr


def test_an_inherited_child_lives():
    script = f"sleep {MARKER} >&- 2>&- & echo $!; exec {PROGRAM} stress sheep -- true"
    output = subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout
    assert is_running()
    os.kill(int(output.split()[0]), signal.SIGKILL)
    eventually(lambda: not is_running())
    assert "Wrong answer" in output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interruption_leaves_no_process_and_no_file(tmp_path, stop):
    scratch, source = tmp_path / "scratch", tmp_path / "mine.py"
    scratch.mkdir()
    source.write_text(f"import os\nos.system('touch x; setsid sleep {MARKER} & sleep {MARKER}')")
    with started("mafia", source, *FEW, env=environment({"TMPDIR": str(scratch)})) as process:
        eventually(is_running)
        assert any(scratch.iterdir())
        os.killpg(process.pid, stop)
        assert process.wait(PATIENCE) == -stop
    if stop == signal.SIGKILL:
        eventually(lambda: not any(scratch.iterdir()))
    assert not is_running() and not any(scratch.iterdir())


def gated(gate):
    """A right program that writes much to standard error, once the gate exists."""
    wait = f"sleep {MARKER} & until [ -e {gate} ]; do sleep .01; done"
    return "--", "sh", "-c", f"echo >> {gate}.runs; {wait}; seq 50000 >&2; {RIGHT}"


def test_an_ignored_interrupt_stays_ignored(tmp_path):
    words = "mafia", "--count", 1, *UNHURRIED, *gated(tmp_path / "gate")
    with started(*words, before=["--ignore-signal=INT"]) as process:
        eventually(is_running)
        process.send_signal(signal.SIGINT)
        (tmp_path / "gate").touch()
        assert process.wait(PATIENCE) == 0


def test_a_pause_stops_the_program_and_its_clock(tmp_path):
    """An idle run is stopped after 2.5 s. On a busy machine, that may pass outside the pause."""
    start = time.monotonic()
    with started("mafia", "--count", 1, "--timeout-ms", 500, *gated(tmp_path / "gate")) as process:
        eventually(is_running)
        os.killpg(process.pid, signal.SIGTSTP)
        eventually(lambda: is_running("--runstates", "T"))
        runs = (tmp_path / "gate.runs").read_text()
        time.sleep(3)
        (tmp_path / "gate").touch()
        os.killpg(process.pid, signal.SIGCONT)
        assert process.wait(PATIENCE) == 0
    assert (tmp_path / "gate.runs").read_text() == runs or time.monotonic() - start > 3 + 2.5


def test_a_terminal_shows_progress_though_the_report_is_piped():
    ours, theirs = pty.openpty()
    command = [PROGRAM, "stress", "mafia", "--", CONTESTANT, "mafia", "at-least-one-night"]
    report = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs).stdout
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert b" of 300" in shown and b"Shrinking" in shown and shown.endswith(b"\r\x1b[K")
    assert report.startswith(b"Wrong answer")
