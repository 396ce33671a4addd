"""The `description` of a resource goes for engines before liberty, which reject the key."""

from __future__ import annotations

from ..._language.calls import Node, without
from ..engine.rule import RESOURCE, Example, Rule
from ..engine.rule_context import Site


def rewrite(site: Site, resource: Node) -> Node:
    site.note("warning", "Its description needs liberty and is left out.")
    return without(resource, "description")


RULE = Rule(
    "resource-description",
    (RESOURCE,),
    rewrite,
    applies=lambda move: move.engine_lacks("liberty"),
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
