"""Showing the lines of progress that a module on the controller writes while it runs."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import IO

from ansible.utils.display import Display

from ..module_utils._ansible.progress import PROGRESS_VARIABLE

_PAUSE = 0.25


@contextmanager
def relayed_progress() -> Iterator[dict[str, str]]:
    """Gives the environment that tells the module where to write."""
    finished = Event()
    with tempfile.NamedTemporaryFile("r", encoding="utf-8", prefix="anneal-progress-") as file:
        relay = Thread(target=_relay, args=(file, finished), daemon=True)
        relay.start()
        try:
            yield {PROGRESS_VARIABLE: file.name}
        finally:
            finished.set()
            relay.join()


def _relay(file: IO[str], finished: Event) -> None:
    is_last = False
    while not is_last:
        is_last = finished.wait(_PAUSE)
        for line in file.read().splitlines():
            # Standard output belongs to the callback plugin.
            Display().display(line, stderr=True)
