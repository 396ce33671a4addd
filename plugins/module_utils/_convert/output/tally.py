"""The counts that close a report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from ..._findings import Finding


def tally(names: Iterable[str]) -> dict[str, int]:
    """The commonest first."""
    return dict(sorted(Counter(names).items(), key=lambda entry: (-entry[1], entry[0])))


def files_by_blocking_rule(findings: Iterable[Finding]) -> dict[str, int]:
    blocked = {(finding.file, finding.rule) for finding in findings if finding.severity == "error"}
    return tally(rule for _file, rule in blocked)
