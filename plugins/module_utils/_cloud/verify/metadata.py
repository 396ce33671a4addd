"""The check `metadata`: Nova holds each declared key with the value that Heat would send."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..._language.nova import encode_metadata
from ..client.service import Json
from .check import Check, Subject
from .comparison import compare_maps, same
from .marks import Marked, transform
from .servers import Server


def check_metadata(server: Server, declared: Marked) -> list[Check]:
    def compare(subject: Subject, live: Json) -> list[Check]:
        return subject.if_known(declared, partial(_compare, subject, live))

    return server.check("metadata", compare)


def _compare(subject: Subject, live: Json, declared: dict[str, Marked]) -> Iterator[Check]:
    held = live["metadata"]
    if not declared:
        found = subject.judge(True, {}, {}, f"none declared; the server is {live['status']}")
        yield replace(found, extra=sorted(held))
    expected = {key: transform(value, partial(_encode, held=held.get(key))) for key, value in declared.items()}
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
