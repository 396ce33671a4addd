"""What a nested template is passed is written as old engines take it.

Before newton, text for a list parameter becomes a list. Before kilo, an empty list or map is refused where the default
would take its place; on an upgrade, it is left out. Liberty alone takes the default for null, so null becomes the empty
value.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, map_children, without
from ..._language.definitions import with_entry
from ..._language.engines import EMPTY_OVERRIDES_DEFAULT, TEXT_FOR_LISTS
from ..._language.parameters import parameter_value
from ..._language.shapes import NULL, STRING, UNKNOWN
from ..engine.rule import DEFINITION, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext
from .empty_value import hides_empty_value

_EMPTY: dict[str, Node] = {"string": "", "number": 0, "boolean": False, "comma_delimited_list": [], "json": {}}
_LEFT_OUT = object()


def rewrite(context: RuleContext, definition: Node) -> Node:
    child, properties = context.resource(definition).child, definition["properties"]
    if child is None or not is_map(properties):
        return definition
    new = map_children(properties, lambda name, value: _argument(context, name, child.parameter(name), value))
    return with_entry(definition, "properties", without(new, *(name for name in new if new[name] is _LEFT_OUT)))


def _argument(context: RuleContext, name: str, schema: Node, value: Node) -> Node:
    target, type_name = context.target, str(schema.get("type"))
    if schema.get("default") and _moves_to_or_from_liberty(target) and context.shape(value).may_be(NULL):
        if value is None and type_name in _EMPTY:
            return _LEFT_OUT if target.source_engine.name == "liberty" else _EMPTY[type_name]
        if target.engine and context.shape(value).may_be(UNKNOWN):
            context.note("warning", f'If "{name}" gets null, liberty takes its default, and others an empty value.')
    if (
        hides_empty_value(schema)
        and target.crosses(EMPTY_OVERRIDES_DEFAULT)
        and context.model.literal(value) in ("", [], {})
    ):
        if target.gains(EMPTY_OVERRIDES_DEFAULT):
            return _LEFT_OUT
        raise Refusal(
            f'{EMPTY_OVERRIDES_DEFAULT.lack}. Remove the default of "{name}" in the nested template, or target kilo.'
        )
    if type_name == "comma_delimited_list" and target.loses(TEXT_FOR_LISTS):
        return _as_list(context, name, schema, value)
    return value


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
        context.note("warning", f'{TEXT_FOR_LISTS.lack}. Make sure that "{name}" gets a list.')
    return value


RULE = Rule(
    "nested-argument",
    (DEFINITION,),
    rewrite,
    applies=lambda target: not TEXT_FOR_LISTS.is_in(min(target.source_engine, target.options.reader)),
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
