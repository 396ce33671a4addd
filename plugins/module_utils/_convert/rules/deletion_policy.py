"""A `deletion_policy` in lower case is capitalised.

One that comes from a parameter must be known, or have only capitalised `allowed_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..._language.definitions import DELETION_POLICIES, map_alternatives
from ..._language.scope import Unknown
from ..._language.versions import NEWTON
from ..engine.folding import each_choice
from ..engine.rule import RESOURCE, Example, Rule
from ..engine.rule_context import RuleContext

_LOWER_CASE = tuple(map(str.lower, DELETION_POLICIES))


def rewrite(context: RuleContext, resource: Node) -> Node:
    policy = resource["deletion_policy"]
    with context.refusing(f"A deletion policy that may be in lower case needs {NEWTON}", target=f"{NEWTON} or later"):
        new = map_alternatives((), policy, lambda _path, branch: _capitalised(context, branch))
    return resource if new is policy else {**resource, "deletion_policy": new}


def _capitalised(context: RuleContext, policy: Node) -> Node:
    if call_name(policy) == "resource_facade":
        return policy  # Heat has capitalised the parent's already.
    try:
        value = context.value(policy)
    except Unknown as unknown:
        values = [context.value(policy) for _choice in each_choice(context, unknown.parameter)]
        if not values or any(value in _LOWER_CASE for value in values):
            raise
        return policy
    return value.capitalize() if value in _LOWER_CASE else value


RULE = Rule(
    "deletion-policy",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.lowers_past(NEWTON),
    key="deletion_policy",
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        resources:
          data:
            type: OS::Cinder::Volume
            deletion_policy: retain
        """,
    ),
)
