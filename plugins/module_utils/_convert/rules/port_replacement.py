"""For juno, a port gets `replacement_policy: AUTO`.

In that release alone the default is `REPLACE_ALWAYS`, so that every update would replace the port. Where a
function gives the properties of a group's member, their names must be known.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..engine.rule import DEFINITION, Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    if context.resource(definition).type != "OS::Neutron::Port":
        return definition
    properties = definition.get("properties")
    if call_name(properties):
        with context.refusing("For juno, replacement_policy has to join these properties", target="kilo or later"):
            properties = context.head(properties)
    if not isinstance(properties := properties or {}, dict) or "replacement_policy" in properties:
        return definition
    return {**definition, "properties": {**properties, "replacement_policy": "AUTO"}}


def applies(target: Target) -> bool:
    return target.engine is not None and target.engine.name == "juno" and target.source_engine != target.engine


RULE = Rule(
    "port-replacement",
    (DEFINITION,),
    rewrite,
    applies=applies,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties:
              network: private
        """,
    ),
)
