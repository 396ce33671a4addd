"""`yaql`, through the optional library and within a budget."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from ..._errors import MissingLibraryError
from ..calls import Node, as_data
from ..scope import CallError, TooLargeError, Unknown
from .arguments import expect, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

_HEAT_DEFAULTS = {"yaql.limitIterators": 200, "yaql.memoryQuota": 10000}
_CPU_SECONDS = 0.5
# Sets count too: their order changes from one process to the next.
_UNREPEATABLE = r"\b(now|random|localtz|set|toSet)\s*\("
_TOO_SLOW = f"the yaql expression takes more than {_CPU_SECONDS} s, which is the limit"

#: One expression is asked for with and without bound values, and for each target. Its time is lost only once.
_too_slow: set[str] = set()


class _OutOfTime(BaseException):
    """Not an Exception, which the library would catch."""


@cache
def _library() -> tuple[Any, Any]:
    try:
        import yaql
    except ImportError:
        raise MissingLibraryError("yaql") from None
    return yaql.YaqlFactory().create(_HEAT_DEFAULTS), yaql.create_context()


@contextmanager
def _cpu_budget() -> Iterator[None]:
    import signal
    import threading

    def stop(*_details: object) -> None:
        raise _OutOfTime

    # Only the main thread can take a signal, and only a signal interrupts a regular expression.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def query(run: Evaluator, args: Node) -> Node:
    if not written_map(args).keys() <= {"expression", "data"}:
        raise ValueError(args)
    expression, data = expect(run.value(args["expression"]), str), run.value(args.get("data", {}))
    if re.search(_UNREPEATABLE, expression):
        raise Unknown("a yaql expression that can give another result each time")
    parse, context = _library()
    asked = repr((expression, data))
    if asked in _too_slow:
        raise TooLargeError(_TOO_SLOW)
    try:
        with _cpu_budget():
            result = parse(expression).evaluate({"data": data}, context.create_child_context())
    except _OutOfTime:
        _too_slow.add(asked)
        raise TooLargeError(_TOO_SLOW) from None
    except Exception as error:
        raise CallError(f"the yaql expression fails with {type(error).__name__}") from None
    if json.loads(json.dumps(result, default=repr, skipkeys=True)) != result:
        raise Unknown("a yaql result that no template can spell")
    return as_data(result)
