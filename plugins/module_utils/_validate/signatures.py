"""The form of each function's arguments, and the kinds of value that an expression can have."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from .._language import engines
from .._language.calls import Node
from .._language.functions.references import FACADE_KEYS
from .._language.functions.url import TEXT_PARTS
from .._language.releases import Release
from .._language.shapes import BOOLEAN, EMPTY, LIST, MAP, NULL, NUMBER, TEXT, UNKNOWN, Shape
from .._language.versions import LIBERTY, NEWTON, PIKE, WALLABY, Version
from .._stack.result_shapes import parameter_shape, result_shape
from .._stack.value import Value
from .outline import Outline

Kinds = frozenset[str]


class Form(NamedTuple):
    #: As in a `Shape`.
    kinds: Kinds
    words: str
    #: Heat takes it apart as it parses the template, so no function may stand for it.
    written: bool = False
    #: For a list: its first items, how many of those may be left out, and all further items.
    parts: tuple[Form, ...] = ()
    optional: int = 0
    each: Form | None = None
    #: For a map: the values of particular keys and of all others, or that it has no others.
    keys: Mapping[str, Form] = {}
    required: tuple[str, ...] = ()
    values: Form | None = None
    closed: bool = False
    choices: tuple[str, ...] = ()


def _form(kinds: str, words: str, **details: Any) -> Form:
    return Form(frozenset(kinds.split()), words, **details)


def _written(*parts: Form, **details: Any) -> Form:
    return _form("list", "a list", written=True, parts=parts, **details)


_ANY = _form("text empty number boolean list map null", "a value")
_TEXT = _form("text empty", "text")
_NAME = _form("text", "a name")
_INDEX = _form("text number boolean", "a number")
_TEXT_OR_NULL = _form("text empty null", "text")
_MAP_OR_NULL = _form("map null", "a map")
_LIST_OR_NULL = _form("list null", "a list")
_SCALAR = _form("text empty number boolean null", "text or a number")
_JOIN = ("[DELIMITER, [TEXT, ...]]", _written(_TEXT, _LIST_OR_NULL._replace(each=_TEXT_OR_NULL)))
_LISTS = ("[LIST, ...]", _form("list", "a list", each=_LIST_OR_NULL))
_CONDITIONS = ("[CONDITION, CONDITION, ...]", _written(_ANY, _ANY, each=_ANY))
_URL_PARTS = {
    **dict.fromkeys(TEXT_PARTS, _TEXT),
    "port": _INDEX,
    "query": _form("map", "a map"),
}
_CHANGES = _MAP_OR_NULL._replace(keys={"keys": _MAP_OR_NULL, "values": _MAP_OR_NULL}, closed=True)
_WRITTEN_MAP = _form("map", "a map", written=True)

#: How to write each function, and its form, in every version that has it.
_SIGNATURES: dict[str, tuple[str, Form]] = {
    "get_param": ("NAME or [NAME, KEY, ...]", _form("text list", "a name or a list", parts=(_NAME,), each=_ANY)),
    "get_resource": ("NAME", _NAME),
    "get_file": ("PATH", _NAME._replace(words="a path")),
    "resource_facade": ("metadata", _NAME._replace(written=True, choices=tuple(FACADE_KEYS.values()))),
    "digest": (
        "[ALGORITHM, TEXT]",
        _form("list", "a list", parts=(_NAME._replace(words="the name of an algorithm"), _TEXT)),
    ),
    "str_split": (
        "[DELIMITER, TEXT] or [DELIMITER, TEXT, INDEX]",
        _form("list", "a list", parts=(_form("text null", "text"), _TEXT_OR_NULL, _INDEX), optional=1, each=_ANY),
    ),
    "map_merge": ("[MAP, ...]", _form("list empty", "a list", each=_MAP_OR_NULL)),
    "map_replace": ("[MAP, {keys: MAP, values: MAP}]", _form("list", "a list", parts=(_MAP_OR_NULL, _CHANGES))),
    "yaql": (
        "{expression: TEXT, data: VALUE}",
        _WRITTEN_MAP._replace(keys={"expression": _TEXT, "data": _ANY}, required=("expression",), closed=True),
    ),
    "filter": ("[UNWANTED, LIST]", _written(*[_form("list empty null", "a list")] * 2)),
    "make_url": ("{scheme: TEXT, host: TEXT, port: NUMBER, ...}", _WRITTEN_MAP._replace(keys=_URL_PARTS, closed=True)),
    "list_concat": _LISTS,
    "list_concat_unique": _LISTS,
    "contains": ("[VALUE, LIST]", _written(_ANY, _form("list text empty", "a list"))),
    "not": ("CONDITION", _form("text boolean map", "a condition")),
    **dict.fromkeys(("equals", "Fn::Equals"), ("[VALUE, VALUE]", _written(_ANY, _ANY))),
    **dict.fromkeys(("and", "or", "Fn::And", "Fn::Or"), _CONDITIONS),
    "Ref": ("NAME", _NAME),
    "Fn::Not": ("[CONDITION]", _written(_ANY)),
    "Fn::If": ("[CONDITION, IF_TRUE, IF_FALSE]", _written(_ANY, _ANY, _ANY)),
    "Fn::GetAtt": ("[RESOURCE, ATTRIBUTE]", _written(_NAME, _NAME)),
    "Fn::FindInMap": ("[MAPPING, KEY, KEY]", _written(_NAME, _SCALAR, _SCALAR)),
    "Fn::Join": _JOIN,
    "Fn::Split": ("[DELIMITER, TEXT]", _written(_NAME._replace(words="text", written=True), _TEXT)),
    "Fn::Replace": ("[MAP, TEXT]", _written(_form("map", "a map", values=_SCALAR), _TEXT)),
    "Fn::Base64": ("TEXT", _TEXT),
    "Fn::Select": ("[INDEX, LIST] or [KEY, MAP]", _written(_ANY, _form("list map text empty null", "a list or a map"))),
    "Fn::MemberListToMap": ("[KEY, KEY, LIST]", _written(_TEXT, _TEXT, _form("list map empty", "a list", each=_TEXT))),
    "Fn::ResourceFacade": ("Metadata", _NAME._replace(written=True, choices=tuple(FACADE_KEYS))),
}


@cache
def signature(name: str, version: Version, release: Release) -> tuple[str, Form] | None:
    date = version.date
    if name == "get_attr":
        attribute = _NAME if date < LIBERTY else _form("text null", "a name")
        return "[RESOURCE, ATTRIBUTE, ...]", _written(_NAME, attribute, optional=int(date >= LIBERTY), each=_SCALAR)
    if name == "if":
        return _SIGNATURES["Fn::If"][0], _written(_ANY, _ANY, _ANY, optional=int(date >= WALLABY))
    if name == "list_join":
        items = _form("list empty null", "a list", each=_form("text empty null list map", "text"))
        return _JOIN if date < LIBERTY else (_JOIN[0], _written(_TEXT, items, each=items))
    if name.startswith("str_replace"):
        params = _form(
            "map",
            "a map",
            written=not engines.COMPUTED_PARAMS.is_in(release),
            values=_SCALAR if date < LIBERTY else None,
        )
        keys = {"template": _TEXT, "params": params}
        return "{template: TEXT, params: MAP}", _WRITTEN_MAP._replace(keys=keys, required=tuple(keys))
    if name == "repeat":
        kinds = f"list {'map' * (date >= NEWTON)} {'null' * engines.LOOPS_TAKE_NULL.is_in(release)}"
        items = _form(kinds, "a list", each=_TEXT._replace(words="text (put a number in quotes)"))
        keys = {"for_each": _form("map", "a map", values=items), "template": _ANY}
        switch = {"permutations": _form("boolean", "true or false", written=True)} if date >= PIKE else {}
        return "{for_each: {NAME: LIST}, template: VALUE}", _WRITTEN_MAP._replace(keys=keys | switch, required=(*keys,))
    return _SIGNATURES.get(name)


_DATA_SHAPES = {str: TEXT, int: NUMBER, float: NUMBER, bool: BOOLEAN, list: LIST, type(None): NULL}
_ANY_ARGUMENTS = Value.unknown("the arguments")


def kinds_of(outline: Outline, node: Node, function: str | None) -> Kinds | None:
    """For data, or for a call to `function`. None where it can be anything."""
    if function is None:
        return (EMPTY if node == "" else _DATA_SHAPES.get(type(node), MAP)).kinds
    name = node[function]
    if function not in ("get_param", "Ref") or not isinstance(name, str):
        return _result_kinds(function)
    schema = outline.parameters.get(name)
    if not isinstance(schema, dict):
        return None
    kinds = _usual_kinds(parameter_shape(schema.get(outline.key("type"))))
    return kinds | EMPTY.kinds if kinds and schema.get(outline.key("default")) == "" else kinds


@cache
def _result_kinds(function: str) -> Kinds | None:
    return _usual_kinds(result_shape(function, _ANY_ARGUMENTS))


def _usual_kinds(shape: Shape) -> Kinds | None:
    """An empty text passes for an empty list in some places, so it counts only where it is written."""
    return None if shape.may_be(UNKNOWN) else shape.kinds - EMPTY.kinds
