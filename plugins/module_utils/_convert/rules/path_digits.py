"""Before liberty, a `get_param` path takes only a number for an index, so digits in quotes become a number.

A json parameter whose default has a list there might also be given a map, so it needs `paths_exist`. Where
nothing shows what the path meets, it needs `safe_values`.
"""

from __future__ import annotations

import re

from ..._language.calls import Node, call_name, map_children
from ..._language.engines import DIGITS_INDEX
from ..._language.shapes import LIST, MAP, TEXT
from ..engine.risks import rely_on
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_param"]
    if not isinstance(args, list):
        return call
    new = map_children(args, lambda at, key: _step(context, args[:at], key) if at else key)
    return call if new is args else {"get_param": new}


def _step(context: RuleContext, before: list[Node], key: Node) -> Node:
    if not context.shape(key).may_be(TEXT):
        return key
    type_name = context.model.parameter(before[0]).get("type")
    shape = context.shape({"get_param": before})
    is_list = type_name != "json" or shape.may_be(LIST)
    if not is_list and shape.may_be(MAP):
        return key
    if not re.fullmatch(r"-?[0-9]+", str(sample(context, key))):
        if is_list and call_name(key):
            rely_on(context, DIGITS_INDEX, "this index is never digits as text, which a number parameter rules out")
        return key
    if not is_list:
        rely_on(context, DIGITS_INDEX, "these digits are the key of a map")
        return key
    if context.target.gains(DIGITS_INDEX):
        raise Refusal(f"{DIGITS_INDEX.lack}, so this gives '' today. Write '', or make the index a number.")
    if type_name == "json":
        context.require("paths_exist", f"{DIGITS_INDEX.lack}, and a number finds nothing in a map", "this is a list")
    with context.refusing(DIGITS_INDEX.lack, target=DIGITS_INDEX.releases):
        return int(context.value(key))


RULE = Rule(
    "path-digits",
    ("get_param",),
    rewrite,
    applies=lambda target: target.crosses(DIGITS_INDEX),
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        parameters:
          zones: {type: comma_delimited_list, default: 'a,b'}
        outputs:
          result:
            value: {get_param: [zones, '1']}
        """,
    ),
)
