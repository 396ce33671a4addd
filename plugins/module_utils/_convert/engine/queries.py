"""`yaql` as a stand-in for a newer function. Each expression runs on the yaql of newton, and on every later one."""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..._language.evaluator import may_vanish
from ..._language.functions.queries import MOST_ITEMS
from .rule import StandInRefusal
from .rule_context import RuleContext

#: Like `list_concat`, it skips null and fails on anything else that is not a list.
CONCATENATION = "$.data.where($ != null).sum([])"
IS_SMALL = f"no list or map here has more than {MOST_ITEMS} items"


def query(expression: str, data: Node) -> Node:
    return {"yaql": {"expression": expression, "data": data}}


def small_query(context: RuleContext, expression: str, data: Node, *, is_summed: bool = False) -> Node:
    """A `limited_query`, if the user states that the lists stay within the limit."""
    new = limited_query(context, expression, data, is_summed=is_summed)
    context.stand_on("small_values", IS_SMALL)
    return new


def limited_query(context: RuleContext, expression: str, data: Node, *, is_summed: bool = False) -> Node:
    """One whose lists must stay within Heat's limit. With `is_summed`, the lists in `data` count together."""
    if not context.target.has("yaql"):
        raise StandInRefusal
    parts = data if is_summed and isinstance(data, list) else []
    if _is_large(data) or sum(len(part) for part in parts if isinstance(part, list)) > MOST_ITEMS:
        raise StandInRefusal(f"yaql cannot stand in, because Heat stops it at {MOST_ITEMS} items.")
    return query(expression, [or_null(part) for part in data] if isinstance(data, list) else data)


def or_null(argument: Node) -> Node:
    """As an argument, an `if` with no third argument gives null. In the data of yaql it would vanish."""
    if not may_vanish(argument):
        return argument
    condition, *branches = argument["if"]
    return {"if": [condition, *[*map(or_null, branches), None][:2]]}


def _is_large(node: Node) -> bool:
    if not isinstance(node, (dict, list)) or call_name(node):
        return False
    return len(node) > MOST_ITEMS or any(map(_is_large, node.values() if isinstance(node, dict) else node))
