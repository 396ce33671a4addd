"""Bounds on work whose cost a template decides."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from .._limits import MAX_BYTES, MAX_NODES
from .scope import TooLargeError

#: In nodes. A result at the limit is built, and then read once more.
_WORK = 2 * MAX_NODES
_CHARACTERS_PER_NODE = 16
_TOO_MUCH_WORK = f"it takes more work than a template at the limits of {MAX_NODES:,} nodes and {MAX_BYTES >> 20} MiB"

_CPU_SECONDS = 0.5

#: The same work is asked for with and without bound values, and for each target. Its time is lost only once.
_too_slow: set[Hashable] = set()


class Budget:
    """The work that one conversion may do, or one evaluation by itself. Attempts that fail count too."""

    def __init__(self) -> None:
        self.spent = 0.0

    def spend(self, nodes: int = 0, characters: int = 0) -> None:
        """Called before a result is built. Once this has raised TooLargeError, it always does."""
        self.spent += nodes + max(characters, 0) / _CHARACTERS_PER_NODE
        if self.spent > _WORK:
            raise TooLargeError(_TOO_MUCH_WORK)


class _OutOfTime(BaseException):
    """Not an Exception, which a library would catch."""


@contextmanager
def cpu_budget(what: str, work: Hashable) -> Iterator[None]:
    """For `yaql` and regular expressions, whose steps cannot be counted.

    Raises TooLargeError when the time is up, or at once if it once was for this same `work`.
    """
    too_slow = TooLargeError(f"{what} takes more than {_CPU_SECONDS} s, which is the limit")
    if work in _too_slow:
        raise too_slow
    try:
        with _timer():
            yield
    except _OutOfTime:
        _too_slow.add(work)
        raise too_slow from None


@contextmanager
def _timer() -> Iterator[None]:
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
