"""Up to train, a replacement prints only 12 digits of a number with a fraction. A longer one is written as text."""

from __future__ import annotations

from ..._language.calls import STR_REPLACE_FORMS, Node, call_parts, is_map, map_children
from ..._language.engines import LONG_FRACTIONS
from ..._language.functions.text import fraction_text
from ..._language.shapes import NUMBER
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    key = 0 if name == "Fn::Replace" else "params"

    def spelled(at: Node, part: Node) -> Node:
        return map_children(part, lambda _key, value: _kept(context, value)) if at == key and is_map(part) else part

    new = map_children(args, spelled) if isinstance(args, (dict, list)) else args
    return call if new is args else {name: new}


def _kept(context: RuleContext, value: Node) -> Node:
    if not context.shape(value).may_be(NUMBER) or not isinstance(number := sample(context, value), float):
        return value
    target = context.target
    if fraction_text(number, min(target.source_engine, target.options.reader)) == str(number):
        return value
    with context.refusing(f"{LONG_FRACTIONS.lack} (a string parameter keeps them all)"):
        known = context.value(value)
    return fraction_text(known, target.source_engine) if isinstance(known, float) else known


RULE = Rule(
    "long-fraction",
    (*STR_REPLACE_FORMS, "Fn::Replace"),
    rewrite,
    applies=lambda target: target.crosses(LONG_FRACTIONS),
    example=Example(
        "2016-10-14",
        {"release": "train"},
        """
        outputs:
          result:
            value: {str_replace: {template: lat=$lat, params: {$lat: 48.858370123456}}}
        """,
    ),
)
