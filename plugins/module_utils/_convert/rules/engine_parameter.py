"""Icehouse has no boolean parameters, and engines before mitaka no `immutable` ones.

The first are refused. Dropping `immutable` needs `valid_inputs`.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.engines import BOOLEAN_PARAMETERS, IMMUTABLE_PARAMETERS
from ..engine.rule import PARAMETER, Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, schema: Node) -> Node:
    if schema.get("type") == "boolean" and context.target.engine_lacks(BOOLEAN_PARAMETERS.since):
        raise Refusal("A boolean parameter needs juno. Make it a string with allowed_values, or target juno.")
    if schema.get("immutable"):
        context.require("valid_inputs", "An immutable parameter needs mitaka", "no update changes this parameter")
    return without(schema, "immutable")


RULE = Rule(
    "engine-parameter",
    (PARAMETER,),
    rewrite,
    applies=lambda target: target.engine_lacks(IMMUTABLE_PARAMETERS.since),
    example=Example(
        "2015-10-15",
        {"release": "liberty", "assume": ["valid_inputs"]},
        """
        parameters:
          name:
            type: string
            immutable: true
        """,
    ),
)
