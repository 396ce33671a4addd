"""Holding a document to the limits, and what to say when it is past one."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..._limits import MAX_BYTES, MAX_NODES

MAX_DEPTH = 200
#: The characters of all keys and scalars, with aliases expanded.
MAX_TEXT = 2 * MAX_BYTES
#: Python takes quadratic time over longer numbers, or refuses to print them.
MAX_NUMBER_LENGTH = 1000

TOO_LARGE = f"This is larger than the limit of {MAX_BYTES >> 20} MiB. Split it into nested templates."
RESULT_TOO_LARGE = (
    f"The result would be larger than the limit of {MAX_BYTES >> 20} MiB. Split the template, or fold less."
)
TOO_MUCH_TEXT = f"This is past the limit of {MAX_TEXT >> 20} MiB of text, with aliases expanded. Repeat less."
TOO_DEEP = f"Maps and lists are nested deeper than the limit of {MAX_DEPTH} levels. Flatten them."
TOO_MANY = (
    f"This is past the limit of {MAX_NODES:,} nodes, with aliases expanded. "
    "Split it into nested templates, or repeat less."
)


class LimitError(ValueError):
    """Data past a limit. Whoever knows the file and the line turns it into a SourceError."""


class Weight(NamedTuple):
    nodes: int
    characters: int


class Scale:
    """Weighs data as if it were written out, but visits a shared part only once."""

    def __init__(self) -> None:
        # Nodes, characters, levels, and the collection itself, since the id of a freed object can come back.
        self._known: dict[int, tuple[int, int, int, Any]] = {}

    def weigh(self, value: Any, depth: int = 0) -> Weight:
        """For a value that lies inside `depth` collections. Raises LimitError past a limit."""
        if isinstance(value, (dict, list)):
            return Weight(*self._weigh(value, depth)[:2])
        return Weight(1, len(value) if isinstance(value, str) else 0)

    def _weigh(self, collection: Any, depth: int) -> tuple[int, int, int, Any]:
        if depth >= MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        known = self._known.get(id(collection))
        if known is None:
            nodes, characters, height, children = 2 + len(collection), 0, 1, collection
            if isinstance(collection, dict):
                nodes += len(collection)
                characters, children = sum(map(len, map(str, collection))), collection.values()
            for child in children:
                if isinstance(child, str):
                    characters += len(child)
                elif isinstance(child, (dict, list)):
                    weight = self._weigh(child, depth + 1)
                    nodes += weight[0] - 1
                    characters += weight[1]
                    height = max(height, weight[2] + 1)
                    if nodes > MAX_NODES:
                        break
            known = self._known[id(collection)] = (nodes, characters, height, collection)
        if known[0] > MAX_NODES or known[1] > MAX_TEXT:
            raise LimitError(TOO_MANY if known[0] > MAX_NODES else TOO_MUCH_TEXT)
        if depth + known[2] > MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        return known


def require_file_size(text: str) -> None:
    """A result has to be a file that can be read again."""
    if len(text.encode(errors="surrogatepass")) > MAX_BYTES:
        raise LimitError(RESULT_TOO_LARGE)
