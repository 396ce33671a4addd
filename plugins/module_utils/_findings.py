"""What a check or a conversion has to say about a template."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ._errors import SourceError
from ._language.calls import Path, path_text
from ._source.document import Document
from ._source.lines import Position

Severity = Literal["error", "warning", "info"]
_MOST_SHOWN = 20


class Finding(NamedTuple):
    #: A name in `_rule_names`.
    rule: str
    #: An error refuses the file.
    severity: Severity
    file: str
    line: int | None
    path: str
    message: str
    column: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (place, self.path, f"{self.message} [{self.rule}]")))

    @classmethod
    def unreadable(cls, error: SourceError) -> Finding:
        return cls("unreadable", "error", error.file, error.line, "", error.reason, error.column)


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def messages(findings: Iterable[Finding], severity: Severity) -> list[str]:
    """The first findings of this severity as lines, and the number of the others."""
    lines = [str(each) for each in findings if each.severity == severity]
    if len(lines) <= _MOST_SHOWN:
        return lines
    return [*lines[:_MOST_SHOWN], f"There are {len(lines) - _MOST_SHOWN} more; the result holds them all as findings."]


class Report:
    """The findings for one document, each given once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        #: For a translated template: where in the document each part of the HOT came from.
        self.origins: dict[Path, Path] = {}
        self._findings: dict[Finding, None] = {}

    def add(self, severity: Severity, rule: str, path: Path, message: str) -> None:
        position, where = self.place(path)
        self.at(severity, rule, position, message, where)

    def place(self, path: Path) -> tuple[Position, str]:
        """The position and the path as the source has them."""
        path = self._origin(path)
        return self.document.position_of(path), path_text(path)

    def at(self, severity: Severity, rule: str, position: Position, message: str, where: str = "") -> None:
        finding = Finding(rule, severity, self.document.name, position.line, where, message, position.column)
        self._findings[finding] = None

    def warn_of_duplicates(self) -> None:
        for key, offset in self.document.loaded.duplicates:
            message = f'"{key}" is given twice. As in Heat, the last one counts.'
            self.at("warning", "duplicate-key", self.document.position_at(offset), message)

    def error(self, rule: str, path: Path, message: str) -> None:
        self.add("error", rule, path, message)

    def warning(self, rule: str, path: Path, message: str) -> None:
        self.add("warning", rule, path, message)

    def info(self, rule: str, path: Path, message: str) -> None:
        self.add("info", rule, path, message)

    def copy(self) -> Report:
        report = Report(self.document)
        report.origins, report._findings = self.origins, dict(self._findings)
        return report

    @property
    def findings(self) -> list[Finding]:
        return sorted(self._findings, key=lambda finding: finding.line or 0)

    @property
    def refused(self) -> bool:
        return has_error(self._findings)

    def _origin(self, path: Path) -> Path:
        if not self.origins:
            return path
        prefixes = (path[:length] for length in range(len(path), 0, -1))
        return next((self.origins[prefix] for prefix in prefixes if prefix in self.origins), ())
