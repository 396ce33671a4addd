"""A property whose default differs between the source release and the target gets the source's default written out.

Going down, only where the older release has a default of its own, such as `image_update_policy: REPLACE` up to juno.
"""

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
    if context.target.options.reader < source:
        # Without a default, the service applies the one that Heat later wrote down. Ports have a rule of their own.
        changed = {
            name: default
            for name, default in changed.items()
            if after.properties[name].default and not before.properties[name].deprecated
        }
    properties = definition.get("properties") or {}
    if changed and call_name(properties):
        with context.refusing(f"The default of {', '.join(changed)} has to join these properties"):
            properties = context.head(properties)
    if not isinstance(properties, dict) or changed.keys() <= properties.keys():
        return definition
    added = {name: default for name, default in changed.items() if name not in properties}
    for name, default in added.items():
        context.note("info", f"In {source.name}, {name} is {default} by default. It is now written out.")
    return {**definition, "properties": {**properties, **added}}


def applies(target: Target) -> bool:
    # Only icehouse and juno state a default that later releases replaced with another.
    return target.source_engine < target.options.reader or target.engine_lacks("kilo")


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
