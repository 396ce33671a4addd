"""`Fn::ResourceFacade` becomes `resource_facade`."""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.functions.references import FACADE_KEYS
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, call: Node) -> Node:
    key = call["Fn::ResourceFacade"]
    if not isinstance(key, str) or key not in FACADE_KEYS:
        raise Refusal(f"Fn::ResourceFacade takes one of {', '.join(FACADE_KEYS)}. Correct it first.")
    return {"resource_facade": FACADE_KEYS[key]}


RULE = Rule(
    "fn-resource-facade",
    ("Fn::ResourceFacade",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value: {Fn::ResourceFacade: DeletionPolicy}
        """,
    ),
)
