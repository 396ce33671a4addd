"""The shape of a parameter, and of what a function gives where its arguments are not all known."""

from __future__ import annotations

from collections.abc import Callable, Sized
from typing import Protocol

from .._language.calls import STR_REPLACE_FORMS, Node
from .._language.shapes import BOOLEAN, EMPTY, NULL, NUMBER, STRING, TEXT, UNKNOWN, Shape, list_of, map_of, union

_PARAMETERS = {"string": STRING, "number": NUMBER, "boolean": BOOLEAN, "commadelimitedlist": list_of(STRING)}
_ANY_MAP = map_of(UNKNOWN)
_FIXED = {
    **dict.fromkeys(("list_join", "Fn::Join", "Fn::Replace", "Fn::Base64", "get_file", "make_url"), STRING),
    **dict.fromkeys(STR_REPLACE_FORMS, STRING),
    "digest": TEXT,
    "contains": BOOLEAN,
    "Fn::Split": list_of(STRING),
    "Fn::GetAZs": list_of(TEXT),
    "Fn::MemberListToMap": map_of(STRING),
    "map_replace": _ANY_MAP,
}


class Arguments(Protocol):
    """Those of a call, or a part of them: a `Value`, or an expression that is being rewritten."""

    @property
    def shape(self) -> Shape: ...

    @property
    def data(self) -> Node: ...

    @property
    def items(self) -> Sized | None: ...

    def at(self, key: Node, /) -> Arguments: ...


def parameter_shape(type_name: Node) -> Shape:
    """For a type of HOT or CloudFormation."""
    return _PARAMETERS.get(str(type_name).lower().replace("_", ""), UNKNOWN)


def result_shape(function: str | None, arguments: Arguments) -> Shape:
    """With no function, the arguments are a list or a map as it is written."""
    if function is None:
        return arguments.shape
    if function in _FROM_ARGUMENTS:
        return _FROM_ARGUMENTS[function](arguments)
    return _FIXED.get(function, UNKNOWN)


def _either(args: Arguments) -> Shape:
    return union([args.at(1).shape, args.at(2).shape])


def _select(args: Arguments) -> Shape:
    collection = args.at(1).shape
    # Text is read as JSON, which can hold anything.
    return union([EMPTY, UNKNOWN if collection.may_be(TEXT) else collection.at(args.at(0).data)])


def _split(args: Arguments) -> Shape:
    if args.items is None:
        return UNKNOWN
    return union(
        [STRING if len(args.items) > 2 else list_of(STRING), None if args.at(1).shape.within(STRING) else NULL]
    )


def _repeat(args: Arguments) -> Shape:
    item = args.at("template").shape
    # Replacing can empty a text, and can change the keys of a map.
    return list_of(union([item, EMPTY]) if item.within(TEXT) else _ANY_MAP if item.within(_ANY_MAP) else item)


def _concatenation(args: Arguments) -> Shape:
    return list_of(args.shape.members().members())


_FROM_ARGUMENTS: dict[str, Callable[[Arguments], Shape]] = {
    "if": _either,
    "Fn::If": _either,
    "Fn::Select": _select,
    "str_split": _split,
    "repeat": _repeat,
    "filter": lambda args: args.at(1).shape,
    "map_merge": lambda args: map_of(args.shape.members().members()),
    "list_concat": _concatenation,
    "list_concat_unique": _concatenation,
}
