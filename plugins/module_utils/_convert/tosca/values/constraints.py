"""The constraints of an input as those of a parameter."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ...._language.calls import Node as Value
from ..reading.parts import Part

_LENGTHS = {"length": ("min", "max"), "min_length": ("min",), "max_length": ("max",)}
_BOUNDS = {"greater_or_equal": "min", "greater_than": "min", "less_or_equal": "max", "less_than": "max"}


def hot_constraint(
    operator: str, argument: Part, hot_type: str, convert: Callable[[Part], Value], *, whole: bool
) -> dict[str, Any] | None:
    """None if Heat cannot check this on such a parameter. `convert` gives a value in the parameter's terms."""
    if operator in ("equal", "valid_values") and hot_type in ("string", "number", "boolean"):
        values = [argument] if operator == "equal" else argument.items()
        return {"allowed_values": [rounded(convert(value)) for value in values]}
    if operator == "pattern" and hot_type == "string":
        return {"allowed_pattern": argument.text()}
    if operator in _LENGTHS and hot_type in ("string", "comma_delimited_list", "json"):
        return {"length": dict.fromkeys(_LENGTHS[operator], argument.value)}
    if operator == "in_range" and hot_type == "number":
        ends = zip(("min", "max"), argument.items(), strict=False)
        bounds = {side: rounded(convert(end)) for side, end in ends if end.value != "UNBOUNDED"}
        return {"range": bounds} if bounds else None
    if operator in _BOUNDS and hot_type == "number":
        side, bound = _BOUNDS[operator], convert(argument)
        inside = _next_inside(bound, side, whole=whole) if operator.endswith("_than") else rounded(bound)
        return {"range": {side: inside}}
    return None


def rounded(value: Value) -> Value:
    """Only sizes are fractions, and they round up."""
    return math.ceil(value) if isinstance(value, Fraction) else value


def _next_inside(bound: float | Fraction, side: str, *, whole: bool) -> float:
    """Heat's ranges include their ends."""
    if not whole:
        return math.nextafter(bound, math.inf if side == "min" else -math.inf)
    if side == "min":
        return math.floor(bound) + 1
    return int(bound) - 1 if bound == int(bound) else math.floor(rounded(bound))
