"""Reading files by path or by URL."""

from __future__ import annotations

from urllib.parse import unquote, urljoin, urlsplit

from ..._errors import SourceError
from ..._source.document import Document, parse_document, read_bytes
from ..._source.environment import checked_environment
from ..._source.includes import is_url, locate
from ..._source.read.download import download


def location_of(target: str, beside: str = "") -> str:
    """The path or URL of what the file `beside` calls `target`."""
    if is_url(beside):
        location = urljoin(beside, target)
        if not location.startswith(("http://", "https://")):
            raise SourceError(target, None, "A template from a URL may not read local files. Download it first.")
        return location
    if target.startswith("file:"):
        return unquote(urlsplit(target).path)
    return target if is_url(target) else locate(target, beside)


class Reader:
    """Reads each file once. Entries in `memory` stand in for the files at those locations."""

    def __init__(self) -> None:
        self.memory: dict[str, bytes] = {}
        self._read: dict[str, bytes] = {}

    def bytes(self, location: str) -> bytes:
        if location in self.memory:
            return self.memory[location]
        if location not in self._read:
            self._read[location] = download(location) if is_url(location) else read_bytes(location)
        return self._read[location]

    def template(self, location: str) -> Document:
        return parse_document(self.bytes(location), location)

    def environment(self, location: str) -> Document:
        return checked_environment(parse_document(self.bytes(location), location, may_be_empty=True))
