"""A bound on the processor time of work whose cost a template decides: `yaql`, and regular expressions."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from .scope import TooLargeError

_CPU_SECONDS = 0.5

#: The same work is asked for with and without bound values, and for each target. Its time is lost only once.
_too_slow: set[Hashable] = set()


class _OutOfTime(BaseException):
    """Not an Exception, which a library would catch."""


@contextmanager
def cpu_budget(what: str, work: Hashable) -> Iterator[None]:
    """Raises TooLargeError when the time is up, or at once if it once was for this same `work`."""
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
