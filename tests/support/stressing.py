"""What the tests of `puzzled stress` share."""

import pathlib
import re

import pytest
from service import PROGRAM, run_program

UNHURRIED = ("--timeout-ms", 50_000)
FEW = ("--count", 2, *UNHURRIED)


def stress(name, *command, flags=FEW, program=PROGRAM):
    return run_program("stress", name, *flags, "--", *command, program=program)


def by_language(rows, file_at=0):
    """`make test` runs the rows whose file is in C or Python, and `make test-stress` the others."""
    others = (".cpp", ".cc", ".java", ".js")
    return [
        pytest.param(
            *row,
            marks=[pytest.mark.more_stress] * (pathlib.Path(row[file_at]).suffix in others),
            id=f"{number} {ascii(row[file_at])}",
        )
        for number, row in enumerate(rows)
    ]


def field(report, label):
    return re.search(rf"^{label} +(.*)", report, re.M)[1]
