"""Text from pieces, in the oldest function that can make it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from itertools import groupby

from ...._language.calls import Node as Value
from ...._language.calls import call_name


def as_text(scalar: Value) -> str:
    """A constant as TOSCA spells it."""
    return "" if scalar is None else scalar if isinstance(scalar, str) else json.dumps(scalar)


def concatenated(pieces: Iterable[Value], is_text: Callable[[Value], bool]) -> Value:
    """`is_text` tells whether a call gives text. Heat joins nothing else, but it prints numbers in a replacement."""
    merged: list[Value] = []
    for is_call, run in groupby(pieces, key=lambda piece: bool(call_name(piece))):
        if is_call:
            merged += run
        elif constant := "".join(map(as_text, run)):
            merged.append(constant)
    calls = [piece for piece in merged if call_name(piece)]
    if not calls:
        return "".join(merged)
    if all(map(is_text, calls)):
        return {"list_join": ["", merged]} if len(merged) > 1 else merged[0]

    constants = "".join(piece for piece in merged if isinstance(piece, str))
    opening = "${"
    while opening in constants:
        opening += "{"
    template = ""
    params: dict[str, Value] = {}
    for piece in merged:
        if isinstance(piece, str):
            template += piece
        else:
            placeholder = f"{opening}{len(params) + 1}}}"
            params[placeholder] = piece
            template += placeholder
    return {"str_replace": {"template": template, "params": params}}
