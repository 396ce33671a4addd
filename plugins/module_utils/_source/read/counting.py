"""Counting the nodes of a large text without building them, so that a refusal takes little time and memory."""

from __future__ import annotations

import io
import time
from contextlib import suppress

from ..._limits import MAX_NODES
from . import libyaml
from .flattening import flatten

_EVENTS_AROUND_THE_ROOT = 4
#: Several times what libyaml needs for the densest text that is not deeply nested.
_SECONDS_PER_BYTE = 4e-7


def yaml_has_too_many_nodes(text: str) -> bool:
    """Raises PyYAML's error for broken text. False may also mean that counting took too long; the loader counts too."""
    if not _could_have_too_many(text):
        return False
    with suppress(TimeoutError):
        if flattened := flatten(without_escaped_quotes(text), MAX_NODES):
            with suppress(libyaml.pyyaml().YAMLError):
                return _nodes(flattened.text) - flattened.added_events > MAX_NODES
        return _nodes(text) > MAX_NODES
    return False


def json_has_too_many_nodes(text: str) -> bool:
    if not _could_have_too_many(text):
        return False
    outside_strings = without_escaped_quotes(text).split('"')[::2]
    bare = "0".join(outside_strings).translate(dict.fromkeys(b" \t\r\n"))
    collections, empty = bare.count("[") + bare.count("{"), bare.count("[]") + bare.count("{}")
    return 1 + bare.count(",") + bare.count(":") + 2 * collections - empty > MAX_NODES


def without_escaped_quotes(json_text: str) -> str:
    """Text of the same length in which every quote starts or ends a string."""
    return json_text.replace("\\\\", "\\_").replace('\\"', "\\_")


def _nodes(text: str) -> int:
    events: int = libyaml.parser(_PacedStream(text)).raw_parse()
    return events - _EVENTS_AROUND_THE_ROOT


def _could_have_too_many(text: str) -> bool:
    # Every node but the root comes with one of these, and none brings more than four nodes.
    return 4 * len(text) > MAX_NODES and 4 * sum(map(text.count, ",:-?[{")) > MAX_NODES


class _PacedStream:
    """Gives up when its reader falls behind, as libyaml does inside thousands of brackets that were not flattened."""

    def __init__(self, text: str) -> None:
        self._stream = io.BytesIO(text.encode())
        self._deadline = time.thread_time() + 0.1

    def read(self, size: int) -> bytes:
        if time.thread_time() > self._deadline + self._stream.tell() * _SECONDS_PER_BYTE:
            raise TimeoutError
        return self._stream.read(min(size, 4096))
