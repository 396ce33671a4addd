"""The value that Heat makes of a property, and the kinds of data that it takes for one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from .. import shapes
from ..calls import Node
from ..engines import NUMBERS_AS_TEXT
from ..parameters import number
from ..releases import Release
from ..scope import CallError
from .schema import Kind, PropertySchema

#: What Heat makes of null, for a property of each kind that has no default.
EMPTY_VALUES: dict[str, Node] = {"string": "", "integer": 0, "number": 0, "boolean": False, "list": [], "map": {}}


def accepted_shape(schema: PropertySchema, release: Release) -> shapes.Shape:
    """Data of any other kind is rejected, whatever its value."""
    return _accepted_shape(schema.kind, schema.converts, NUMBERS_AS_TEXT.is_in(release))


@cache
def _accepted_shape(kind: Kind, converts: bool, numbers_are_text: bool) -> shapes.Shape:
    numeric = [shapes.TEXT, shapes.NUMBER, shapes.BOOLEAN]
    accepted: dict[str, Sequence[shapes.Shape | None]] = {
        "string": [shapes.STRING, *(numeric if numbers_are_text else [])],
        "boolean": [shapes.TEXT, shapes.BOOLEAN],
        "list": [shapes.LIST, shapes.STRING if converts else None],
        "map": [shapes.MAP, *([shapes.STRING, shapes.LIST] if converts else [])],
        "any": [shapes.SCALAR, shapes.STRUCTURE],
    }
    return shapes.union([*accepted.get(kind, numeric), shapes.NULL])


def typed_value(schema: PropertySchema, raw: Node, release: Release) -> Node:
    """Raises CallError if Heat rejects the value. Members and constraints are not looked at."""
    if raw is None:
        return schema.default or EMPTY_VALUES.get(schema.kind)
    try:
        if schema.kind == "string" and (
            isinstance(raw, str) or (isinstance(raw, int) and NUMBERS_AS_TEXT.is_in(release))
        ):
            return str(raw)
        if schema.kind in ("integer", "number"):
            return int(raw) if schema.kind == "integer" else number(raw)
        if schema.kind == "boolean":
            return {"true": True, "false": False}[str(raw).lower()]
        if schema.kind == "list" and schema.converts and isinstance(raw, str):
            return raw.split(",") if raw else []
        if schema.kind != "string" and shapes.shape_of(raw).within(accepted_shape(schema, release)):
            return raw
    except (KeyError, OverflowError, TypeError, ValueError):
        pass
    raise CallError(f"the value is not a valid {schema.kind}")
