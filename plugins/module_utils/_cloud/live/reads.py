"""Reading each thing from the cloud once, however many threads ask for it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any

from ..client.concurrency import Result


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
