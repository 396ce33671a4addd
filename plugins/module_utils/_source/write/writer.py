"""Laying out data as YAML that people want to keep. Lines end in "\\n"."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any

from ..._language.calls import FUNCTION_NAMES, call_name
from .spelling import literal_block, spell, spell_key

#: Stands for the key of a list item.
NO_KEY: Any = object()
#: A call of up to about this many characters goes on one line.
_SHORT = 76
#: libyaml looks only 1,024 characters ahead for the colon.
_LONGEST_SIMPLE_KEY = 1000


class EntryComments:
    """The comments for one entry, and those for the entries inside it."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.inside: dict[Any, EntryComments] = {}

    def take(self) -> list[str]:
        """All that has not been written yet, which is more than `lines` if the entry went on one line."""
        lines, inside = self.lines, self.inside
        self.lines, self.inside = [], {}
        for notes in inside.values():
            lines += notes.take()
        return lines


class Writer:
    def __init__(self, step: int = 2, list_step: int = 2) -> None:
        self._step = step
        #: How far a list is indented under its key; it may be 0.
        self._list_step = list_step

    def entry(self, key: Any, value: Any, indent: int, notes: EntryComments | None = None) -> str:
        """A block entry or item that starts at column `indent`, without the spaces before it."""
        if key is NO_KEY:
            return "-" + self.value(value, indent, True, notes)
        name = spell_key(key)
        if len(name) > _LONGEST_SIMPLE_KEY:
            name = f"? {name}\n{' ' * indent}"
        return f"{name}:{self.value(value, indent, False, notes)}"

    def value(self, value: Any, indent: int, in_list: bool, notes: EntryComments | None = None) -> str:
        """What follows the colon or the dash of an entry at column `indent`."""
        if not isinstance(value, (dict, list)):
            block = self.literal(value, indent) if isinstance(value, str) else None
            return " " + (block or spell(value))
        if goes_inline(value):
            return " " + self.brackets(value, indent)

        inner = self.inner_column(value, indent, in_list)
        newline = "\n" + " " * inner
        parts: list[str] = []
        for step, child in steps(value):
            child_notes = notes.inside.get(step) if notes else None
            text = self.entry(step if isinstance(value, dict) else NO_KEY, child, inner, child_notes)
            # The first entry of an item shares the line of the dash, so its comments go above that.
            if child_notes and (parts or not in_list):
                parts += child_notes.take()
            parts.append(text)
        return (" " if in_list else newline) + newline.join(parts)

    def inner_column(self, collection: Any, indent: int, in_list: bool) -> int:
        if in_list:
            return indent + len("- ")
        return indent + (self._step if isinstance(collection, dict) else self._list_step)

    def literal(self, text: str, indent: int) -> str | None:
        return literal_block(text, indent, self._step)

    def inline(self, value: Any, indent: int) -> str:
        """The value in flow style, inside a block entry at column `indent`."""
        return self.brackets(value, indent) if isinstance(value, (dict, list)) else spell(value, flow=True)

    def brackets(self, collection: Any, indent: int) -> str:
        is_map = isinstance(collection, dict)
        parts = []
        for step, child in steps(collection):
            parts.append(self.inline_entry(step if is_map else NO_KEY, child, indent))
        return ("{%s}" if is_map else "[%s]") % ", ".join(parts)

    def inline_entry(self, key: Any, value: Any, indent: int) -> str:
        if key is NO_KEY:
            return self.inline(value, indent)
        name = spell_key(key, flow=True)
        return f"{'? ' if len(name) > _LONGEST_SIMPLE_KEY else ''}{name}: {self.inline(value, indent)}"


def goes_inline(collection: Any) -> bool:
    return not collection or (call_name(collection, FUNCTION_NAMES) is not None and is_short(collection))


def is_short(value: Any) -> bool:
    return _room_left(value, _SHORT) >= 0


def has_lines(value: Any) -> bool:
    """Whether there is text of several lines in here, which is hard to read in flow style."""
    return _room_left(value, sys.maxsize) < 0


def steps(collection: Any) -> Iterable[tuple[Any, Any]]:
    return collection.items() if isinstance(collection, dict) else enumerate(collection)


def _room_left(value: Any, room: int) -> int:
    """Roughly what is left of `room` characters after the value in flow style. Text with lines never fits."""
    if isinstance(value, str):
        return -1 if "\n" in value.rstrip("\n") and not value.isspace() else room - len(value)
    if not isinstance(value, (dict, list)):
        return room - len(repr(value))
    is_map = isinstance(value, dict)
    for step, child in steps(value):
        room = _room_left(child, room - (len(str(step)) + len(": , ") if is_map else len(", ")))
        if room < 0:
            break
    return room
