"""Findings as text for people."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TextIO

from .._errors import SourceError
from .._findings import Finding
from .._printable import printable
from .._source.includes import is_stream
from .._source.lines import LINE_END
from .._source.read.encoding import decode, read_bytes
from .terminal import is_terminal, say

#: What a run over a folder shows without --all.
MOST_FINDINGS = 40
_MOST_RULES = 8
#: How much of a long line is shown on each side of the caret.
_REACH = 50


def finding_line(finding: Finding) -> str:
    """In the form that editors know from compilers."""
    place = f"{finding.file}:{finding.line}" if finding.line else finding.file
    return ": ".join(filter(None, (place, finding.severity, finding.path, f"{finding.message} [{finding.rule}]")))


def show_findings(
    findings: Sequence[Finding],
    stream: TextIO,
    *,
    brief: bool = False,
    read: Callable[[str], bytes] | None = read_bytes,
) -> None:
    """A brief list has the most severe findings, and counts the others. `read` gives the source lines to show."""
    shown = list(findings)
    if brief and len(findings) > MOST_FINDINGS:
        chosen = set(
            sorted(findings, key=lambda each: ("error", "warning", "info").index(each.severity))[:MOST_FINDINGS]
        )
        shown = [finding for finding in findings if finding in chosen]
    lines = cache(lambda file: _lines_of(file, read) if read else [])
    for finding in shown:
        say(finding_line(finding), finding.severity, stream)
        if is_terminal(stream) and finding.line and finding.column and finding.line <= len(lines(finding.file)):
            for text in _excerpt(lines(finding.file)[finding.line - 1], finding.line, finding.column):
                say(text, None, stream)
    if len(shown) < len(findings):
        say(f"{len(findings) - len(shown):,} more findings are not shown. Use --all or --json for them.", None, stream)
        for severity in ("error", "warning"):
            if counts := Counter(each.rule for each in findings if each.severity == severity):
                listed = ", ".join(f"{rule} {count:,}" for rule, count in counts.most_common(_MOST_RULES))
                say(
                    f"{severity.title()}s by rule: {listed}{', ...' if len(counts) > _MOST_RULES else '.'}",
                    None,
                    stream,
                )


def _lines_of(file: str, read: Callable[[str], bytes]) -> list[str]:
    if is_stream(os.path.abspath(file)):
        return []
    try:
        return LINE_END.split(decode(read(file), file))
    except SourceError:
        return []


def _excerpt(text: str, line: int, column: int) -> Iterator[str]:
    start = max(0, column - 1 - _REACH)
    before, rest = (printable(part.replace("\t", " ")) for part in (text[start : column - 1], text[column - 1 :]))
    before = f"...{before}" if start else before
    yield f"{line:>6} | {before}{rest if len(rest) <= _REACH else rest[:_REACH] + '...'}"
    yield f"{'':>6} | {' ' * len(before)}^"
