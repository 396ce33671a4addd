"""What can be said of a value that is not known: the kinds that it may have, and those of its members."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .calls import Node


class Shape(NamedTuple):
    #: Any of null, empty (''), text (not empty), number, boolean, list, map, and unknown for "anything else".
    kinds: frozenset[str]
    #: The shape of a list's items or a map's values, if there can be any.
    member: Shape | None = None
    #: For a map, the shapes under particular keys.
    fields: dict[str, Shape] | None = None

    def within(self, *others: Shape) -> bool:
        return not self.kinds.difference(*(other.kinds for other in others))

    def may_be(self, other: Shape) -> bool:
        return not self.kinds.isdisjoint(other.kinds)

    def may_hold(self, other: Shape) -> bool:
        """Whether the value, or a member at any depth, may be of this shape."""
        return self.may_be(other) or (self.member is not None and self.member.may_hold(other))

    def at(self, key: Node) -> Shape:
        """The shape of the member under this key, where there is one."""
        if self.fields and isinstance(key, str) and key in self.fields:
            return self.fields[key]
        # An index into a text gives a character.
        return union([self.member, UNKNOWN if self.may_be(UNKNOWN) else None, TEXT if self.may_be(TEXT) else None])

    def members(self) -> Shape:
        return union([self.member, UNKNOWN if self.may_be(UNKNOWN) else None])

    def excluding(self, other: Shape) -> Shape:
        return self._replace(kinds=self.kinds - other.kinds)


def union(shapes: Iterable[Shape | None]) -> Shape:
    found = [shape for shape in shapes if shape and shape.kinds]
    if len(found) < 2:
        return found[0] if found else NOTHING
    members = [shape.member for shape in found if shape.member]
    maps = [shape for shape in found if shape.may_be(MAP)]
    return Shape(
        frozenset().union(*(shape.kinds for shape in found)),
        union(members) if members else None,
        maps[0].fields if len(maps) == 1 and not any(shape.may_be(UNKNOWN) for shape in found) else None,
    )


def _kinds(names: str) -> Shape:
    return Shape(frozenset(names.split()))


NOTHING, UNKNOWN, NULL, EMPTY, TEXT, NUMBER, BOOLEAN, LIST, MAP = map(
    _kinds, ("", "unknown", "null", "empty", "text", "number", "boolean", "list", "map")
)
STRING = _kinds("text empty")
SCALAR = _kinds("text empty null number boolean")
STRUCTURE = _kinds("list map")


def list_of(item: Shape) -> Shape:
    return Shape(LIST.kinds, item)


def map_of(value: Shape, /, **fields: Shape) -> Shape:
    return Shape(MAP.kinds, union([value, *fields.values()]), fields or None)


def shape_of(value: Node) -> Shape:
    """The shape of plain data."""
    if isinstance(value, list):
        return list_of(union(map(shape_of, value)))
    if isinstance(value, dict):
        return map_of(NOTHING, **{str(key): shape_of(child) for key, child in value.items()})
    if isinstance(value, str):
        return TEXT if value else EMPTY
    return NULL if value is None else BOOLEAN if isinstance(value, bool) else NUMBER
