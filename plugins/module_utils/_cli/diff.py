"""Changes as a unified diff that `patch` can apply."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Iterator

from .._convert.api import FileDiff
from .._printable import printable
from .hunks import hunks
from .terminal import paint, wants_colour

_STYLES = {"+": "added", "-": "removed", "@": "position"}


def print_diff(changes: Iterable[FileDiff]) -> None:
    on_terminal, coloured = sys.stdout.isatty(), wants_colour(sys.stdout)
    for change in changes:
        lines = []
        for number, line in enumerate(_diff_lines(change)):
            if on_terminal:
                line = printable(line.removesuffix("\r"), keep="\t")
            if coloured:
                line = paint(line, "heading" if number < 2 else _STYLES.get(line[:1]))
            lines.append(f"{line}\n")
        sys.stdout.buffer.write("".join(lines).encode("utf-8", "surrogateescape"))


def _diff_lines(change: FileDiff) -> Iterator[str]:
    # Unlike str.splitlines, this ends a line only where `patch` does.
    before, after = (io.StringIO(text, newline="\n").readlines() for text in (change.before, change.after))
    if before != after:
        yield f"--- {_patch_name(change.before_header)}"
        yield f"+++ {_patch_name(change.after_header)}"
    for line in hunks(before, after):
        yield line.removesuffix("\n")
        if not line.endswith("\n"):
            yield "\\ No newline at end of file"


def _patch_name(name: str) -> str:
    """`patch` ends a name at a space, unless a tab follows it."""
    return f"{printable(name)}\t" if " " in name else printable(name)
