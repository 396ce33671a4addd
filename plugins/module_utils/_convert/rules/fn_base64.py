"""`Fn::Base64` becomes its argument.

Heat never encoded it; the Nova client does.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.shapes import STRING, UNKNOWN, union
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    text = call["Fn::Base64"]
    if not context.shape(text).may_be(union([STRING, UNKNOWN])):
        raise Refusal("Heat fails on this Fn::Base64, because its argument is not text. Correct it first.")
    return text


RULE = Rule(
    "fn-base64",
    ("Fn::Base64",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value: {Fn::Base64: echo hello}
        """,
    ),
)
