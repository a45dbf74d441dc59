"""The harness for Python; languages.h has the contract. It imports little, to start quickly, and
its syntax is old, so that any Python 3 can say that it is too old."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn

CASES, ANSWERS = 3, 4
NO_ASSERTS = 1  # a test of the stand-in would fail
OLDEST = (3, 8)  # what the sheep's judge runs


def leave(status: int) -> "NoReturn":
    """Waits for no thread that the user's file started."""
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(status)


def fail(error: BaseException) -> "NoReturn":
    import traceback

    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    leave(1)


def new_globals(path: str) -> "dict[str, Any]":
    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = path
    return vars(module)


def run_top_level(code: "CodeType") -> "Any":
    names = new_globals(code.co_filename)
    exec(code, names)
    return names.get("solution")


def run_top_level_without_calls(source: bytes, path: str) -> "Any":
    """Each call goes to a stand-in, which becomes the real function after the top level."""
    import re

    names = new_globals(path)
    names["puzzled_call"] = lambda *_, **__: 0
    renamed = re.sub(rb"(?<!def )(?<![.\w])solution(?=\s*\()", b"puzzled_call", source)
    exec(compile(renamed, path, "exec", dont_inherit=True, optimize=NO_ASSERTS), names)
    names["puzzled_call"] = names["solution"]
    return names["solution"]


def note_call(frame: "FrameType", event: str, _: object) -> None:
    if event == "call" and frame.f_code.co_name == "solution":
        sys.setprofile(None)
        os.write(ANSWERS, b"calls solution")


def answer(result: object) -> "NoReturn":
    if isinstance(result, float) and result.is_integer():
        result = int(result)
    text = repr(result) if isinstance(result, str) else str(result)
    os.write(ANSWERS, " ".join(text.split()).encode(errors="replace") + b"\n")
    leave(0)


def answer_each(solution: "Any", numbers: "list[int]") -> None:
    while numbers:
        info = [numbers.pop() for _ in range(numbers.pop())]
        edges = [[numbers.pop(), numbers.pop()] for _ in info[1:]]
        # A child has the globals as the top level left them. The last case needs no copy.
        if not numbers or os.fork() == 0:
            answer(solution(info, edges))
        if os.wait()[1] != 0:
            leave(1)


def main() -> None:
    if sys.version_info < OLDEST:
        sys.stderr.write("This is Python %d.%d; 3.8 or later is needed.\n" % sys.version_info[:2])
        leave(2)
    with open(sys.argv[1], "rb") as file:
        source = file.read()
    code = compile(source, sys.argv[1], "exec", dont_inherit=True)
    if sys.argv[2:] == ["build"]:
        print(sys.executable, end="")  # it starts quicker than a shim on PATH
        return
    with open(CASES) as cases:
        numbers = [int(word) for word in reversed(cases.read().split())]
    mark = sys.argv[2:]
    sys.argv = sys.argv[1:2]
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    sys.setprofile(None if numbers else note_call)
    if mark == ["skip-calls"]:
        solution = run_top_level_without_calls(source, sys.argv[0])
    else:
        solution = run_top_level(code)
    for line in mark:
        if not sys.stdout.closed:
            sys.stdout.flush()
        os.write(2, line.encode() + b"\n")
    if not callable(solution):
        os.write(ANSWERS, b"no solution")
    answer_each(solution, numbers)


try:
    main()
except BaseException as failure:
    fail(failure)
leave(0)
