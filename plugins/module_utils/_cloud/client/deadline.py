"""One time limit for everything that a task does."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator

_FIRST_PAUSE = 0.1
#: Short enough to notice the end of an operation, and read its outcome, within a second.
_LONGEST_PAUSE = 0.5


class Deadline:
    def __init__(self, seconds: float = math.inf) -> None:
        self.seconds = seconds
        self.restart()

    def restart(self) -> None:
        self._end = time.monotonic() + self.seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def polls(self) -> Iterator[None]:
        """Yield at once, then after ever longer pauses, and a last time when the time is up."""
        pause = _FIRST_PAUSE
        yield
        while self.remaining:
            time.sleep(min(pause, self.remaining))
            pause = min(pause * 1.15, _LONGEST_PAUSE)
            yield
