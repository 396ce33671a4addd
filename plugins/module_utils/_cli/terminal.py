"""Messages, colour and progress. Results go to standard output, and everything else to standard error."""

from __future__ import annotations

import json
import os
import sys
import time
from typing import Any, TextIO

from .._printable import printable

_CODES = {"heading": 1, "error": 31, "removed": 31, "added": 32, "warning": 33, "position": 36}
_CLEAR_LINE = "\r\x1b[K"


def wants_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR")


def paint(text: str, style: str | None) -> str:
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style in _CODES else text


def say(line: str, style: str | None = None, stream: TextIO | None = None) -> None:
    stream = stream or sys.stderr
    encoding = stream.encoding or "utf-8"
    line = printable(line).encode(encoding, "backslashreplace").decode(encoding)
    stream.write(f"{paint(line, style) if style and wants_colour(stream) else line}\n")


def print_json(result: dict[str, Any]) -> None:
    # Indenting takes json's slow path, so it is only done for people.
    sys.stdout.write(json.dumps(result, indent=2 if sys.stdout.isatty() else None, default=str) + "\n")


class Progress:
    """A counter that appears on a terminal once a run has taken a while, and is gone when it ends."""

    DELAY, INTERVAL = 0.5, 0.1

    def __init__(self, activity: str, wanted: bool = True) -> None:
        self._activity = activity
        self._wanted = wanted and is_terminal(sys.stderr)
        self._due = time.monotonic() + self.DELAY
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        if self._wanted and time.monotonic() >= self._due:
            self._due, self._shown = time.monotonic() + self.INTERVAL, True
            _overwrite_line(f"{self._activity}: {done} of {total} files")

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._shown:
            _overwrite_line("")


def _overwrite_line(text: str) -> None:
    sys.stderr.write(_CLEAR_LINE + text)
    sys.stderr.flush()


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"
