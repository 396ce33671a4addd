"""`replace_deprecated` gives a renamed property its current name, and a release that lacks it gets the old one."""

from __future__ import annotations

from functools import partial

from ..._language.calls import Node, call_name, is_map, section
from ..._language.definitions import map_items, with_entry
from ..._language.releases import Release
from ..._language.types.availability import history_of
from ..._language.types.lookup import find_type
from ..._language.types.successors import Rename, renamed_properties
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from .renamed_type import renames_apply


def rewrite(context: RuleContext, definition: Node) -> Node:
    before = properties = section(definition, "properties")
    type_name, engine = context.resource(definition).type, context.target.engine
    for rename in renamed_properties(type_name):
        change = partial(_renamed, context, rename, engine and _arrival(type_name, rename, engine))
        if not rename.holder:
            properties = change(properties)
        elif rename.holder in properties:
            properties = with_entry(properties, rename.holder, map_items(properties[rename.holder], change))
    return definition if properties is before else {**definition, "properties": properties}


def _arrival(type_name: str, rename: Rename, engine: Release) -> str | None:
    """When the new name arrived, if the engine has only the old one."""
    schema, holder = find_type(type_name, engine), (rename.holder,) if rename.holder else ()
    if not schema or schema.property_at((*holder, rename.new)) or not schema.property_at((*holder, rename.old)):
        return None
    return history_of(type_name, engine, lambda other: other.property_at((*holder, rename.new)))


def _renamed(context: RuleContext, rename: Rename, backwards: str | None, entries: Node) -> Node:
    old, new = (rename.new, rename.old) if backwards else (rename.old, rename.new)
    if backwards and call_name(entries):
        context.note("warning", f'What is computed here must say "{new}" rather than "{old}", which {backwards}.')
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
