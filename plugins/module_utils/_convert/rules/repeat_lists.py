"""A `repeat` over what a resource gives needs its items written out for old engines, so their number must be known.

Kilo reads the lists before any resource exists. Up to newton, a null list fails, and Heat tries a resource's properties
out while every attribute is null. The `refs` of a group with a known `count` can be listed. In an output, an
attribute that may stay null needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, calls_in, is_map, map_children
from ..._language.engines import LATE_LOOPS, LOOPS_TAKE_NULL
from ..._language.shapes import NULL
from ..engine.attribute_paths import group_size
from ..engine.risks import may_stay_null, meets_null, rely_on
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from .repeat import unroll


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args):
        return call
    lists = args.get("for_each")
    if context.target.loses(LATE_LOOPS) and any(calls_in(lists, ("get_attr", "get_resource"))):
        change = LATE_LOOPS
    elif not context.shape(lists).members().may_be(NULL):
        return call
    elif meets_null(context, lists):
        change = LOOPS_TAKE_NULL
    else:
        if not is_map(lists) or any(may_stay_null(context.model, items) for items in lists.values()):
            rely_on(context, LOOPS_TAKE_NULL, "this attribute always has a value", call)
        return call
    with context.refusing(change.lack, target=change.releases):
        listed = map_children(context.head(lists), lambda _placeholder, items: _listed(context, items))
        if change is LOOPS_TAKE_NULL and not context.shape(listed).members().may_be(NULL):
            return {"repeat": {**args, "for_each": listed}}
        return unroll(context, {**args, "for_each": listed})


def _listed(context: RuleContext, items: Node) -> Node:
    args = items["get_attr"] if call_name(items) == "get_attr" else None
    if not isinstance(args, list) or args[1:] != ["refs"] or (group := context.model.resource(args[0])).kind != "group":
        return items
    context.drop(items)
    # Each reference is null at first, which a join prints as ''.
    members = ({"get_attr": [*args, index]} for index in range(group_size(context, group)))
    return [{"list_join": ["", [member]]} for member in members]


RULE = Rule(
    "repeat-lists",
    ("repeat",),
    rewrite,
    applies=lambda target: target.loses(LOOPS_TAKE_NULL) or target.loses(LATE_LOOPS),
    fails_loudly=True,
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        resources:
          keys:
            type: OS::Heat::ResourceGroup
            properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}
        outputs:
          result:
            value:
              repeat:
                for_each: {<%key%>: {get_attr: [keys, refs]}}
                template: key=<%key%>
        """,
    ),
)
