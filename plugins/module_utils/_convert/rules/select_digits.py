"""Before mitaka, `Fn::Select` reads digits as an index, and so fails on a map that has them as a key.

From a map that is written out, the value is picked. From a json parameter it becomes a path, given `paths_exist`.
Where nothing shows whether the value is a list or a map, write an index as a number.
"""

from __future__ import annotations

import re
from contextlib import suppress

from ..._language.calls import Node, call_name, is_map
from ..._language.engines import DIGIT_KEYS
from ..._language.shapes import LIST, MAP, TEXT, UNKNOWN
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["Fn::Select"]
    if not isinstance(args, list) or len(args) != 2 or not context.shape(args[0]).may_be(TEXT):
        return call
    key, collection = args
    shape, likely = context.shape(collection), collection if is_map(collection) else sample(context, collection)
    keys = [*likely, sample(context, key)] if isinstance(likely, dict) and call_name(key) else [sample(context, key)]
    if not any(re.fullmatch(r"-?[0-9]+", str(each)) for each in keys):
        return call
    if not shape.may_be(MAP) and (shape.may_be(LIST) or not shape.may_be(UNKNOWN)):
        return call
    if call_name(collection) == "get_param" and shape.may_be(MAP) and not context.bound:
        with suppress(Refusal):
            context.require("paths_exist", DIGIT_KEYS.lack, "this Fn::Select finds its key in a real map")
            path = collection["get_param"]
            return {"get_param": [*(path if isinstance(path, list) else [path]), key]}
    problem = DIGIT_KEYS.lack if shape.may_be(MAP) else f"{DIGIT_KEYS.lack} (for a list, write the index as a number)"
    with context.refusing(problem, target=DIGIT_KEYS.releases):
        return context.step(call)


RULE = Rule(
    "select-digits",
    ("Fn::Select",),
    rewrite,
    applies=lambda target: target.loses(DIGIT_KEYS) and target.has("Fn::Select"),
    fails_loudly=True,
    example=Example(
        "2014-10-16",
        {"release": "liberty"},
        """
        outputs:
          result:
            value: {Fn::Select: ['443', {'80': http, '443': https}]}
        """,
    ),
)
