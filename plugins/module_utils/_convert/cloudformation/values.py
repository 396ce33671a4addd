"""What can be told about a HOT expression before it is evaluated."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Any

from ..._language import nova
from ..._language.calls import Node, call_name, is_map, section
from ..._language.evaluator import Evaluator, may_vanish
from ..._language.parameters import PSEUDO_PARAMETERS
from ..._language.scope import CallError, Scope, Unknown
from ..._language.versions import ANY_HOT
from .branches import leaves

#: Stands for a value that only a running stack knows.
VARIABLE = object()
Parameters = Mapping[Any, Any]

_GIVE_TEXT = {"Fn::Join", "Fn::Replace", "Fn::Base64", "get_resource", "get_file", "list_join", "str_replace"}


def constant(node: Node) -> Node:
    """The value of an expression that rests on nothing outside itself, or else VARIABLE."""
    if not isinstance(node, (dict, list)):
        return node
    try:
        return Evaluator({}, ANY_HOT, Scope()).value(node)
    except (CallError, Unknown):
        return VARIABLE


def constant_text(node: Node) -> str | None:
    """What a property of type string makes of an expression, if that is the same every time."""
    value = constant(node)
    return None if value is VARIABLE else nova.property_text(value)


def tag_key(tag: Node) -> str | None:
    return constant_text(tag["Key"]) if is_map(tag) and "Key" in tag else None


def named_by(node: Node, function: str) -> str | None:
    """The name in `{function: name}`."""
    return node[function] if call_name(node) == function and isinstance(node[function], str) else None


def parameter_schema(node: Node, parameters: Parameters) -> dict[Any, Any]:
    """The declaration of the parameter that the node reads as a whole, or an empty map."""
    name = named_by(node, "get_param")
    if name is None:
        return {}
    return {"type": "string"} if name in PSEUDO_PARAMETERS else section(parameters, name)


def parameter_type(node: Node, parameters: Parameters) -> Node:
    return parameter_schema(node, parameters).get("type")


def is_text(node: Node, parameters: Parameters) -> bool:
    """Whether the value is always there, and always a string."""
    return not may_vanish(node) and all(
        isinstance(leaf, str) or call_name(leaf) in _GIVE_TEXT or parameter_type(leaf, parameters) == "string"
        for leaf in leaves(node)
    )


def is_collection(node: Node, parameters: Parameters) -> bool:
    return isinstance(node, list) or is_map(node) or parameter_type(node, parameters) == "comma_delimited_list"


def printed(node: Node) -> Node:
    """A call that gives a scalar as text, and null as an empty string."""
    return {"Fn::Replace": [{"VALUE": node}, "VALUE"]}


def aws_text(value: Node) -> Node:
    """A literal as AWS reads it, for which every scalar is a string. Anything else stays."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, (int, float)) else value


def aws_scalar(value: Node) -> Node:
    """As `aws_text`, for the scalars only that Heat would print in another way or reject as text."""
    return aws_text(value) if isinstance(value, (bool, float)) else value


def trimmed_list(text: str) -> str:
    """A list as AWS reads it, without the spaces around its items."""
    return ",".join(item.strip() for item in text.split(","))


def unused_name(wanted: str, *taken: Container[str]) -> str:
    name, number = wanted, 1
    while any(name in names for names in taken):
        number += 1
        name = f"{wanted}_{number}"
    return name
