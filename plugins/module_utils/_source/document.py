"""A template or an environment as it was read: its text, its data, and the way from one to the other."""

from __future__ import annotations

import json
import os
from bisect import bisect_right
from functools import cached_property
from typing import Any

from .._errors import SourceError
from .._language.calls import Path
from .comments import comments_by_path
from .lines import LINE_END, Position
from .read.diagnosis import jinja_or
from .read.encoding import Encoding, read_bytes, text_and_encoding
from .read.json_source import json_spans, load_json, looks_like_json
from .read.loader import Loaded, load_yaml
from .read.syntax import MAP, Span, skip_gap, yaml_spans

VAULT_HEADER = "$ANSIBLE_VAULT;"
#: No-break, typographic, zero-width and ideographic spaces, and curly quotes.
_PASTED = tuple("\xa0\u2002\u2003\u2009\u200b\u202f\u3000\u2018\u201c\u201e")


class Document:
    def __init__(self, name: str, text: str, encoding: Encoding, loaded: Loaded, is_json: bool) -> None:
        self.name = name
        #: Without the byte-order mark, and with the file's own line ends.
        self.text = text
        self.is_json = is_json
        self.loaded = loaded
        #: What Heat loads. It is never changed in place.
        self.data: dict[Any, Any] = {} if loaded.data is None else loaded.data
        #: The keys of all maps with one key, which tells without a walk what functions may be called.
        self.single_keys = loaded.single_keys
        #: Each key that its map already had, with its line.
        self.duplicates = [(key, self.line_at(offset)) for key, offset in loaded.duplicates]
        #: Each tag such as `!Ref`, with its line.
        self.short_tags = [(tag, self.line_at(offset)) for tag, offset in sorted(loaded.short_tags, key=_offset)]
        self._encoding = encoding
        self._json_entries: dict[Span, dict[Any, int]] = {}

    def encode(self, text: str) -> bytes:
        """Text in the codec of the original, with its byte-order mark."""
        return self._encoding.encode(text)

    def position_of(self, path: Path) -> Position:
        """Where the deepest part of the path that exists starts: its key, or the item of a list."""
        return self.position_at(self._json_offset(path) if self.is_json else self._yaml_offset(path))

    def position_at(self, offset: int) -> Position:
        line = self.line_at(offset)
        return Position(line, offset - (self._line_ends[line - 2] if line > 1 else 0) + 1)

    def line_of(self, path: Path) -> int:
        return self.position_of(path).line

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_ends, offset) + 1

    def error(self, path: Path, reason: str) -> SourceError:
        line, column = self.position_of(path)
        return SourceError(self.name, line, reason, column)

    def comments(self) -> dict[Path, list[str]]:
        """Every comment, with its `#`, under the path that it describes."""
        if self.is_json or "#" not in self.text:
            return {}
        return comments_by_path(self.text, self.spans)

    def refuse_stray_sections(self) -> None:
        """YAML takes an unusual space or quote for part of a key, so that a pasted line becomes a section."""
        for key in self.data:
            if isinstance(key, str) and key.startswith(_PASTED):
                reason = (
                    f"This key starts with U+{ord(key[0]):04X}, which YAML takes for neither a space nor a quote. "
                    "It may come from a web page or a word processor. Type plain spaces and quotes."
                )
                raise self.error((key,), reason)

    @cached_property
    def spans(self) -> Span:
        return json_spans(self.text) if self.is_json else yaml_spans(self.text)

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.end() for found in LINE_END.finditer(self.text)]

    def _yaml_offset(self, path: Path) -> int:
        node: Any = self.data
        offset = 0
        for step in path:
            if not has_step(node, step):
                break
            node, offset = node[step], self.loaded.offsets[id(node)][step]
        return offset

    def _json_offset(self, path: Path) -> int:
        node: Any = self.data
        span, offset = self.spans, 0
        for step in path:
            if not has_step(node, step):
                break
            if span.kind == MAP and span not in self._json_entries:
                self._json_entries[span] = span.live_entries()
            index = self._json_entries[span][step] if span.kind == MAP else step
            offset = (span.keys or span.values)[index].start
            node, span = node[step], span.values[index]
        return offset


def read_document(path: str | os.PathLike[str], *, may_be_empty: bool = False) -> Document:
    return parse_document(read_bytes(path), os.fspath(path), may_be_empty=may_be_empty)


def parse_document(source: str | bytes, name: str, *, may_be_empty: bool = False) -> Document:
    """Read as Heat does. Heat takes an empty environment for an empty map, as `may_be_empty` does."""
    text, encoding = text_and_encoding(source, name)
    if text.startswith(VAULT_HEADER):
        reason = "The file is encrypted with Ansible Vault. Decrypt it, or pass its text with the file lookup."
        raise SourceError(name, 1, reason)
    loaded, is_json = _load(text, name)
    if loaded.data is None and not may_be_empty:
        reason = "The file is empty, or holds only comments. Check that it is the right one and was saved."
        raise SourceError(name, 1, reason)
    document = Document(name, text, encoding, loaded, is_json)
    if not isinstance(document.data, dict):
        found = "a list" if isinstance(loaded.data, list) else "a single value"
        reason = f"The file holds {found}, but a template or an environment is a map. Check that it is the right file."
        raise SourceError(name, document.line_at(skip_gap(text, 0)), reason)
    return document


def _load(text: str, name: str) -> tuple[Loaded, bool]:
    if not looks_like_json(text):
        return load_yaml(text, name), False
    try:
        return load_json(text, name), True
    except ValueError as error:
        json_error = error
    if isinstance(json_error, json.JSONDecodeError) and text.startswith(("//", "/*"), json_error.pos):
        # YAML may well accept it, as the start of the next key or value.
        reason = "JSON does not allow comments, and in YAML they start with #. Remove this one."
        raise SourceError(name, json_error.lineno, reason, json_error.colno)
    try:
        return load_yaml(text, name), False
    except SourceError as yaml_error:
        if not isinstance(json_error, json.JSONDecodeError):
            raise
        # Whichever parser got further knows better what the author meant to write.
        if json_error.lineno < (yaml_error.line or len(text)):
            raise
        fault = f"{json_error.msg.removesuffix(' at')} at column {json_error.colno}"
        reason = f"This is not valid JSON: {fault}. Check the commas, quotes and brackets."
        raise jinja_or(reason, text, name, [json_error.pos]) from None


def has_step(node: Any, step: Any) -> bool:
    if isinstance(node, list):
        return isinstance(step, int) and 0 <= step < len(node)
    return isinstance(node, dict) and not isinstance(step, (dict, list)) and step in node


def _offset(found: tuple[Any, int]) -> int:
    return found[1]
