"""`list_join` becomes `Fn::Join` for 2013-05-23.

The first engine of that version took `list_join` for plain data.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import LIST_JOIN
from ..engine.rule import Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, call: Node) -> Node:
    return {"Fn::Join": call["list_join"]}


def applies(target: Target) -> bool:
    return target.loses(LIST_JOIN)


RULE = Rule(
    "join-spelling",
    ("list_join",),
    rewrite,
    applies=applies,
    final=True,
    example=Example(
        "2014-10-16",
        {"version": "2013-05-23"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value:
              list_join:
                - '-'
                - [web, {get_param: name}]
        """,
    ),
)
