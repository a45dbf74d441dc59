"""The harness for Python; languages.h has the contract. It imports little, to start quickly."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, NoReturn

CASES, ANSWERS = 3, 4


def show(error: BaseException) -> None:
    import traceback

    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def leave(status: int) -> NoReturn:
    """Waits for no thread that the user's file started."""
    sys.stderr.flush()
    os._exit(status)


def compiled(path: str) -> CodeType:
    try:
        with open(path, "rb") as file:
            code: CodeType = compile(file.read(), path, "exec", dont_inherit=True)
            return code
    except SyntaxError as error:
        show(error)
        leave(1)


class TopLevel(dict):  # type: ignore[type-arg]
    """Hands each name that the top level binds to the module. Calls of `solution` from there are
    skipped, since they would leave their traces in the globals."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.solution: Callable[..., Any] | None = None
        self.is_running = True
        self.passed_over = ""

    def __setitem__(self, name: str, value: Any) -> None:
        def stand_in(*arguments: Any, **named: Any) -> Any:
            if self.is_running:
                self.passed_over = "calls solution"
                return 0
            return value(*arguments, **named)

        self.scope[name] = value
        if name == "solution" and callable(value):
            self.solution, self.scope[name] = value, stand_in

    def __delitem__(self, name: str) -> None:
        del self.scope[name]


def load(code: CodeType) -> tuple[Callable[..., Any], str]:
    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = code.co_filename
    top_level = TopLevel(vars(module))
    try:
        exec(code, vars(module), top_level)
    except BaseException as error:
        # After `solution`, this is test code: an assert, or a read of its own input.
        if not top_level.passed_over:
            top_level.passed_over = f"stops with {type(error).__name__}"
            show(error)
    top_level.is_running = False
    if top_level.solution is None:
        print("There is no function solution(info, edges) at the top level.", file=sys.stderr)
        leave(1)
    vars(module)["solution"] = top_level.solution
    return top_level.solution, top_level.passed_over


def answer(solution: Callable[..., Any], info: list[int], edges: list[list[int]]) -> NoReturn:
    try:
        result = solution(info, edges)
    except BaseException as error:
        show(error)
        leave(1)
    if isinstance(result, float) and result.is_integer():
        result = int(result)
    text = repr(result) if isinstance(result, str) else str(result)
    os.write(ANSWERS, " ".join(text.split()).encode(errors="replace") + b"\n")
    leave(0)


def main() -> None:
    code = compiled(sys.argv[1])
    if sys.argv[2:] == ["build"]:
        print(sys.executable, end="")
        return
    with open(CASES) as file:
        numbers = [int(word) for word in reversed(file.read().split())]
    del sys.argv[0]
    solution, passed_over = load(code)
    if not numbers:
        os.write(ANSWERS, passed_over.encode())
    sys.stderr.flush()
    while numbers:
        info = [numbers.pop() for _ in range(numbers.pop())]
        edges = [[numbers.pop(), numbers.pop()] for _ in info[1:]]
        # The last case needs no copy of the globals, and a signal then reaches the keeper.
        if not numbers or (child := os.fork()) == 0:
            answer(solution, info, edges)
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            leave(status if status > 0 else 128 - status)
    leave(0)


main()
