"""Holding a document to the limits, and what to say when it is past one."""

from __future__ import annotations

from typing import Any

from .._limits import MAX_BYTES, MAX_NODES

MAX_DEPTH = 200
#: Python takes quadratic time over longer numbers, or refuses to print them.
MAX_NUMBER_LENGTH = 1000

TOO_LARGE = f"This is larger than the limit of {MAX_BYTES >> 20} MiB. Split it into nested templates."
TOO_DEEP = f"Maps and lists are nested deeper than the limit of {MAX_DEPTH} levels. Flatten them."
TOO_MANY = (
    f"This is past the limit of {MAX_NODES:,} nodes, with aliases expanded. "
    "Split it into nested templates, or repeat less."
)


class LimitError(ValueError):
    """Data past a limit. Whoever knows the file and the line turns it into a SourceError."""


class Scale:
    """Weighs data as if it were written out, but visits a shared part only once."""

    def __init__(self) -> None:
        # Each entry holds its collection, since the id of a freed object can come back.
        self._known: dict[int, tuple[int, int, Any]] = {}

    def nodes(self, value: Any, depth: int = 0) -> int:
        """The nodes in a value that lies inside `depth` collections. Raises LimitError past a limit."""
        if not isinstance(value, (dict, list)):
            return 1
        return self._weigh(value, depth)[0]

    def _weigh(self, collection: Any, depth: int) -> tuple[int, int, Any]:
        if depth >= MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        known = self._known.get(id(collection))
        if known is None:
            is_map = isinstance(collection, dict)
            nodes, height = 2 + len(collection) * (2 if is_map else 1), 1
            for child in collection.values() if is_map else collection:
                if isinstance(child, (dict, list)):
                    weight = self._weigh(child, depth + 1)
                    nodes += weight[0] - 1
                    height = max(height, weight[1] + 1)
            known = self._known[id(collection)] = (nodes, height, collection)
        if known[0] > MAX_NODES:
            raise LimitError(TOO_MANY)
        if depth + known[1] > MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        return known
