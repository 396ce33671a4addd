"""What a conversion has to say about a template."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .._language.calls import Path, path_text
from .._source.document import Document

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


class Report:
    """The findings for one document, each given once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        #: For a translated template: where in the document each part of the HOT came from.
        self.origins: dict[Path, Path] = {}
        self._findings: dict[Finding, None] = {}

    def add(self, severity: Severity, rule: str, path: Path, message: str) -> None:
        path = self._origin(path)
        line = self.document.line_of(path)
        self._findings[Finding(rule, severity, self.document.name, line, path_text(path), message)] = None

    def error(self, rule: str, path: Path, message: str) -> None:
        self.add("error", rule, path, message)

    def warning(self, rule: str, path: Path, message: str) -> None:
        self.add("warning", rule, path, message)

    def info(self, rule: str, path: Path, message: str) -> None:
        self.add("info", rule, path, message)

    @property
    def findings(self) -> list[Finding]:
        return sorted(self._findings, key=lambda finding: finding.line or 0)

    @property
    def refused(self) -> bool:
        return any(finding.severity == "error" for finding in self._findings)

    def _origin(self, path: Path) -> Path:
        if not self.origins:
            return path
        prefixes = (path[:length] for length in range(len(path), 0, -1))
        return next((self.origins[prefix] for prefix in prefixes if prefix in self.origins), ())
