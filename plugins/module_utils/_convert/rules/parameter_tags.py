"""The `tags` of a parameter go.

They are for user interfaces and affect no value.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.versions import QUEENS
from ..engine.rule import PARAMETER, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, schema: Node) -> Node:
    context.note("info", f"Its tags need {QUEENS} and are left out.")
    return without(schema, "tags")


RULE = Rule(
    "parameter-tags",
    (PARAMETER,),
    rewrite,
    applies=lambda target: target.lowers_past(QUEENS),
    key="tags",
    example=Example(
        "2018-03-02",
        {"version": "2017-09-01"},
        """
        parameters:
          name:
            type: string
            tags: [role_specific]
        """,
    ),
)
