"""The `condition` of a resource must be known.

A resource that is switched off is deleted, also from each `depends_on`.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.versions import NEWTON
from ..engine.rule import REMOVE, RESOURCE, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, resource: Node) -> Node:
    with context.refusing(f"A resource with a condition needs {NEWTON}", target=f"{NEWTON} or later"):
        if context.condition(resource["condition"]):
            return without(resource, "condition")
    context.note("info", "Its condition is false, so the resource is left out.")
    return REMOVE


RULE = Rule(
    "resource-condition",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.lowers_past(NEWTON),
    key="condition",
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08", "bind": {"large": True}},
        """
        parameters:
          large: {type: boolean}
        conditions:
          is_large: {get_param: large}
        resources:
          cache:
            type: OS::Heat::RandomString
            condition: is_large
        """,
    ),
)
