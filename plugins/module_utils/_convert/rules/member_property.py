"""Before kilo, a resource group leaves out its members' properties that are false, 0 or empty.

A number or a boolean is written as text where the property's type turns it back. Any other such value is refused,
unless the default is the same. On an upgrade, it is left out, and one that a function may give needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, map_children, section, without
from ..._language.definitions import with_entry
from ..._language.engines import EMPTY_MEMBER_PROPERTIES
from ..._language.shapes import BOOLEAN, NUMBER
from ..._language.types.lookup import find_type
from ..analysis.model import Declared
from ..engine.property_kinds import as_text, kind_in
from ..engine.risks import rely_on
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample


def rewrite(context: RuleContext, definition: Node) -> Node:
    group = context.resource(definition)
    member = section(group.properties, "resource_def")
    given = section(member, "properties")
    if group.kind != "group" or call_name(given):
        return definition
    changed = [name for name, value in given.items() if _may_be_left_out(context, group.inner(""), name, value)]
    if not changed:
        return definition
    if context.target.gains(EMPTY_MEMBER_PROPERTIES):
        if any(call_name(given[name]) for name in changed):
            rely_on(context, EMPTY_MEMBER_PROPERTIES, "no function gives a member such a value")
        new = without(given, *(name for name in changed if not call_name(given[name])))
    else:
        new = map_children(
            given, lambda name, value: _kept(context, group.inner(""), name, value) if name in changed else value
        )
    properties = with_entry(group.properties, "resource_def", with_entry(member, "properties", new))
    return with_entry(definition, "properties", properties)


def _may_be_left_out(context: RuleContext, member: Declared, name: str, value: Node) -> bool:
    if child := member.child:
        default = child.parameter(name).get("default")
    else:
        found = find_type(member.type, context.target.options.reader)
        default = found.properties[name].default if found and name in found.properties else None
    if call_name(value):
        return (context.shape(value).within(NUMBER, BOOLEAN) and default not in (0, "")) or (
            bool(default) and not sample(context, value)
        )
    # To Heat's own types, an empty text, list or map is the same as none.
    is_harmless = default == value or (not child and not default and not isinstance(value, (int, float)))
    return value is not None and not value and not is_harmless


def _kept(context: RuleContext, member: Declared, name: str, value: Node) -> Node:
    if context.shape(value).within(NUMBER, BOOLEAN) and kind_in(context, member, (name,)) != "any":
        return as_text(value)
    raise Refusal(f'{EMPTY_MEMBER_PROPERTIES.lack}, so "{name}" would not arrive. Remove it, or target kilo.')


RULE = Rule(
    "member-property",
    (DEFINITION,),
    rewrite,
    applies=lambda target: target.crosses(EMPTY_MEMBER_PROPERTIES),
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          networks:
            type: OS::Heat::ResourceGroup
            properties:
              resource_def:
                type: OS::Neutron::Net
                properties: {admin_state_up: false}
        """,
    ),
)
