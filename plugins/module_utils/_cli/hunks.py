"""The hunks of a unified diff.

By itself, difflib takes minutes over a long file with a change in every resource. So, as in a patience diff, the lines
that occur once on each side are matched first, and difflib gets only the stretches between them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher

from .._source.edit.plans import longest_rising


def hunks(before: list[str], after: list[str]) -> Iterator[str]:
    for group in _PatientMatcher(before, after).get_grouped_opcodes():
        first, last = group[0], group[-1]
        yield f"@@ -{_range(first[1], last[2])} +{_range(first[3], last[4])} @@\n"
        for tag, old_start, old_end, new_start, new_end in group:
            yield from ((" " if tag == "equal" else "-") + line for line in before[old_start:old_end])
            if tag != "equal":
                yield from ("+" + line for line in after[new_start:new_end])


class _PatientMatcher(SequenceMatcher[str]):
    def __init__(self, before: list[str], after: list[str]) -> None:
        super().__init__(None, before, after)
        self._before, self._after = before, after

    def get_matching_blocks(self) -> list[Match]:
        blocks: list[Match] = []
        for old, new, size in _matches(self._before, self._after):
            if blocks and (old, new) == (blocks[-1].a + blocks[-1].size, blocks[-1].b + blocks[-1].size):
                blocks[-1] = blocks[-1]._replace(size=blocks[-1].size + size)
            elif size:
                blocks.append(Match(old, new, size))
        return [*blocks, Match(len(self._before), len(self._after), 0)]


def _matches(before: list[str], after: list[str]) -> Iterator[tuple[int, int, int]]:
    """Where each run of equal lines starts on each side, and its length."""
    in_before, in_after = Counter(before), Counter(after)
    unique = {line: index for index, line in enumerate(before) if in_before[line] == in_after[line] == 1}
    anchors = longest_rising([(unique[line], index) for index, line in enumerate(after) if line in unique])
    old = new = 0
    for old_end, new_end in [*anchors, (len(before), len(after))]:
        if old < old_end and new < new_end:
            for block in SequenceMatcher(None, before[old:old_end], after[new:new_end]).get_matching_blocks():
                yield old + block.a, new + block.b, block.size
        if old_end < len(before):
            yield old_end, new_end, 1
        old, new = old_end + 1, new_end + 1


def _range(start: int, end: int) -> str:
    """An empty range is named by the line before it."""
    return f"{start + (end > start)},{end - start}"
