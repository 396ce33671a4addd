"""Finding and parsing the files of a stack, each once."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from .._errors import SourceError
from .._language.calls import section
from .._language.versions import NEWEST, Version, version_of
from .._source.document import Document, parse_document
from .._source.environment import checked_environment
from .._source.includes import is_url, locate, without_login
from .._source.read.encoding import read_bytes

Json = dict[str, Any]
Result = TypeVar("Result")


class Template:
    def __init__(
        self,
        data: Json,
        files: TemplateSet,
        location: str = "",
        document: Document | None = None,
        version: Version | None = None,
    ) -> None:
        """`version` is for a fragment or a translation, which has no version line."""
        self.data, self.version = data, version or version_of(data) or NEWEST
        #: Where the files that it names are found, and where it lies among them.
        self.files, self.location = files, location
        #: The text that it was read from, for positions. Heat gives a stack's own template back as data.
        self.document = document

    @cached_property
    def parameters(self) -> dict[str, Json]:
        return parameter_schemas(self.data)

    def section(self, name: str) -> Json:
        """A section by its name in HOT, in either language."""
        return section(self.data, self.version.key(name))

    def locate(self, name: str) -> str:
        return self.files.locate(name, self.location)


def parameter_schemas(template: Json) -> dict[str, Json]:
    """The parameters, with "type" and "default" under those names in either language."""
    declared = section(template, "parameters") or section(template, "Parameters")
    return {
        name: {"type": schema.get("Type"), "default": schema.get("Default"), **schema}
        for name, schema in declared.items()
        if isinstance(schema, dict)
    }


class TemplateSet:
    """Files by location, which is a path or a URL. Every method raises SourceError for a file that it cannot read."""

    def __init__(
        self, memory: Mapping[str, bytes] | None = None, *, may_download: bool = False, remembers: int = 0
    ) -> None:
        """Entries in `memory` stand in for the files at those locations.

        `remembers` is for a pass over a huge folder on disk: only that many of the latest results are kept.
        """
        self._may_download, self._remembers = may_download, remembers
        self._results: dict[tuple[str, str], Any] = {
            ("content", absolute_location(location)): content for location, content in (memory or {}).items()
        }

    def replacing(self, contents: Mapping[str, bytes]) -> TemplateSet:
        """A set with these contents at their locations, that shares all else that was read."""
        other, gone = TemplateSet(contents, may_download=self._may_download), set(map(absolute_location, contents))
        # A Template points to the set that it is in.
        other._results |= {
            key: each for key, each in self._results.items() if key[0] != "template" and key[1] not in gone
        }
        return other

    def locate(self, name: str, beside: str = "") -> str:
        """The location of what the file `beside` calls `name`."""
        return location_of(name, beside)

    def content(self, location: str) -> bytes:
        return self._once("content", location, self._read)

    def text(self, location: str) -> str:
        """What `get_file` gives."""
        try:
            return self.content(location).decode("utf-8")
        except UnicodeDecodeError:
            reason = "Heat's get_file carries only UTF-8 text. Encode the file, with base64 for example."
            raise SourceError(location, None, reason) from None

    def document(self, location: str) -> Document:
        return self._once("document", location, lambda name: parse_document(self.content(name), name))

    def environment(self, location: str) -> Document:
        def read(name: str) -> Document:
            return checked_environment(parse_document(self.content(name), name, may_be_empty=True))

        return self._once("environment", location, read)

    def template(self, location: str) -> Template:
        return self._once("template", location, self._template)

    def _template(self, location: str) -> Template:
        document = self.document(location)
        return Template(document.data, self, location, document)

    def _read(self, location: str) -> bytes:
        if not is_url(location):
            return read_bytes(location)
        if not self._may_download:
            raise SourceError(without_login(location), None, "It is never fetched. Download it, and name the copy.")
        from .._source.read.download import download

        return download(location)

    def _once(self, kind: str, location: str, read: Callable[[str], Result]) -> Result:
        if (key := (kind, self._identity(location))) not in self._results:
            try:
                self._results[key] = read(location)
            except SourceError as error:
                # A new one has no traceback, which would keep all that was read alive.
                self._results[key] = type(error)(*error.args)
        found: Result | SourceError = self._results[key]
        if 0 < self._remembers < len(self._results):
            del self._results[next(iter(self._results))]
        if isinstance(found, SourceError):
            raise type(found)(*found.args)
        return found

    def _identity(self, location: str) -> str:
        return absolute_location(location)


class StoredTemplates(TemplateSet):
    """The files of a stack as Heat holds them: by name alone, whichever template names them."""

    def __init__(self, files: Mapping[str, str], parsed: Mapping[str, Json] | None = None) -> None:
        """`parsed` holds the data of those texts that were written from data."""
        super().__init__()
        self._files, self._parsed = files, parsed or {}

    def _template(self, location: str) -> Template:
        data = self._parsed.get(self._files.get(location, ""))
        return super()._template(location) if data is None else Template(data, self, location)

    def locate(self, name: str, beside: str = "") -> str:
        return name

    def _read(self, location: str) -> bytes:
        if location not in self._files:
            raise SourceError(location, None, "The stack has no such file.")
        return self._files[location].encode(errors="surrogatepass")

    def _identity(self, location: str) -> str:
        return location


def absolute_location(location: str) -> str:
    """The absolute path or the URL, so that each file has one location."""
    return location if is_url(location) else os.path.abspath(location)


def location_of(name: str, beside: str = "") -> str:
    """The path or URL of what the file `beside` calls `name`, as Heat's client finds it."""
    if not (is_url(beside) or name.startswith("file:")):
        return name if is_url(name) else locate(name, beside)
    from urllib.parse import unquote, urljoin, urlsplit

    if not is_url(beside):
        return unquote(urlsplit(name).path)
    location = urljoin(beside, name)
    if not location.startswith(("http://", "https://")):
        raise SourceError(name, None, "A template from a URL may not read local files. Download it first.")
    return location
