"""Reading a TOSCA file's imports, as every other file is read."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import NamedTuple

from ...._errors import SourceError
from ...._source.document import Document, parse_document, read_document
from ...._source.includes import is_url
from ...._source.read.download import download
from ...._spelling import option
from .files import locate
from .parts import File, Notes, Part, ToscaRefusal

MAX_IMPORTS = 1000


class Imported(NamedTuple):
    root: Part
    #: The `namespace_prefix` of the import, if any.
    prefix: str = ""


class Importer:
    def __init__(self, entry: Document, notes: Notes, *, url_imports: bool) -> None:
        self._entry, self._notes, self._url_imports = entry, notes, url_imports
        self._roots = {os.path.realpath(entry.name): Part(entry.data, (), File(entry))}

    def read(self) -> list[Imported]:
        """Every file, each after those that it imports. The entry file comes last."""
        (root,) = self._roots.values()
        return [*self._imports_of(root), Imported(root)]

    def _imports_of(self, root: Part) -> Iterator[Imported]:
        for reference in _references(root.get("imports")):
            with self._notes.going_on():
                location = locate(reference, self._entry.name)
                key = location if is_url(location) else os.path.realpath(location)
                if key not in self._roots:
                    self._roots[key] = self._read(location, reference)
                    yield from self._imports_of(self._roots[key])
                yield Imported(self._roots[key], reference.get("namespace_prefix").text() if reference.is_map else "")

    def _read(self, location: str, reference: Part) -> Part:
        if len(self._roots) > MAX_IMPORTS:
            raise ToscaRefusal(
                "tosca-limit", reference, f"This is past the limit of {MAX_IMPORTS:,} imports. Merge some."
            )
        try:
            document = self._download(location, reference) if is_url(location) else read_document(location)
        except SourceError as error:
            raise ToscaRefusal("tosca-import", reference, str(error)) from None
        root = Part(document.data, (), File(document, reference.entry_path))
        for key, line in document.duplicates:
            message = f'In {location}:{line}: "{key}" is given twice, and the last one counts.'
            self._notes.warning("duplicate-key", reference, message)
        return root

    def _download(self, url: str, reference: Part) -> Document:
        if not self._url_imports:
            message = (
                "Imports from URLs are off. Keep a copy beside the template, "
                f"or allow them with {option('url_imports', True)}."
            )
            raise ToscaRefusal("tosca-url-import", reference, message)
        return parse_document(download(url), url)


def _references(imports: Part) -> Iterator[Part]:
    for item in imports.items():
        if item.is_map and not isinstance(item.value.get("file"), str):
            # TOSCA 1.0 gives each import a name.
            yield from item.entries().values()
        else:
            yield item
