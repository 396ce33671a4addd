"""`Fn::Split` becomes `str_split`.

2014-10-16 and 2015-04-30 have neither, so there the text must be known.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import ICEHOUSE, LIBERTY
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["Fn::Split"]
    if context.target.has("str_split") and is_well_formed(args):
        return {"str_split": args}
    with context.refusing("The target has no function that splits text", target=f"{ICEHOUSE}, or {LIBERTY} or later"):
        return context.step(call)


def is_well_formed(args: Node) -> bool:
    # Heat never evaluates the delimiter of Fn::Split.
    return isinstance(args, list) and len(args) == 2 and isinstance(args[0], str)


RULE = Rule(
    "fn-split",
    ("Fn::Split",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2015-10-15"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {Fn::Split: ['.', {get_param: name}]}
        """,
    ),
)
