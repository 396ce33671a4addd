"""Finding one's way in text by lines, whichever line ends it has."""

from __future__ import annotations

import re
from typing import NamedTuple

#: What ends a line in YAML 1.1.
BREAKS = "\n\r\x85\u2028\u2029"
#: What ends a line in an editor, and so in a message.
LINE_END = re.compile(r"\r\n?|\n")
_SPACES = re.compile(" *")
_REST_OF_LINE = re.compile(f"[^{BREAKS}]*(\r\n|[{BREAKS}]|)")


class Position(NamedTuple):
    """As an editor shows it: both count from 1, and a column is one character."""

    line: int
    column: int


def position_at(text: str, offset: int) -> Position:
    return Position(line_at(text, offset), offset - max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)))


def line_at(text: str, offset: int) -> int:
    return 1 + text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)


def line_start(text: str, offset: int) -> int:
    # Looking back in growing steps keeps the cost to the length of the line, whichever breaks the text lacks.
    reach = 128
    while True:
        low = max(offset - reach, 0)
        found = max([text.rfind(character, low, offset) for character in BREAKS])
        if found >= 0 or low == 0:
            return found + 1
        reach *= 8


def line_end(text: str, offset: int) -> int:
    """Where the line stops, before its break."""
    return _rest_of_line(text, offset).start(1)


def next_line(text: str, offset: int) -> int:
    return _rest_of_line(text, offset).end()


def column(text: str, offset: int) -> int:
    return offset - line_start(text, offset)


def indentation(text: str, start: int) -> int:
    """How many spaces the line that starts here begins with."""
    return next(_SPACES.finditer(text, start)).end() - start


def newline_of(text: str) -> str:
    found = LINE_END.search(text)
    return found.group() if found else "\n"


def _rest_of_line(text: str, offset: int) -> re.Match[str]:
    return next(_REST_OF_LINE.finditer(text, offset))
