"""Changes to a text, applied in one pass. Comments in what they remove are written above it."""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from ..comments import Comment
from ..lines import indentation


class _Patch(NamedTuple):
    start: int
    end: int
    text: str


class Patches:
    def __init__(self, text: str, comments: list[Comment], newline: str) -> None:
        self._text, self._comments, self._newline = text, comments, newline
        self._offsets = [comment.offset for comment in comments]
        self._patches: list[_Patch] = []
        #: Comments in removed text, with the start of the line that they go above.
        self._removed: list[tuple[int, Comment]] = []
        self._carried: set[Comment] = set()

    def insert(self, offset: int, text: str) -> None:
        self._patches.append(_Patch(offset, offset, text))

    def replace(self, start: int, end: int, text: str, above: int) -> None:
        self._patches.append(_Patch(start, end, text))
        self._removed += [(above, comment) for comment in self._between(start, end)]

    def can_carry(self, start: int, end: int) -> bool:
        """Whether this text can be written again without repeating a comment."""
        return self._carried.isdisjoint(self._between(start, end))

    def carry(self, start: int, end: int) -> None:
        """Note that this text is written again elsewhere, with its comments."""
        self._carried.update(self._between(start, end))

    def apply(self) -> str:
        moved = [
            _Patch(above, above, f"{' ' * indentation(self._text, above)}{comment.text}\n")
            for above, comment in sorted(set(self._removed), key=lambda removed: removed[1])
            if comment not in self._carried
        ]
        pieces = []
        done = 0
        # At one offset, insertions keep their order and come before a replacement.
        for start, end, text in sorted(self._patches + moved, key=lambda patch: (patch.start, patch.end > patch.start)):
            pieces += [self._text[done:start], text.replace("\n", self._newline)]
            # An insertion may point into blank lines that went with a removed entry.
            done = max(done, end)
        return "".join([*pieces, self._text[done:]])

    def _between(self, start: int, end: int) -> list[Comment]:
        return self._comments[bisect_left(self._offsets, start) : bisect_left(self._offsets, end)]
