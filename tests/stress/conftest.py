import os
import sys

import pytest
from service import PROGRAM, run_program

# A child inherits its parent's peak memory, so ASan's default of 256 MB would hide the programs'.
os.environ["ASAN_OPTIONS"] = "quarantine_size_mb=4"
# The python3 that runs the tests is sure to be there, and is no slow shim.
os.environ["PATH"] = f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"


@pytest.fixture
def stress_file(tmp_path):
    """Also checks that nothing is written beside the file, or left in the temporary folder."""

    def run(name, file, text, *flags, variables=None, program=PROGRAM):
        own, scratch = tmp_path / "own", tmp_path / "scratch"
        own.mkdir(exist_ok=True)
        scratch.mkdir(exist_ok=True)
        content = text.encode() if isinstance(text, str) else text
        (own / file).write_bytes(content)
        variables = {"TMPDIR": str(scratch), **(variables or {})}
        words = "stress", name, own / file, *flags
        result = run_program(*words, variables=variables, program=program)
        assert (os.listdir(own), os.listdir(scratch)) == ([file], [])
        assert (own / file).read_bytes() == content
        assert "puzzled_copy" not in result.stdout + result.stderr
        return result

    return run


@pytest.fixture
def shim(tmp_path):
    """Puts a script before a tool on PATH, and returns the variables for that."""

    def put(tool, script):
        (tmp_path / "bin").mkdir(exist_ok=True)
        (tmp_path / "bin" / tool).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / tool).chmod(0o755)
        return {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}

    return put
