"""A default is written as the value that Heat makes of it today, for engines that do not convert it.

Before newton a string parameter's default stays a number or a boolean, and before liberty so do the items of a list.
Icehouse also cuts off fractions, takes only a map or text for json, and tells a number from its text in
`allowed_values`. Liberty alone rejects a nested template whose list or boolean default is text. On an upgrade,
a null item becomes `''`, as joins printed it, since later engines make the text `None` of it. Up to train, a list, a
map or a long fraction as a string's default is quoted too, and a pattern gets `(?u)` if the default is not ASCII.
"""

from __future__ import annotations

import json
import re
from contextlib import suppress

from ..._language.calls import Node, map_children
from ..._language.definitions import with_entry
from ..._language.engines import (
    ANY_JSON_DEFAULT,
    ANY_TEXT,
    EMPTY_TEXT_IS_LIST,
    FRACTION_DEFAULTS,
    TEXT_DEFAULTS,
    TEXT_ITEMS,
    TYPED_ALLOWED_VALUES,
)
from ..._language.functions.text import fraction_text
from ..._language.parameters import parameter_value
from ..._language.scope import CallError
from ..engine.rule import PARAMETER, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, schema: Node) -> Node:
    if schema.get("default") is not None:
        schema = with_entry(schema, "default", _default(context.target, schema.get("type"), schema["default"]))
    entries = schema.get("constraints")
    if context.target.loses(ANY_TEXT) and isinstance(entries, list) and not str(schema.get("default")).isascii():
        entries = map_children(entries, lambda _at, entry: _matching_any_letter(entry))
        schema = with_entry(schema, "constraints", entries)
    if context.target.loses(TYPED_ALLOWED_VALUES) and isinstance(entries, list):
        schema = with_entry(
            schema,
            "constraints",
            map_children(entries, lambda _at, entry: allowing_each_spelling(schema.get("type"), entry)),
        )
    return schema


def _default(target: Target, type_name: Node, value: Node) -> Node:
    if type_name == "string" and not isinstance(value, str):
        return _as_text(target, value)
    if type_name == "comma_delimited_list" and isinstance(value, list) and target.loses(TEXT_ITEMS):
        return map_children(value, lambda _at, item: str(item))
    if type_name == "comma_delimited_list" and isinstance(value, list) and None in value and target.gains(TEXT_ITEMS):
        return map_children(value, lambda _at, item: "" if item is None else item)
    if type_name == "comma_delimited_list" and value == "" and target.loses(EMPTY_TEXT_IS_LIST):
        return []
    if type_name in ("comma_delimited_list", "boolean") and _checks_defaults_as_properties(target):
        with suppress(CallError):
            return value if isinstance(value, (list, bool)) else parameter_value(type_name, value)
    if type_name == "number" and isinstance(value, float) and target.crosses(FRACTION_DEFAULTS):
        return str(value) if target.loses(FRACTION_DEFAULTS) else int(value)
    if type_name == "json" and value and not isinstance(value, (dict, str)) and target.loses(ANY_JSON_DEFAULT):
        return json.dumps(value)
    return value


def _as_text(target: Target, value: Node) -> Node:
    """Python 2 prints a long fraction, and the texts in a list or a map, in its own way."""
    source, is_fraction = target.source_engine, isinstance(value, float)
    if not TEXT_DEFAULTS.is_in(source):
        return value
    if is_fraction:
        text = fraction_text(value, source)
        differs = any(fraction_text(value, reader) != text for reader in target.readers)
    else:
        text = str(value)
        differs = isinstance(value, (dict, list)) and "'" in text and target.crosses(ANY_TEXT)
    if differs and not is_fraction and target.gains(ANY_TEXT):
        raise Refusal(f"{source.name.title()} prints this default as Python 2 does, as in [u'a']. Put it in quotes.")
    return text if differs or target.loses(TEXT_DEFAULTS) else value


def _matching_any_letter(entry: Node) -> Node:
    """Python 2 takes a class such as \\w for ASCII only, unless the pattern asks for more."""
    pattern = entry.get("allowed_pattern") if isinstance(entry, dict) else None
    if (
        not isinstance(pattern, str)
        or pattern.startswith(("(?u)", "(?a)"))
        or not re.search(r"\\[bdsw]", pattern, re.I)
    ):
        return entry
    return with_entry(entry, "allowed_pattern", f"(?u){pattern}")


def _checks_defaults_as_properties(target: Target) -> bool:
    return target.engine is not None and target.engine.name == "liberty" and target.source_engine != target.engine


def allowing_each_spelling(type_name: Node, entry: Node) -> Node:
    """A value may come as text from the command line, or as a number from an environment."""
    allowed = entry.get("allowed_values") if isinstance(entry, dict) else None
    if not isinstance(allowed, list) or type_name not in ("string", "number"):
        return entry
    if type_name == "string":
        return with_entry(entry, "allowed_values", map_children(allowed, lambda _at, value: str(value)))
    missing = [text for value in allowed for text in _spellings(value) if text not in allowed]
    return {**entry, "allowed_values": [*allowed, *dict.fromkeys(missing)]} if missing else entry


def _spellings(value: Node) -> list[Node]:
    try:
        number = parameter_value("number", value)
        return [number, str(number), str(float(number))]
    except (CallError, OverflowError):
        return []


def concerns(schema: Node) -> bool:
    default, type_name = schema.get("default"), schema.get("type")
    is_plain = (type_name, type(default)) in (("string", str), ("json", dict), ("boolean", bool), ("number", int))
    return "constraints" in schema or not (default is None or is_plain)


RULE = Rule(
    "default-spelling",
    (PARAMETER,),
    rewrite,
    applies=lambda target: (
        target.crosses(TEXT_DEFAULTS, FRACTION_DEFAULTS, ANY_TEXT) or target.engine_lacks(TEXT_DEFAULTS.since)
    ),
    concerns=concerns,
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        parameters:
          port: {type: string, default: 8080}
        outputs:
          result:
            value: {list_join: [':', [host, {get_param: port}]]}
        """,
    ),
)
