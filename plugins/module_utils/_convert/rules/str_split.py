"""`str_split` is folded, or becomes `Fn::Split` for 2013-05-23.

`Fn::Split` fails on null and so cannot take an attribute. An index other than 0 or -1 needs `valid_inputs`, because
`Fn::Select` does not fail past the end.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.shapes import STRING
from ..._language.versions import LIBERTY
from ..engine.folding import fold
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from .fn_split import is_well_formed


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["str_split"]
    can_respell = context.target.has("Fn::Split") and isinstance(args, list) and is_well_formed(args[:2])
    if not can_respell or not context.shape(args[1]).within(STRING) or context.model.literal(args[1]) is not None:
        return fold(context, call)
    split = {"Fn::Split": args[:2]}
    if len(args) == 2:
        return split
    if str(context.model.literal(args[2])) not in ("0", "-1") and not context.assumes(
        "valid_inputs", "the text has this part"
    ):
        with context.refusing(
            f"An index into str_split needs {LIBERTY}", assume="valid_inputs", target=f"{LIBERTY} or later"
        ):
            return context.step(call)
    return {"Fn::Select": [args[2], split]}


RULE = Rule(
    "str-split",
    ("str_split",),
    rewrite,
    example=Example(
        "2015-10-15",
        {"version": "2013-05-23"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {str_split: ['.', {get_param: name}, 0]}
        """,
    ),
)
