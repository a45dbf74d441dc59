"""Breaks each bound, pruning rule and verdict in a copy of the project, and expects a unit test to
fail. Arguments, if any, choose the mutants by a part of their path or name.

Each puzzle's module has its TESTS, the quickest first, and its EDITS by file. An edit is a name,
the old text and the new, and perhaps why no test needs to catch it."""

import importlib
import os
import queue
import shutil
import subprocess
import sys
import tempfile
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HANG_SECONDS = 90
CORES = len(os.sched_getaffinity(0))

Mutant = namedtuple("Mutant", "path name old new harmless", defaults=[None])
MODULES = {name: importlib.import_module(name) for name in ("mafia", "sheep", "hunters", "monkey")}
TESTS = {name: module.TESTS for name, module in MODULES.items()}
MUTANTS = [
    Mutant(f"{name}/{path}", *edit)
    for name, module in MODULES.items()
    for path, edits in module.EDITS.items()
    for edit in edits
]


def verdict_of(root, test):
    program = f"build/{test}"
    subprocess.run(["make", "-s", "CFLAGS=-O2 -w", program], cwd=root, check=True)
    # Without this, cmocka goes on to the other tests after the first failure.
    environment = os.environ | {"CMOCKA_TEST_ABORT": "1"}
    try:
        run = subprocess.run(
            [program], cwd=root, env=environment, capture_output=True, timeout=HANG_SECONDS
        )
    except subprocess.TimeoutExpired:
        return "HUNG"
    return "SURVIVED" if run.returncode == 0 else "caught"


def try_mutant(copies, mutant):
    """A test that hangs has shown no fault, so only one that fails catches the mutant."""
    root = copies.get()
    source = root / "solvers" / mutant.path
    original = source.read_text()
    source.write_text(original.replace(mutant.old, mutant.new))
    try:
        verdicts = []
        for test in TESTS[mutant.path.split("/")[0]]:
            verdicts.append(verdict_of(root, test))
            if verdicts[-1] == "caught":
                return "caught"
        return "HUNG" if "HUNG" in verdicts else mutant.harmless or "SURVIVED"
    finally:
        source.write_text(original)
        copies.put(root)


def make_copies(folder, tests):
    """One for each core."""
    first, copies = Path(folder, "0"), queue.Queue()
    shutil.copytree(".", first, ignore=shutil.ignore_patterns("build", "node_modules", ".git"))
    programs = [f"build/{test}" for test in tests]
    subprocess.run(["make", "-s", f"-j{CORES}", "CFLAGS=-O2 -w", *programs], cwd=first, check=True)
    for test in tests:
        if verdict_of(first, test) != "SURVIVED":
            sys.exit(f"{test} fails without any mutant")
    for core in range(CORES):
        copies.put(shutil.copytree(first, Path(folder, str(core))) if core > 0 else first)
    return copies


def main():
    parts = sys.argv[1:] or [""]
    chosen = [m for m in MUTANTS if any(part in f"{m.path} {m.name}" for part in parts)]
    stale = [m for m in chosen if Path("solvers", m.path).read_text().count(m.old) != 1]
    if stale:
        sys.exit("\n".join(f"{m.path} must hold this exactly once: {m.old}" for m in stale))
    unexplained = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(CORES) as pool:
        copies = make_copies(folder, {t for m in chosen for t in TESTS[m.path.split("/")[0]]})
        for mutant, verdict in zip(chosen, pool.map(lambda m: try_mutant(copies, m), chosen)):
            unexplained += verdict in ("SURVIVED", "HUNG")
            print(f"{mutant.path}: {mutant.name}: {verdict}", flush=True)
    print(f"{len(chosen)} mutants, {unexplained} survived or hung without a reason")
    return unexplained > 0


if __name__ == "__main__":
    sys.exit(main())
