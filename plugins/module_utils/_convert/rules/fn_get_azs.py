"""`Fn::GetAZs` is refused.

Only the cloud knows its zones, and no later function asks it.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import ICEHOUSE
from ..._spelling import option
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, _call: Node) -> Node:
    raise Refusal(
        f"Fn::GetAZs has no counterpart after {ICEHOUSE}. Pass the zones in a comma_delimited_list parameter, "
        f"or target {ICEHOUSE}. Or use {option('migrate', True)}, which adds that parameter."
    )


RULE = Rule(
    "fn-get-azs",
    ("Fn::GetAZs",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value: {Fn::GetAZs: ''}
        """,
    ),
)
