"""A property that grew into a list moves there with `replace_deprecated`, and back for a release that lacks the list.

These are `l3_agent_id` of a router and `sequence` of a random string. Only a list of one can move back.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..._language.calls import Node, is_map, section, without
from ..._language.shapes import TEXT
from ..._language.types.lookup import releases_with
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from .renamed_type import renames_apply


class _Widening(NamedTuple):
    old: str
    new: str
    item: Callable[[Node], Node]
    single: Callable[[Node], Node]


_WIDENINGS = {
    "OS::Neutron::Router": _Widening("l3_agent_id", "l3_agent_ids", lambda id_: id_, lambda id_: id_),
    "OS::Heat::RandomString": _Widening(
        "sequence",
        "character_classes",
        lambda name: {"class": name, "min": 1},
        lambda item: item.get("class") if is_map(item) else None,
    ),
}


def rewrite(context: RuleContext, definition: Node) -> Node:
    type_name = context.resource(definition).type
    widening = _WIDENINGS.get(type_name)
    if widening is None:
        return definition
    old, new, properties = widening.old, widening.new, section(definition, "properties")
    since = releases_with(type_name, lambda schema: new in schema.properties)[0].name
    items = properties.get(new) or []
    if context.target.engine_lacks(since):
        if new not in properties:
            return definition
        single = widening.single(items[0]) if isinstance(items, list) and items else None
        if old in properties or items != [widening.item(single)]:
            raise Refusal(f'"{new}" needs {since}, and "{old}" cannot say the same. Simplify it, or target {since}.')
        return {**definition, "properties": {**without(properties, new), old: single}}
    if not context.target.options.replace_deprecated or old not in properties:
        return definition
    # Heat adds nothing for an empty value, which a list with a computed item cannot imitate.
    if not isinstance(items, list) or not context.shape(properties[old]).within(TEXT):
        context.note(
            "warning", f'"{old}" is deprecated in favour of "{new}", but stays because a value here is computed.'
        )
        return definition
    return {**definition, "properties": {**without(properties, old), new: [*items, widening.item(properties[old])]}}


RULE = Rule(
    "widened-property",
    (DEFINITION,),
    rewrite,
    applies=renames_apply,
    example=Example(
        "2015-04-30",
        {"replace_deprecated": True},
        """
        resources:
          pin:
            type: OS::Heat::RandomString
            properties:
              sequence: digits
        """,
    ),
)
