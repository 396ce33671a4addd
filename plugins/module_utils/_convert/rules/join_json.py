"""Before 2015-10-15 a join takes only text, so a list or a map among its items becomes its JSON.

Such an item must be known. One of unknown shape needs `joins_text`.
"""

from __future__ import annotations

from ..._language.calls import Node, map_children
from ..._language.scope import CallError
from ..._language.shapes import LIST, NULL, STRING, union
from ..._language.versions import LIBERTY
from ..engine.join_values import as_printable, holds_printables, refuse_new_json, way_out
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext

_ITEM, _LIST = union([STRING, NULL]), union([LIST, NULL])


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["list_join"]
    if not isinstance(args, list) or len(args) != 2:
        return call
    delimiter, items = args
    if context.target.raises_to(LIBERTY):
        refuse_new_json(context, items)
        return call
    if not isinstance(items, list) and holds_printables(context, items, _LIST, _ITEM):
        return call
    problem = f"Before {LIBERTY} list_join cannot print a list or a map, but an item here may be one"
    with context.refusing(problem, assume=way_out(context, items), target=f"{LIBERTY} or later"):
        new = context.head(items) or []
        if not isinstance(new, list):
            raise CallError("the second argument of the join is not a list")
        new = map_children(new, lambda _index, item: as_printable(context, item, _ITEM))
    return call if new is items or new == items == [] else {"list_join": [delimiter, new]}


RULE = Rule(
    "join-json",
    ("list_join",),
    rewrite,
    applies=lambda target: target.passes(LIBERTY),
    example=Example(
        "2015-10-15",
        {"version": "2014-10-16"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {list_join: ['=', [{get_param: name}, {size: 1}]]}
        """,
    ),
)
