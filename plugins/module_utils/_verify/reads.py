"""Reading from the cloud concurrently, and each thing once."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

#: Below the ten connections that an HTTP session keeps open to one host.
_THREADS = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


class Reads:
    """What was read in one look at the cloud."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._results: dict[Hashable, Future[Any]] = {}

    def once(self, read: Callable[..., Result], *arguments: Hashable) -> Result:
        """The result of read(*arguments). A thread that asks while another is reading waits for that one."""
        mine: Future[Result] = Future()
        with self._lock:
            result: Future[Result] = self._results.setdefault((read, arguments), mine)
        if result is mine:
            try:
                mine.set_result(read(*arguments))
            except Exception as error:
                mine.set_exception(error)
        return result.result()


def concurrently(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """The results in the order of the items. The first failure is raised, and cancels what has not begun."""
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(work, items))


def together(*jobs: Callable[[], Any]) -> list[Any]:
    return concurrently(lambda job: job(), jobs)
