"""The benchmark's rows for `stress`: from the command to the report, compiling included."""

import pathlib
import subprocess
import tempfile
import time

from contestants.sources import GREEDY, NO_MEMO, SOURCES, right, wrong
from measure import duration, row


def seconds_to(program, verdict, name, ending, text):
    with tempfile.NamedTemporaryFile("w", suffix=ending) as file:
        print(text, file=file, flush=True)
        start = time.perf_counter()
        report = subprocess.run([program, "stress", name, file.name], capture_output=True).stdout
        assert report.startswith(verdict), report
        return time.perf_counter() - start


def stress(program):
    files = [(n, pathlib.Path(f).suffix, s) for n in SOURCES for f, s in SOURCES[n].items()]
    for language, endings in (
        ("C or C++", ".c .cc .cpp"),
        ("Java", ".java"),
        ("Python", ".py"),
        ("JavaScript", ".js"),
    ):
        times = [
            seconds_to(program, b"Wrong answer", name, ending, wrong(text))
            for name, ending, text in (*files, ("sheep", ".js", GREEDY))
            if ending in endings.split()
        ]
        what = f"`stress`, {len(times)} wrong files in {language}"
        row(what, f"{duration(min(times))} to {duration(max(times))}")
    slow = seconds_to(program, b"Time-out", "sheep", ".py", right(NO_MEMO))
    row(
        "`stress`, a right sheep file in Python with no memo",
        f"{duration(slow)}; its limit is 10 s",
    )
