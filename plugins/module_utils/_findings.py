"""What a conversion has to say about a template."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ._errors import SourceError
from ._language.calls import Path, path_text
from ._source.document import Document

Severity = Literal["error", "warning", "info"]


class Finding(NamedTuple):
    rule: str
    #: An error refuses the file.
    severity: Severity
    file: str
    line: int | None
    path: str
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (place, self.path, f"{self.message} [{self.rule}]")))

    @classmethod
    def unreadable(cls, error: SourceError) -> Finding:
        return cls("unreadable", "error", error.file, error.line, "", error.reason)


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


class Report:
    """The findings for one document, each given once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        #: For a translated template: where in the document each part of the HOT came from.
        self.origins: dict[Path, Path] = {}
        self._findings: dict[Finding, None] = {}

    def add(self, severity: Severity, rule: str, path: Path, message: str) -> None:
        self._findings[Finding(rule, severity, self.document.name, *self.place(path), message)] = None

    def place(self, path: Path) -> tuple[int, str]:
        """The line and the path as the source has them."""
        path = self._origin(path)
        return self.document.line_of(path), path_text(path)

    def at_line(self, severity: Severity, rule: str, line: int, message: str) -> None:
        self._findings[Finding(rule, severity, self.document.name, line, "", message)] = None

    def warn_of_duplicates(self) -> None:
        for key, line in self.document.duplicates:
            self.at_line("warning", "duplicate-key", line, f'"{key}" is given twice. As in Heat, the last one counts.')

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
