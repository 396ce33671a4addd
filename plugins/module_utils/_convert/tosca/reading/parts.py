"""A value of a TOSCA file that knows where it stands, and what is said about one."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ...._findings import Report, Severity
from ...._language.calls import Path
from ...._source.document import Document


class File(NamedTuple):
    document: Document
    #: The entry file's import that led here. Empty for the entry file itself.
    via: Path = ()


class Part(NamedTuple):
    """The value None stands for a part that is absent."""

    value: Any
    path: Path = ()
    #: None for the definitions that come with the parser.
    file: File | None = None

    @property
    def is_map(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def entry_path(self) -> Path:
        """The place in the entry file that stands for this part."""
        return (self.file.via or self.path) if self.file else ()

    def get(self, key: Any) -> Part:
        return Part(self._expect(dict, "a map").get(key), (*self.path, key), self.file)

    def entries(self) -> dict[str, Part]:
        entries = {}
        for key in self._expect(dict, "a map"):
            if key is None or isinstance(key, bool):
                raise ToscaRefusal(
                    "tosca-invalid", self.get(key), "YAML reads this name as true, false or null. Quote it."
                )
            entries[str(key)] = self.get(key)
        return entries

    def items(self) -> list[Part]:
        values = self._expect(list, "a list")
        return [Part(value, (*self.path, index), self.file) for index, value in enumerate(values)]

    def named_items(self) -> list[tuple[str, Part]]:
        """TOSCA's ordered maps are lists of maps with one key each."""
        return [entry for item in self.items() for entry in item.entries().items()]

    def text(self) -> str:
        """Empty if the part is absent."""
        return str(self.value if type(self.value) in (int, float) else self._expect(str, "text"))

    def allow_only(self, keys: Container[str]) -> None:
        for key, part in self.entries().items():
            if key not in keys and part.value is not None:
                message = f'"{key}" has no meaning in a Heat stack. Check its spelling, or remove it.'
                raise ToscaRefusal("tosca-unmapped", part, message)

    def _expect(self, kind: type, name: str) -> Any:
        if self.value is None:
            return kind()
        if not isinstance(self.value, kind):
            raise ToscaRefusal("tosca-invalid", self, f"This must be {name}. Check its indentation and its dashes.")
        return self.value


class ToscaRefusal(Exception):
    def __init__(self, rule: str, part: Part, message: str) -> None:
        super().__init__(message)
        self.rule, self.part, self.message = rule, part, message


class Notes:
    """Places findings in the entry file. One about an imported file stands at the import, and names its own line."""

    def __init__(self, report: Report, archive: str | None) -> None:
        self._report, self._archive = report, archive
        self.refused = False

    def error(self, rule: str, part: Part, message: str) -> None:
        self.refused = True
        self._add("error", rule, part, message)

    def warning(self, rule: str, part: Part, message: str) -> None:
        self._add("warning", rule, part, message)

    def info(self, rule: str, part: Part, message: str) -> None:
        self._add("info", rule, part, message)

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Report a refusal and carry on after the block, so that one run finds every blocker."""
        try:
            yield
        except ToscaRefusal as refusal:
            self.error(refusal.rule, refusal.part, refusal.message)

    def _add(self, severity: Severity, rule: str, part: Part, message: str) -> None:
        if part.file and part.file.via:
            document = part.file.document
            message = f"In {document.name}:{document.line_of(part.path)}: {message}"
        if self._archive:
            # The scratch folder is gone by the time anyone reads this.
            message = message.replace(f"{self._archive}/", "")
        self._report.add(severity, rule, part.entry_path, message)
