"""Conditions, which have functions of their own."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..._language.calls import Node, Path, as_data, call_name, calls_in, data_map
from ..._language.evaluator import stored_key
from ..._language.functions.conditions import OMITTED
from ..._language.parameters import number
from .arguments import function_name, has_its_arguments
from .mappings import find_in_map
from .references import ref
from .selections import select
from .source import REFUSED, CfnSource
from .texts import join, sub
from .values import VARIABLE, aws_text, constant, is_collection, parameter_type

_OPERATORS = ("Fn::Equals", "Fn::Not", "Fn::And", "Fn::Or", "Condition")
#: AWS allows these in a condition, where HOT has nothing for them but yaql.
_QUERIES = {
    "Fn::Join": "$.data[1].join($.data[0])",
    "Fn::Split": "$.data[1].split($.data[0])",
    "Fn::Select": "$.data[1][int($.data[0])]",
}


def translate_conditions(source: CfnSource, definitions: dict[Any, Any]) -> dict[str, Any]:
    conditions = {}
    for name, definition in definitions.items():
        path = ("Conditions", name)
        translated = condition(source, definition, path)
        # A definition cannot be the bare name of another condition.
        conditions[stored_key(name)] = {"and": [translated, True]} if isinstance(translated, str) else translated
    if not _has_circle(conditions):
        return conditions
    for name in definitions:
        if _is_circular(conditions, stored_key(name)):
            source.refuse("malformed", ("Conditions", name), "This condition rests on itself. Break the circle.")
            conditions[stored_key(name)] = True
    return conditions


def condition(source: CfnSource, node: Node, path: Path) -> Node:
    """One that is refused counts as true, so that no version rule asks for its value."""
    translated = _condition(source, node, path)
    return True if translated == REFUSED else translated


def _condition(source: CfnSource, node: Node, path: Path) -> Node:
    if isinstance(node, str) and node not in source.condition_names:
        return source.refuse("undefined", path, f'"{node}" is no condition. Declare it, or correct the name.')
    if isinstance(node, (bool, str)):
        return node
    operator = call_name(node, _OPERATORS)
    if operator is None:
        if function_name(node):
            return _operand(source, node, path)
        return source.refuse("malformed", path, "A condition is a name, true, false or a function such as Fn::Equals.")
    args, inner = node[operator], (*path, operator)
    if operator == "Condition":
        return condition(source, args, inner)
    count = len(args) if isinstance(args, list) else 0
    if operator == "Fn::Equals" and count == 2:
        return _equals(source, [_operand(source, arg, (*inner, index)) for index, arg in enumerate(args)], path)
    if operator == "Fn::Not" and count == 1:
        return {"not": condition(source, args[0], (*inner, 0))}
    if operator in ("Fn::And", "Fn::Or") and count >= 2:
        members = [condition(source, arg, (*inner, index)) for index, arg in enumerate(args)]
        return {"and" if operator == "Fn::And" else "or": members}
    needed = {"Fn::Equals": "two values", "Fn::Not": "one condition"}.get(operator, "two or more conditions")
    return source.refuse("malformed", path, f"{operator} takes a list of {needed}.")


def _operand(source: CfnSource, node: Node, path: Path) -> Node:
    if isinstance(node, list):
        return [_operand(source, item, (*path, index)) for index, item in enumerate(node)]
    if not isinstance(node, dict):
        return node
    if call_name(node, _OPERATORS):
        if source.aws_dialect or "Condition" in node:
            return source.refuse("malformed", path, "Only texts are compared. Use this condition itself, or Fn::Not.")
        return condition(source, node, path)
    entries = {key: _operand(source, child, (*path, key)) for key, child in node.items()}
    name = function_name(node)
    if name is None:
        return data_map(entries)
    value = _call(source, name, entries[name], path)
    if value is not OMITTED and _fits_a_condition(value):
        return value
    if value is not OMITTED and (fixed := constant(value)) is not VARIABLE:
        return as_data(fixed)
    if name in _QUERIES and call_name(value) == name and _fits_a_condition(value[name]):
        return {"yaql": {"expression": _QUERIES[name], "data": value[name]}}
    what = f"a Ref to {node[name]}" if name == "Ref" else f"this {name}"
    message = f"Heat cannot work out {what} in a condition. Pass the value as a parameter of the type String."
    return source.refuse("condition-function", path, message)


def _call(source: CfnSource, name: str, args: Node, path: Path) -> Node:
    if name == "Ref":
        return ref(source, args, path)
    if name == "Fn::FindInMap":
        return find_in_map(source, args, path, in_condition=True)
    if not has_its_arguments(source, name, args, path):
        return dict(REFUSED)
    if name == "Fn::Select":
        return select(source, args, path, in_condition=True)
    if name == "Fn::Sub":
        return sub(source, args, path)
    if name == "Fn::Join":
        return join(source, args, path)
    return {name: args} if name == "Fn::Split" else OMITTED


def _fits_a_condition(node: Node) -> bool:
    return all(function in ("get_param", "yaql") for _path, function, _args in calls_in(node))


def _equals(source: CfnSource, operands: list[Node], path: Path) -> Node:
    """AWS compares the text of two values. Heat compares the values, so a literal takes the other side's type."""
    if REFUSED in operands:
        return dict(REFUSED)
    if not source.aws_dialect:
        return {"equals": operands}
    if any(is_collection(operand, source.parameters) for operand in operands):
        return source.refuse("malformed", path, "Fn::Equals compares texts, not lists or maps. Join it first.")
    first, second = operands
    if call_name(first) and call_name(second):
        if len(_textness(source, first) | _textness(source, second)) > 1:
            message = "AWS compares these as text, but in Heat not all their values are text. Make them strings."
            return source.refuse("condition-function", path, message)
        return {"equals": operands}
    if call_name(first):
        tests = [{"equals": [first, value]} for value in _spellings(source, first, second)]
    elif call_name(second):
        tests = [{"equals": [value, second]} for value in _spellings(source, second, first)]
    else:
        tests = [{"equals": [aws_text(first), aws_text(second)]}]
    return tests[0] if len(tests) == 1 else {"or": tests}


def _textness(source: CfnSource, call: Node) -> set[bool]:
    """For the values that the call can have, whether they are text."""
    values = source.candidates(call)
    if values is None:
        return {parameter_type(call, source.parameters) not in ("number", "boolean")}
    return {isinstance(value, str) for value in values}


def _spellings(source: CfnSource, call: Node, literal: Node) -> list[Node]:
    """The values of the call that AWS would read as the same text as the literal."""
    text = aws_text(literal)
    type_name = parameter_type(call, source.parameters)
    if type_name == "number" and isinstance(text, str):
        try:
            return [number(text)]
        except ValueError:
            return [text]
    values = (True, False) if type_name == "boolean" else source.candidates(call)
    return list({repr(value): value for value in values or () if aws_text(value) == text}.values()) or [text]


def _names_in(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif operator := call_name(node, ("not", "and", "or")):
        for member in [node[operator]] if operator == "not" else node[operator]:
            yield from _names_in(member)


def _has_circle(conditions: dict[str, Any]) -> bool:
    """One pass over them all, where `_is_circular` takes one for each."""
    try:
        TopologicalSorter({name: _names_in(node) for name, node in conditions.items()}).prepare()
    except CycleError:
        return True
    return False


def _is_circular(conditions: dict[str, Any], start: str) -> bool:
    seen, pending = set(), list(_names_in(conditions[start]))
    while pending:
        if (name := pending.pop()) not in seen:
            seen.add(name)
            pending += _names_in(conditions.get(name))
    return start in seen
