"""Where the entries of a written collection lie, and how to take some out or put some in."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..lines import BREAKS, indentation, line_end, line_start, next_line
from ..read.syntax import MAP, Span, has_colon, skip_gap
from ..write.writer import Writer
from .patches import Patches
from .plans import Stretch

#: A tag with no value after it, which would take in a closing bracket.
_BARE_TAG = re.compile(r"""(?<![^\s:])![^\s,'"]*\Z""")


class Slot(NamedTuple):
    """Where a value stands."""

    #: The column of its entry; inside brackets, of the line that it is on.
    indent: int
    #: The start of the line above which comments from inside the value can go.
    above: int
    #: Just after its colon or dash.
    lead: int
    in_list: bool = False
    in_flow: bool = False


def has_simple_keys(text: str, span: Span) -> bool:
    """Whether each entry is a key, a colon and a value with nothing left out and, in brackets, no `?` before it."""
    start = span.body + (span.flow and not span.is_bare_pair)
    for key, value in zip(span.keys, span.values, strict=False):
        start = skip_gap(text, start)
        if span.flow and text.startswith(",", start):
            start = skip_gap(text, start + 1)
        if not has_colon(text, key, span.flow) or key.body == key.end or (span.flow and start != key.start):
            return False
        start = value.end
    return True


def end_of_entry(text: str, end: int, indent: int) -> int:
    """The end of the line, or of the last comment below it that is indented as part of the entry.

    A block scalar would take those comments for its text, so they are never left behind one.
    """
    end = line_end(text, end)
    start = next_line(text, end)
    while start < len(text):
        stop = line_end(text, start)
        if indentation(text, start) > indent and text[start:stop].lstrip(" \t")[:1] in ("", "#"):
            end = stop
        elif text[start:stop].strip(" "):
            break
        start = next_line(text, stop)
    return end


class BlockLayout:
    def __init__(self, text: str, span: Span, place: Slot, has_keeping_scalar: bool) -> None:
        self._text, self._span, self._place = text, span, place
        self._has_keeping_scalar = has_keeping_scalar
        first_line = line_start(text, span.body)
        self._indent = span.body - first_line
        #: As in `- key: value`, where the first entry has no line of its own.
        self._shares_line = indentation(text, first_line) < self._indent
        self._first = 0

    def place_of(self, index: int) -> Slot:
        start = self._start(index)
        above = self._place.above if self._shares_line and index <= self._first else start - self._indent
        if self._span.kind == MAP:
            return Slot(self._indent, above, skip_gap(self._text, self._span.keys[index].end) + 1)
        return Slot(self._indent, above, start + 1, in_list=True)

    def fill(self, gap: Stretch, writer: Writer, patches: Patches) -> None:
        margin = " " * self._indent
        entries = []
        for key, value in gap.arriving:
            entries.append(writer.entry(key, value, self._indent))
        if self._shares_line and gap.gone.start == 0:
            self._first = gap.gone.stop
            text = "".join(f"{entry}\n{margin}" for entry in entries)
            patches.replace(self._start(0), self._start(self._first), text, self._place.above)
            return

        lines = "".join(f"{margin}{entry}\n" for entry in entries)
        for index in gap.gone:
            start, end = self._start(index) - self._indent, self._after(index)
            is_replaced = bool(lines) and index == gap.gone[-1]
            # A `|+` scalar further up would take in blank lines that are left behind.
            if not is_replaced and (index == 0 or self._follows_blank_line(start) or self._has_keeping_scalar):
                while end < len(self._text) and self._text[end : line_end(self._text, end)].strip(" ") == "":
                    end = next_line(self._text, end)
            patches.replace(start, end, lines if is_replaced else "", above=start)
        if gap.gone:
            return
        if gap.gone.start == 0:
            patches.insert(self._start(0) - self._indent, lines)
        else:
            previous = gap.gone.start - 1
            is_spaced = previous > 0 and self._follows_blank_line(self._start(previous) - self._indent)
            patches.insert(self._after(previous), "\n" * (is_spaced and not self._has_keeping_scalar) + lines)

    def _start(self, index: int) -> int:
        if index == 0:
            return self._span.body
        return skip_gap(self._text, self._span.values[index - 1].end)

    def _after(self, index: int) -> int:
        return next_line(self._text, end_of_entry(self._text, self._span.values[index].end, self._indent))

    def _follows_blank_line(self, start: int) -> bool:
        return self._text.endswith(("\n\n", "\n\r\n"), 0, start)


class FlowLayout:
    def __init__(self, text: str, span: Span, place: Slot) -> None:
        self._text, self._span = text, span
        self._starts = [first.start for first in span.keys or span.values]
        opening = text[span.body : self._starts[0]]
        margin = re.search(f"[{BREAKS}]([ \t]*)\\Z", opening)
        if margin:
            self._separator = ",\n" + margin[1]
        else:
            is_tight = len(self._starts) > 1 and text[span.values[0].end : self._starts[1]] == ","
            self._separator = "," if is_tight else ", "
        self._place = place._replace(indent=len(margin[1]) if margin else place.indent, in_flow=True)

    def place_of(self, index: int) -> Slot:
        return self._place

    def fill(self, gap: Stretch, writer: Writer, patches: Patches) -> None:
        entries = []
        for key, value in gap.arriving:
            entries.append(writer.inline_entry(key, value, self._place.indent))
        if gap.gone.start == 0:
            start, end = self._starts[0], self._starts[gap.gone.stop]
            text = "".join(entry + self._separator for entry in entries)
        else:
            start, end = self._span.values[gap.gone.start - 1].end, self._span.values[gap.gone.stop - 1].end
            text = "".join(self._separator + entry for entry in entries)
            if not text and _BARE_TAG.search(self._text[self._starts[gap.gone.start - 1] : start]):
                text = " "
        patches.replace(start, end, text + " " * self._text.startswith("#", end), self._place.above)
