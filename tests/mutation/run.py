"""Breaks each bound, pruning rule and verdict in a copy of the project, and expects a unit test to
fail. Arguments, if any, choose the mutants by a part of their path or name.

Each puzzle's module has its TESTS, the quickest first, and its EDITS by file. An edit is a name,
the old text and the new, and perhaps why no test needs to catch it."""

import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

HANG_SECONDS = 90

Mutant = namedtuple("Mutant", "path name old new harmless", defaults=[None])
MODULES = {name: importlib.import_module(name) for name in ("mafia", "sheep", "hunters", "monkey")}
TESTS = {name: module.TESTS for name, module in MODULES.items()}
MUTANTS = [
    Mutant(f"{name}/{path}", *edit)
    for name, module in MODULES.items()
    for path, edits in module.EDITS.items()
    for edit in edits
]


def make(root, programs):
    jobs = f"-j{os.cpu_count()}"
    subprocess.run(["make", "-s", jobs, "CFLAGS=-O2 -w", *programs], cwd=root, check=True)


def passes(root, program):
    make(root, [program])
    # Without this, cmocka goes on to the other tests after the first failure.
    environment = os.environ | {"CMOCKA_TEST_ABORT": "1"}
    try:
        run = subprocess.run(
            [program], cwd=root, env=environment, capture_output=True, timeout=HANG_SECONDS
        )
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def survives(root, mutant):
    source = root / "solvers" / mutant.path
    original = source.read_text()
    source.write_text(original.replace(mutant.old, mutant.new))
    try:
        return all(passes(root, f"build/{test}") for test in TESTS[mutant.path.split("/")[0]])
    finally:
        source.write_text(original)


def main():
    parts = sys.argv[1:] or [""]
    chosen = [m for m in MUTANTS if any(part in f"{m.path} {m.name}" for part in parts)]
    stale = [m for m in chosen if Path("solvers", m.path).read_text().count(m.old) != 1]
    if stale:
        sys.exit("\n".join(f"{m.path} must hold this exactly once: {m.old}" for m in stale))
    unexplained = 0
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "project"
        shutil.copytree(".", root, ignore=shutil.ignore_patterns("build", "node_modules", ".git"))
        for test in {test for mutant in chosen for test in TESTS[mutant.path.split("/")[0]]}:
            if not passes(root, f"build/{test}"):
                sys.exit(f"{test} fails without any mutant")
        for mutant in chosen:
            survived = survives(root, mutant)
            unexplained += survived and not mutant.harmless
            verdict = "caught" if not survived else mutant.harmless or "SURVIVED"
            print(f"{mutant.path}: {mutant.name}: {verdict}", flush=True)
    print(f"{len(chosen)} mutants, {unexplained} survived without a reason")
    return unexplained > 0


if __name__ == "__main__":
    sys.exit(main())
