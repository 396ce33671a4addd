"""TOSCA's sizes, such as `10 GB`."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import TypeGuard

from ...._language.calls import Node as Value
from ..reading.parts import Part, ToscaRefusal

_BYTES = {"b": 1} | {
    f"{prefix}{infix}b": base**power
    for power, prefix in enumerate("kmgt", start=1)
    for infix, base in (("", 1000), ("i", 1024))
}


def amount(size: Value, unit: str, part: Part) -> Fraction:
    """How many of a unit such as GiB a size is."""
    found = re.fullmatch(r"\s*(\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})\s*([A-Za-z]+)\s*", str(size))
    if not found or found[2].lower() not in _BYTES:
        raise ToscaRefusal("tosca-invalid", part, 'This needs a size with a unit, such as "10 GB".')
    return Fraction(found[1]) * _BYTES[found[2].lower()] / _BYTES[unit.lower()]


def is_integer(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)
