"""`Fn::MemberListToMap` is folded, so its list must be known."""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import ICEHOUSE
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    with context.refusing(f"Fn::MemberListToMap has no counterpart after {ICEHOUSE}", target=ICEHOUSE):
        return context.step(call)


RULE = Rule(
    "fn-member-list",
    ("Fn::MemberListToMap",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value: {Fn::MemberListToMap: [Name, Value, [.member.0.Name=tier, .member.0.Value=web]]}
        """,
    ),
)
