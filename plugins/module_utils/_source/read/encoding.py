"""From a file to text, and back to the same kind of bytes."""

from __future__ import annotations

import json
import os
from typing import NamedTuple

from ..._errors import SourceError
from ..._limits import MAX_BYTES
from ..lines import line_at
from .archives import is_archive
from .limits import TOO_LARGE

BYTE_ORDER_MARK = "\ufeff"


class Encoding(NamedTuple):
    codec: str = "utf-8"
    #: The byte-order mark that the file starts with, if any.
    mark: str = ""

    def encode(self, text: str) -> bytes:
        return (self.mark + text).encode(self.codec)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            # Asking for the whole limit at once would allocate it for every small file.
            expected = min(os.fstat(file.fileno()).st_size, MAX_BYTES) + 1
            raw = file.read(expected)
            if len(raw) == expected:
                raw += file.read(MAX_BYTES + 1 - expected)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SourceError(name, None, f"Cannot read the file: {cause}. Check its path and its permissions.") from None
    if len(raw) > MAX_BYTES:
        raise SourceError(name, None, TOO_LARGE)
    return raw


def decode(raw: bytes, name: str) -> str:
    return text_and_encoding(raw, name)[0]


def text_and_encoding(source: str | bytes, name: str) -> tuple[str, Encoding]:
    """The text without its byte-order mark, and what it takes to write it the same way again."""
    raw = source.encode("utf-8", "surrogatepass") if isinstance(source, str) else source
    if len(raw) > MAX_BYTES:
        raise SourceError(name, None, TOO_LARGE)
    if is_archive(raw):
        reason = "This is a zip archive, and not text. Give a CSAR as a file whose name ends in .csar or .zip."
        raise SourceError(name, None, reason)
    codec = "utf-8" if isinstance(source, str) else json.detect_encoding(raw).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        # These two would write in the byte order of this machine, not that of the file.
        codec += "-le" if raw[0] == 0xFF else "-be"
    try:
        marked = raw.decode(codec)
    except UnicodeDecodeError as error:
        before = raw[: error.start].decode(codec)
        reason = (
            f"The byte 0x{raw[error.start]:02X} is not valid {codec.upper()}. The file may be in a legacy code page "
            "such as Windows-1252, or not be text. Save it as UTF-8."
        )
        raise SourceError(name, line_at(before, len(before)), reason) from None
    text = marked.lstrip(BYTE_ORDER_MARK)
    return text, Encoding(codec, marked[: len(marked) - len(text)])
