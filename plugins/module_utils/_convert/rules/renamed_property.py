"""`replace_deprecated` gives a renamed property its current name, and a release that lacks it gets the old one."""

from __future__ import annotations

from functools import partial

from ..._language.calls import Node, call_name, is_map, section
from ..._language.definitions import map_items, with_entry
from ..._language.renames import PROPERTY_RENAMES, Rename
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from .renamed_type import renames_apply


def rewrite(context: RuleContext, definition: Node) -> Node:
    before = properties = section(definition, "properties")
    for holder, renames in PROPERTY_RENAMES.get(context.resource(definition).type, {}).items():
        for rename in renames:
            change = partial(_renamed, context, rename)
            if not holder:
                properties = change(properties)
            elif holder in properties:
                properties = with_entry(properties, holder, map_items(properties[holder], change))
    return definition if properties is before else {**definition, "properties": properties}


def _renamed(context: RuleContext, rename: Rename, entries: Node) -> Node:
    backwards = context.target.engine_lacks(rename.since)
    old, new = (rename.new, rename.old) if backwards else (rename.old, rename.new)
    if backwards and call_name(entries):
        context.note(
            "warning", f'What is computed here must say "{new}" rather than "{old}", which needs {rename.since}.'
        )
    if not is_map(entries) or old not in entries or not (backwards or context.target.options.replace_deprecated):
        return entries
    if new in entries:
        raise Refusal(f'Both "{old}" and "{new}" are given, which Heat rejects. Remove one.')
    return {new if key == old else key: value for key, value in entries.items()}


RULE = Rule(
    "renamed-property",
    (DEFINITION,),
    rewrite,
    applies=renames_apply,
    example=Example(
        "2013-05-23",
        {"release": "icehouse"},
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties:
              network: private
        """,
    ),
)
