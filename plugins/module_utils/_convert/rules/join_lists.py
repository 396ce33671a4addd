"""A `list_join` of several lists becomes a join of one.

Lists that are written out are spliced. With an empty delimiter, any list can be joined first. A `list_concat` that
feeds a join counts as several lists.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts
from ..._language.scope import CallError, Unknown
from ..._language.shapes import EMPTY, MAP, UNKNOWN, union
from ..._language.versions import LIBERTY
from ..engine.rule import Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    if not isinstance(args, list) or len(args) < 2:
        return call
    delimiter, lists = args[0], [part for given in args[1:] for part in _parts(context, given)] or [[]]
    if lists == args[1:] and (len(lists) == 1 or context.target.version.date >= LIBERTY):
        return call
    if context.target.version.date >= LIBERTY or len(lists) == 1:
        return {"list_join": [delimiter, *lists]}
    with context.refusing(f"A join of several lists needs {LIBERTY}", target=f"{LIBERTY} or later"):
        return {name: [delimiter, [item for part in lists for item in _items(context, name, delimiter, part)]]}


def _parts(context: RuleContext, node: Node) -> list[Node]:
    if call_name(node) != "list_concat" or context.target.has("list_concat"):
        return [node]
    parts = node["list_concat"]
    if not isinstance(parts, list):
        return [node]
    # A join skips an empty text or map, where list_concat fails.
    doubtful = any(context.shape(part).may_be(union([EMPTY, MAP, UNKNOWN])) for part in parts)
    if doubtful and not context.assumes("valid_inputs", "each part of this list_concat is a list"):
        return [node]
    return [inner for part in parts for inner in _parts(context, part)]


def _items(context: RuleContext, name: str, delimiter: Node, part: Node) -> list[Node]:
    try:
        items = context.head(part) or []
    except Unknown:
        if delimiter != "":
            raise
        return [{name: ["", part]}]
    if not isinstance(items, list):
        raise CallError("an argument of the join is not a list")
    return items


def applies(target: Target) -> bool:
    return not target.has("list_concat")


RULE = Rule(
    "join-lists",
    ("list_join", "Fn::Join"),
    rewrite,
    applies=applies,
    example=Example(
        "2015-10-15",
        {"version": "2014-10-16"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {list_join: [',', [a, {get_param: name}], [b]]}
        """,
    ),
)
