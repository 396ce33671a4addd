"""The one family of exceptions whose text is meant for users."""

from __future__ import annotations

_EXTRAS = {"openstacksdk": "cloud", "tosca-parser": "tosca", "yaql": "yaql"}


class AnnealError(Exception):
    """A failure that says its cause and the next step; shown without a traceback."""


class UsageError(AnnealError):
    """Options that are wrong in themselves, whatever the files hold."""


class SourceError(AnnealError):
    """A file that cannot be read as a template or an environment."""

    def __init__(self, file: str, line: int | None, reason: str, column: int | None = None) -> None:
        super().__init__(file, line, reason, column)
        self.file, self.line, self.reason, self.column = file, line, reason, column

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}" if self.line else f"{self.file}: {self.reason}"


class MissingLibraryError(AnnealError):
    """A library that the job needs is not installed."""

    def __init__(self, library: str) -> None:
        super().__init__(library)
        self.library = library

    def __str__(self) -> str:
        extra = f", or anneal-heat with its extra [{_EXTRAS[self.library]}]" if self.library in _EXTRAS else ""
        return f"This needs the Python library {self.library}. Install it: pip install {self.library}{extra}"
