"""Finding comments, which libyaml does not report: they are the `#` outside scalars."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from .._language.calls import Path
from .lines import BREAKS, line_end, line_start
from .read.syntax import MAP, SCALAR, Span

_COMMENT = re.compile(f"#[^{BREAKS}]*")


class Comment(NamedTuple):
    offset: int
    text: str


def find_comments(text: str, root: Span) -> list[Comment]:
    if "#" not in text:
        return []
    gaps = []
    start = 0
    for span in root.walk():
        if span.kind == SCALAR and span.end > span.body:
            # The first line of a block scalar is not content, and may end in a comment.
            gaps.append((start, line_end(text, span.body) if span.is_block_scalar else span.body))
            start = max(span.end, gaps[-1][1])
    gaps.append((start, len(text)))
    return [Comment(found.start(), found.group()) for gap in gaps for found in _COMMENT.finditer(text, *gap)]


def comments_by_path(text: str, root: Span) -> dict[Path, list[str]]:
    """A comment belongs to the entry that starts on its line, or else to the next one. Those at the top go to ()."""
    entries = list(_entries(root, ()))
    offsets = [offset for offset, _path in entries]
    by_path: dict[Path, list[str]] = {}
    for comment in find_comments(text, root):
        start = line_start(text, comment.offset)
        first_on_line, following = bisect_left(offsets, start), bisect_left(offsets, comment.offset)
        if following == 0:
            path: Path = ()
        elif first_on_line < following:
            path = entries[first_on_line][1]
        elif following == len(entries) or text[start : comment.offset].strip():
            path = entries[following - 1][1]
        else:
            path = entries[following][1]
        by_path.setdefault(path, []).append(comment.text.rstrip())
    return by_path


def _entries(span: Span, path: Path) -> Iterator[tuple[int, Path]]:
    for index, value in enumerate(span.values):
        first = span.keys[index] if span.kind == MAP else value
        inner = (*path, first.value if span.kind == MAP else index)
        yield first.start, inner
        if value.values:
            yield from _entries(value, inner)
