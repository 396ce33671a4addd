"""What a nested template is passed is written as old engines take it.

Before newton, text for a list parameter becomes a list. Liberty alone takes the default for null, so null becomes the
empty value. Before kilo, null in a list becomes `''`, and an empty list or map is refused where the default would take
its place; on an upgrade, it is left out. Icehouse takes only a map for a json parameter, so JSON text is decoded, and
it cuts the fraction off a number, so one is refused. For a release, a value that is not known needs `safe_values`,
and so do maps in a list up to train.
"""

from __future__ import annotations

from ..._language.calls import Node, as_data, call_name, is_map, map_children, without
from ..._language.definitions import with_entry
from ..._language.engines import (
    ANY_JSON_ARGUMENT,
    EMPTY_OVERRIDES_DEFAULT,
    FRACTION_ARGUMENTS,
    NULL_ITEMS,
    ORDERED_MAPS,
    TEXT_FOR_LISTS,
    Ability,
)
from ..._language.parameters import empty_value, parameter_value
from ..._language.scope import CallError
from ..._language.shapes import LIST, MAP, NULL, STRING, TEXT, UNKNOWN
from ..analysis.model import Model
from ..engine.risks import may_stay_null, rely_on
from ..engine.rule import DEFINITION, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext
from ..engine.samples import sample
from .empty_value import hides_empty_value

_LEFT_OUT = object()


def rewrite(context: RuleContext, definition: Node) -> Node:
    child, properties = context.resource(definition).child, definition["properties"]
    if child is None or not is_map(properties):
        return definition
    new = map_children(properties, lambda name, value: _argument(context, child, name, value))
    return with_entry(definition, "properties", without(new, *(name for name in new if new[name] is _LEFT_OUT)))


def _argument(context: RuleContext, child: Model, name: str, value: Node) -> Node:
    target, schema = context.target, child.parameter(name)
    type_name = str(schema.get("type"))
    if target.crosses(EMPTY_OVERRIDES_DEFAULT) and _is_replaced_by_default(context, child, name, value):
        if target.gains(EMPTY_OVERRIDES_DEFAULT):
            return _LEFT_OUT
        raise Refusal(
            f'{EMPTY_OVERRIDES_DEFAULT.lack}, and "{name}" gets one. Make it the default in the nested template.'
        )
    if schema.get("default") and _moves_to_or_from_liberty(target) and context.shape(value).may_be(NULL):
        if value is None and empty_value(type_name) is not None:
            return _LEFT_OUT if target.source_engine.name == "liberty" else empty_value(type_name)
        if not target.options.version and may_stay_null(context.model, value):
            problem = f'If "{name}" gets null, liberty takes its default, and other releases an empty value'
            context.require("safe_values", problem, f'"{name}" never gets null')
    if type_name == "comma_delimited_list" and target.crosses(ORDERED_MAPS):
        _check_flattened_maps(context, name, value)
    if type_name == "comma_delimited_list" and target.loses(TEXT_FOR_LISTS):
        return _without_nulls(context, name, _as_list(context, name, schema, value))
    if type_name == "json" and target.loses(ANY_JSON_ARGUMENT):
        return _as_map(context, name, value)
    if type_name == "number" and target.crosses(FRACTION_ARGUMENTS):
        return _as_whole_number(context, name, value)
    return value


def _rely_on(context: RuleContext, change: Ability, what: str) -> None:
    """Most trees pass values that are not known, so where only a version is asked for, a warning would be noise."""
    if not context.target.options.version:
        rely_on(context, change, what)


def _is_replaced_by_default(context: RuleContext, child: Model, name: str, value: Node) -> bool:
    schema, hides = child.parameter(name), hides_empty_value(child, name)
    if schema.get("default") is None:
        return False
    if schema.get("type") == "comma_delimited_list" and isinstance(value, list) and len(value) == 1:
        value = value[0]  # Heat joins the items, so one empty item is an empty value.
    if call_name(value) and context.model.literal(value) is None:
        if hides and not context.shape(value).within(TEXT):
            _rely_on(context, EMPTY_OVERRIDES_DEFAULT, f'"{name}" never gets an empty value')
        return False
    given = context.model.literal(value) if call_name(value) else value
    # A json parameter tells one empty value from another.
    is_other = schema.get("type") == "json" and given not in (None, schema["default"])
    return given in (None, "", [], {}) and (hides or is_other)


def _check_flattened_maps(context: RuleContext, name: str, value: Node) -> None:
    """Heat makes an item of each entry. Fn::MemberListToMap, for which that is meant, takes them in any order."""
    if (shape := context.shape(value)).within(LIST, NULL) and shape.members().may_be(MAP):
        _rely_on(context, ORDERED_MAPS, f'the order of the entries of the maps in "{name}" does not matter')


def _moves_to_or_from_liberty(target: Target) -> bool:
    engines = {engine.name for engine in (target.source_engine, *target.readers)}
    return "liberty" in engines and len(engines) > 1


def _as_list(context: RuleContext, name: str, schema: Node, value: Node) -> Node:
    shape = context.shape(value)
    if isinstance(value, str):
        return parameter_value(schema["type"], value)
    if shape.may_be(STRING) and shape.within(STRING, NULL):
        # Heat joins the items with commas and splits them again, but checks constraints before that.
        return {"str_split": [",", value]} if schema.get("constraints") else [value]
    if shape.may_be(STRING):
        with context.refusing(TEXT_FOR_LISTS.lack, target=TEXT_FOR_LISTS.releases):
            return _as_list(context, name, schema, context.step(value))
    if shape.may_be(UNKNOWN):
        _rely_on(context, TEXT_FOR_LISTS, f'"{name}" gets a list')
    return value


def _without_nulls(context: RuleContext, name: str, value: Node) -> Node:
    if not context.target.loses(NULL_ITEMS):
        return value
    if isinstance(value, list):
        value = map_children(value, lambda _at, item: "" if item is None else item)
    shape = context.shape(value)
    if shape.may_be(LIST) and shape.members().may_be(UNKNOWN):
        _rely_on(context, NULL_ITEMS, f'no item of "{name}" is null')
    return value


def _as_map(context: RuleContext, name: str, value: Node) -> Node:
    shape = context.shape(value)
    if shape.within(MAP, NULL):
        return value
    if shape.may_be(MAP) or (shape.may_be(UNKNOWN) and not isinstance(sample(context, value), list)):
        _rely_on(context, ANY_JSON_ARGUMENT, f'"{name}" gets a map')
        return value
    if isinstance(decoded := _typed("json", context.model.literal(value)), dict):
        return as_data(decoded)
    problem = f'{ANY_JSON_ARGUMENT.lack}, and "{name}" gets something else. Put it in a map, or target juno.'
    if not context.target.options.version:
        raise Refusal(problem)
    context.note("warning", problem)
    return value


def _as_whole_number(context: RuleContext, name: str, value: Node) -> Node:
    if isinstance(number := _typed("number", sample(context, value)), float):
        if context.target.gains(FRACTION_ARGUMENTS) and not call_name(value):
            return int(number)
        raise Refusal(f'{FRACTION_ARGUMENTS.lack}, and "{name}" gets one. Pass a whole number, or make it a string.')
    if call_name(value) and context.model.literal(value) is None:
        _rely_on(context, FRACTION_ARGUMENTS, f'"{name}" gets a whole number')
    return value


def _typed(type_name: str, value: Node) -> Node:
    try:
        return None if value is None else parameter_value(type_name, value)
    except CallError:
        return None


RULE = Rule(
    "nested-argument",
    (DEFINITION,),
    rewrite,
    applies=lambda target: not ORDERED_MAPS.is_in(min(target.source_engine, target.options.reader)),
    key="properties",
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        resources:
          web:
            type: child.yaml
            properties:
              zones: a,b
        """,
        """
        parameters:
          zones: {type: comma_delimited_list}
        """,
    ),
)
