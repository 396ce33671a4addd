"""A `repeat` over a map becomes one over the list of its keys.

A value that may turn out to be a map must be known.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, map_children
from ..._language.key_order import key_order
from ..._language.shapes import LIST, SCALAR
from ..._language.versions import NEWTON
from ..engine.rule import Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or context.shape(args.get("for_each")).members().within(LIST, SCALAR):
        return call
    with context.refusing(f"A repeat over what may be a map needs {NEWTON}", target=f"{NEWTON} or later"):
        for_each = map_children(context.head(args["for_each"]), lambda _placeholder, items: _as_list(context, items))
    return call if for_each is args["for_each"] else {"repeat": {**args, "for_each": for_each}}


def _as_list(context: RuleContext, items: Node) -> Node:
    if context.shape(items).within(LIST, SCALAR):
        return items
    items = context.head(items)
    if isinstance(items, dict):
        context.drop(*items.values())
        return list(key_order(context.target.source_engine, items))
    return items


def applies(target: Target) -> bool:
    return target.has("repeat") and target.lowers_past(NEWTON)


RULE = Rule(
    "repeat-map",
    ("repeat",),
    rewrite,
    applies=applies,
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        outputs:
          result:
            value:
              repeat:
                for_each: {ROLE: {web: 2, db: 1}}
                template: ROLE-servers
        """,
    ),
)
