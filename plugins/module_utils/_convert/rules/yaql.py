"""`yaql` is folded, so its data must be known.

It is a value function from 2016-10-14 and a condition function from 2017-09-01. Folding needs the `yaql` library
and keeps to Heat's default limits.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import PIKE
from ..engine.folding import fold
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    if not context.in_condition:
        return fold(context, call)
    with context.refusing(f"yaql in a condition needs {PIKE}", target=f"{PIKE} or later"):
        return context.step(call)


RULE = Rule(
    "yaql",
    ("yaql",),
    rewrite,
    in_conditions=True,
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        outputs:
          result:
            value: {yaql: {expression: $.data.max(), data: [1, 3, 2]}}
        """,
    ),
)
