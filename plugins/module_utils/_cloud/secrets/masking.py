"""Keeping secret values out of whatever a task shows."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

#: What Heat shows for a hidden parameter.
MASK = "******"
#: A shorter secret, such as 1, occurs in any text by chance. It is masked where it stands alone or in quotes.
_SHORTEST_IN_TEXT = 4


class Secrets:
    def __init__(self, values: Iterable[Any] = ()) -> None:
        self._texts: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        self.add(values)

    def add(self, values: Iterable[Any]) -> None:
        self._texts.update(text for value in values for text in _spellings(value) if text.strip("* \n"))
        longest_first = sorted(self._texts, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_pattern_for, longest_first))) if self._texts else None

    def mask(self, data: Any) -> Any:
        """A copy of the data in which no secret occurs."""
        if self._pattern is None:
            return data
        if isinstance(data, dict):
            return {key: self.mask(value) for key, value in data.items()}
        if isinstance(data, (list, tuple)):
            return [self.mask(item) for item in data]
        if isinstance(data, str):
            return self._pattern.sub(MASK, data)
        is_number = type(data) in (int, float)
        return MASK if is_number and len(str(data)) >= _SHORTEST_IN_TEXT and str(data) in self._texts else data


def _pattern_for(text: str) -> str:
    escaped = re.escape(text)
    return escaped if len(text) >= _SHORTEST_IN_TEXT else rf"""(?<![^'"]){escaped}(?![^'"])"""


def _spellings(value: Any) -> Iterator[str]:
    """Each part of a value, in the ways in which Heat's messages and functions write it."""
    if isinstance(value, (dict, list)):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _spellings(part)
    elif isinstance(value, str):
        yield from (value, value.strip(), json.dumps(value)[1:-1], repr(value)[1:-1])
        if value.lstrip().startswith(("{", "[")):
            with suppress(ValueError):
                yield from _spellings(json.loads(value))
    elif type(value) in (int, float):
        yield str(value)
