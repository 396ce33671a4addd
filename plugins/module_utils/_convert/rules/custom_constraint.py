"""A custom constraint that the release lacks is removed, which needs `valid_inputs`.

A constraint that no release of Heat has is left alone, since a plugin may bring it.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.parameters import enforced_rule
from ..._language.types.availability import constraint_history
from ..engine.rule import PARAMETER, Example, Rule
from ..engine.rule_context import RuleContext
from .resource_type import for_release


def rewrite(context: RuleContext, schema: Node) -> Node:
    entries = schema["constraints"]
    if not isinstance(entries, list):
        return schema
    kept = [entry for entry in entries if _stays(context, entry)]
    if len(kept) == len(entries):
        return schema
    return {**schema, "constraints": kept} if kept else without(schema, "constraints")


def _stays(context: RuleContext, entry: Node) -> bool:
    if enforced_rule(entry, modulo=True) != "custom_constraint":
        return True
    name, engine = entry["custom_constraint"], context.target.options.reader
    if not isinstance(name, str) or not (history := constraint_history(name, engine)):
        return True
    problem = f"The custom constraint {name} {history}, and without it {engine.name} accepts more values"
    context.require("valid_inputs", problem, f"the value keeps to the custom constraint {name}")
    return False


RULE = Rule(
    "custom-constraint",
    (PARAMETER,),
    rewrite,
    applies=for_release,
    key="constraints",
    example=Example(
        "2014-10-16",
        {"release": "juno", "assume": ["valid_inputs"]},
        """
        parameters:
          range:
            type: string
            default: 10.0.0.0/24
            constraints:
              - custom_constraint: net_cidr
        """,
    ),
)
