"""On liberty `str_split` fails on null, and Heat tries a resource's properties out while every attribute is null.

So there, a resource cannot split an attribute. In an output, an attribute that may stay null needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import SPLIT_NULL
from ..._language.shapes import NULL
from ..engine.risks import may_stay_null, meets_null, rely_on
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["str_split"]
    if not isinstance(args, list) or len(args) < 2 or not context.shape(args[1]).may_be(NULL):
        return call
    if meets_null(context, args[1]):
        with context.refusing(SPLIT_NULL.lack, target=SPLIT_NULL.releases):
            return context.step(call)
    if may_stay_null(context.model, args[1]):
        rely_on(context, SPLIT_NULL, "this attribute always has a value", call)
    return call


RULE = Rule(
    "split-null",
    ("str_split",),
    rewrite,
    applies=lambda target: target.loses(SPLIT_NULL) and target.has("str_split"),
    fails_loudly=True,
    example=Example(
        "2015-10-15",
        {"release": "liberty"},
        """
        resources:
          words: {type: OS::Heat::RandomString}
          config:
            type: OS::Heat::StructuredConfig
            properties:
              config: {parts: {str_split: [a, {get_attr: [words, value]}]}}
        """,
    ),
)
