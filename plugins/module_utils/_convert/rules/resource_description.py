"""The `description` of a resource goes for engines before liberty, which reject the key."""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.engines import RESOURCE_DESCRIPTIONS
from ..engine.rule import RESOURCE, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, resource: Node) -> Node:
    context.note("warning", "Its description needs liberty and is left out.")
    return without(resource, "description")


RULE = Rule(
    "resource-description",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.engine_lacks(RESOURCE_DESCRIPTIONS.since),
    key="description",
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        resources:
          secret:
            type: OS::Heat::RandomString
            description: For the database
        """,
    ),
)
