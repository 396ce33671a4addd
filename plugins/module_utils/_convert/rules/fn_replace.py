"""`Fn::Replace` becomes `str_replace`."""

from __future__ import annotations

from ..._language.calls import Node
from ..engine.join_values import refuse_new_json
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["Fn::Replace"]
    if not isinstance(args, list) or len(args) != 2:
        raise Refusal("Fn::Replace takes a list of a map and a text. Correct it first.")
    params, template = args
    refuse_new_json(context, params)
    return {"str_replace": {"template": template, "params": params}}


RULE = Rule(
    "fn-replace",
    ("Fn::Replace",),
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
            value: {Fn::Replace: [{$name: {get_param: name}}, hello $name]}
        """,
    ),
)
