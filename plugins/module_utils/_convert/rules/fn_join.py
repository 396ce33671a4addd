"""`Fn::Join` becomes `list_join`."""

from __future__ import annotations

from ..._language.calls import Node
from ..engine.join_values import refuse_new_json
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["Fn::Join"]
    if isinstance(args, list) and len(args) == 2:
        refuse_new_json(context, args[1])
    return {"list_join": args}


RULE = Rule(
    "fn-join",
    ("Fn::Join",),
    rewrite,
    final=True,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value:
              Fn::Join:
                - '-'
                - [web, {get_param: name}]
        """,
    ),
)
