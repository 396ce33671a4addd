"""`external_id` is refused.

Without it Heat would create the resource, and later delete it.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.versions import NEWTON
from ..engine.rule import RESOURCE, Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, resource: Node) -> Node:
    if resource["external_id"] is None:
        return without(resource, "external_id")
    raise Refusal(
        f"external_id needs {NEWTON}. Remove the resource and pass its id as a parameter, or target {NEWTON} or later."
    )


RULE = Rule(
    "external-id",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.lowers_past(NEWTON),
    key="external_id",
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        resources:
          network:
            type: OS::Neutron::Net
            external_id: 7d5c
        """,
    ),
)
