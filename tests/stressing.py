"""What the tests of `puzzled stress` share."""

import re

from service import run_program

UNHURRIED = ("--timeout-ms", 50_000)


def stress(name, *program, flags=UNHURRIED):
    return run_program("stress", name, *flags, "--", *program)


def field(report, label):
    return re.search(rf"^{label} +(.*)", report, re.M)[1]
