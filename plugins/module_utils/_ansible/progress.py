"""Handing lines of progress to the action plugin, which shows them. A module's own output is only read at its end."""

from __future__ import annotations

import os
from collections.abc import Callable

PROGRESS_VARIABLE = "ANNEAL_PROGRESS_FILE"


def progress_writer() -> Callable[[str], None] | None:
    """None if nobody is watching."""
    if not (path := os.environ.get(PROGRESS_VARIABLE)):
        return None

    def write(line: str) -> None:
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{line}\n")

    return write
