"""The check `metadata`: Nova holds each declared key with the value that Heat would send."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..._language.nova import encode_metadata
from ..._stack.value import Value
from ..client.service import Json
from .check import Check, Subject
from .comparison import compare_maps, same
from .servers import Server


def check_metadata(server: Server, declared: Value) -> list[Check]:
    def compare(subject: Subject, live: Json) -> list[Check]:
        return subject.if_outlined(declared, partial(_compare, subject, live))

    return server.check("metadata", compare)


def _compare(subject: Subject, live: Json, declared: Value) -> Iterator[Check]:
    held, entries = live["metadata"], declared.entries or {}
    if not entries:
        found = subject.judge(True, {}, {}, f"none declared; the server is {live['status']}")
        yield replace(found, extra=sorted(held))
    expected = {key: value.map(partial(_encode, held=held.get(key))) for key, value in entries.items()}
    yield from compare_maps(subject, expected, held)


def _encode(value: Any, held: str | None) -> str:
    (text,) = encode_metadata({"": value}).values()
    if held and isinstance(value, (dict, list)):
        # Heat writes the keys of a map in whatever order it has them.
        try:
            return held if same(json.loads(held), value) else text
        except ValueError:
            pass
    return text
