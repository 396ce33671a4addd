"""Parameters: the value that Heat makes of an input, and the inputs that it accepts."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from typing import Any

from .budget import cpu_budget
from .calls import Node
from .scope import CallError

PSEUDO_PARAMETERS = ("OS::stack_id", "OS::stack_name", "OS::project_id")
AWS_PSEUDO_PARAMETERS = ("AWS::StackId", "AWS::StackName", "AWS::Region")
PARAMETER_TYPES = ("string", "number", "comma_delimited_list", "json", "boolean")
#: A constraints entry enforces one rule: the first of these that it has.
CONSTRAINT_RULES = ("modulo", "range", "length", "allowed_values", "allowed_pattern", "custom_constraint")

Reader = Callable[[Node], Node]

#: A pattern cannot backtrack for long on a text this short, so the match needs no timer.
_ALWAYS_QUICK = 10
_TRUE = ("1", "t", "true", "on", "y", "yes")
_FALSE = ("0", "f", "false", "off", "n", "no")


def number(raw: Node) -> int | float:
    if isinstance(raw, (int, float)):
        return raw
    try:
        return int(raw)
    except ValueError:
        return float(raw)


def _boolean(raw: Node) -> bool:
    word = str(raw).strip().lower()
    if word not in _TRUE + _FALSE:
        raise ValueError(word)
    return word in _TRUE


def _list(raw: Node) -> list[str]:
    if isinstance(raw, list):
        return [str(item) for item in raw]
    return raw.split(",") if raw != "" else []


def _json(raw: Node) -> Node:
    return raw if raw == "" else json.loads(raw if isinstance(raw, str) else json.dumps(raw))


_READERS: dict[str, Reader] = {
    "string": str,
    "number": number,
    "boolean": _boolean,
    "commadelimitedlist": _list,
    "json": _json,
}


def _list_property(value: Node) -> list[str]:
    """A list reaches a nested stack as one text, so an item with a comma becomes two."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = [f".member.{index}.{key}={field}" for index, item in enumerate(value) for key, field in item.items()]
    return _list(",".join("" if item is None else item for item in value) if isinstance(value, list) else value)


def _taking(reader: Reader, *kinds: type) -> Reader:
    def read(value: Node) -> Node:
        if not isinstance(value, kinds):
            raise TypeError(kinds)
        return reader(value)

    return read


_PROPERTY_READERS: dict[str, Reader] = {
    "string": _taking(str, str, int),
    "number": number,
    "boolean": lambda value: {"true": True, "false": False}[str(value).lower()],
    "commadelimitedlist": _list_property,
    "json": _taking(_json, dict, list, str),
}


_EMPTY: dict[str, Node] = {"string": "", "number": 0, "boolean": False, "commadelimitedlist": [], "json": {}}


def empty_value(type_name: Node) -> Node:
    """The value of a nested template's parameter if the property is null. None for a type that Heat lacks."""
    return _EMPTY.get(str(type_name).lower().replace("_", ""))


def parameter_value(type_name: Node, raw: Node) -> Node:
    """The value of a parameter of this HOT or CloudFormation type."""
    return _read(_READERS, type_name, raw)


def passed_value(type_name: Node, value: Node) -> Node:
    """The value of a nested template's parameter, given that of the property. Null raises CallError."""
    return _read(_PROPERTY_READERS, type_name, value)


def _read(readers: Mapping[str, Reader], type_name: Node, raw: Node) -> Node:
    try:
        return readers[type_name.lower().replace("_", "")](raw)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise CallError(f"the value is not a valid {type_name}") from None


def is_hidden(schema: Mapping[str, Any]) -> bool:
    # HOT takes any text as true, CloudFormation only the word.
    return bool(schema.get("hidden")) or str(schema.get("NoEcho")).lower() == "true"


def enforced_rule(entry: Node, *, modulo: bool) -> str | None:
    """The one rule of a constraints entry that counts, in a version with or without `modulo`."""
    rules = CONSTRAINT_RULES if modulo else CONSTRAINT_RULES[1:]
    return next((rule for rule in rules if rule in entry), None) if isinstance(entry, dict) else None


def constraints(schema: Mapping[str, Any], *, modulo: bool) -> Iterator[tuple[str, Node]]:
    """The name and the arguments of each rule that a HOT parameter enforces."""
    entries = schema.get("constraints")
    for entry in entries if isinstance(entries, list) else ():
        if rule := enforced_rule(entry, modulo=modulo):
            yield rule, entry[rule]


def satisfies(value: Node, type_name: str, rule: str, args: Node) -> bool:
    """Whether a typed value passes one rule. Only the cloud can judge a custom constraint, so that passes."""
    try:
        if rule in ("range", "length"):
            size = len(value) if rule == "length" else value
            low, high = (size if args.get(end) is None else number(args[end]) for end in ("min", "max"))
            return bool(low <= size <= high)
        if rule == "modulo":
            return bool(value % number(args["step"]) == number(args["offset"]))
        if rule == "allowed_values" and isinstance(value, list):
            return all(item in args for item in value)
        if rule == "allowed_values":
            is_listed = type_name == "string" and isinstance(args, list) and isinstance(value, str) and value in args
            return is_listed or value in [parameter_value(type_name, allowed) for allowed in args]
        if rule == "allowed_pattern":
            with cpu_budget("the pattern", (args, value)) if len(value) > _ALWAYS_QUICK else nullcontext():
                match = re.match(args, value)
            return match is not None and match.end() == len(value)
    except (ArithmeticError, AttributeError, CallError, KeyError, TypeError, ValueError, re.error):
        return False
    return True
