"""The `condition` of an output must be known; an output that is switched off stays, with a null value.

Before 2016-10-14 Heat ignores the key, so going up it is removed rather than woken.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.versions import NEWTON
from ..engine.rule import OUTPUT, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, output: Node) -> Node:
    if context.target.raises_to(NEWTON):
        context.note(
            "warning", f"Heat ignores this condition in {context.target.source_version.date}, so it is removed."
        )
        return without(output, "condition")
    with context.refusing(f"An output with a condition needs {NEWTON}", target=f"{NEWTON} or later"):
        enabled = context.condition(output["condition"])
    return without(output if enabled else {**output, "value": None}, "condition")


RULE = Rule(
    "output-condition",
    (OUTPUT,),
    rewrite,
    applies=lambda target: target.passes(NEWTON),
    key="condition",
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        outputs:
          result:
            value: hello
            condition: false
        """,
    ),
)
