"""On an upgrade, a property whose default has changed since the source release gets the old default written out."""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..._language.types.lookup import find_type
from ..engine.rule import DEFINITION, Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    type_name, source = context.resource(definition).type, context.target.source_engine
    before, after = find_type(type_name, source), find_type(type_name, context.target.options.reader)
    if not before or not after:
        return definition
    changed = {
        name: old.default
        for name, old in before.properties.items()
        if old.default and (new := after.properties.get(name)) and new.default != old.default and not new.deprecated
    }
    properties = definition.get("properties") or {}
    if changed and call_name(properties):
        with context.refusing(f"The default of {', '.join(changed)} has to join these properties"):
            properties = context.head(properties)
    if not isinstance(properties, dict) or changed.keys() <= properties.keys():
        return definition
    added = {name: default for name, default in changed.items() if name not in properties}
    for name, default in added.items():
        context.note("info", f"In {source.name}, {name} was {default} by default. It is now written out.")
    return {**definition, "properties": {**properties, **added}}


def applies(target: Target) -> bool:
    return target.source_engine < target.options.reader


RULE = Rule(
    "changed-default",
    (DEFINITION,),
    rewrite,
    applies=applies,
    example=Example(
        "2018-08-31",
        {"source_release": "train", "release": "wallaby"},
        """
        resources:
          auditor:
            type: OS::Keystone::Role
            properties:
              name: auditor
        """,
    ),
)
