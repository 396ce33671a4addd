"""A two-argument `if`, which takes itself out of its list or map, gets a third argument.

The list becomes a `list_concat` and the map a `map_merge`. Directly under `properties` that cannot be done, and
null is not the same as absent, so there the condition must be known.

The releases from wallaby to caracal need this inside a resource too: they fail there when the condition is false.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import Any

from ..._language.calls import Node, call_name, data_map
from ..._language.engines import SHORT_IF_IN_RESOURCES
from ..._language.evaluator import may_vanish
from ..._language.versions import WALLABY
from ..engine.folding import by_cases
from ..engine.rule import OPTIONAL_MEMBERS, Example, Rule, Target
from ..engine.rule_context import RuleContext

#: These evaluate their arguments as a whole, so one that vanishes moves the others up or is not there.
_SEE_ABSENCE = ("get_param", "get_attr", "digest", "str_split", "make_url", "map_replace")


def rewrite(context: RuleContext, node: Node) -> Node:
    name, is_lowered = call_name(node), context.target.lowers_past(WALLABY)
    if not is_lowered and context.place.path[0] != "resources":
        return node
    if name == "if":
        args = node["if"]
        return {"if": [*args, None]} if isinstance(args, list) and len(args) == 2 else node
    if context.place.is_arguments or (name and name not in _SEE_ABSENCE):
        return node  # Here null does as well, and the `if` gets one when its turn comes.
    problem = f"An if without a third argument needs {WALLABY} here" if is_lowered else SHORT_IF_IN_RESOURCES.lack
    with context.refusing(problem, target=WALLABY if is_lowered else SHORT_IF_IN_RESOURCES.releases):
        if name:
            return by_cases(context, lambda: {name: context.head(node[name])})
        if context.place.is_properties or not context.target.has("if"):
            return context.head(node)
    if isinstance(node, list):
        return _combined("list_concat", list(enumerate(node)), lambda members: [item for _index, item in members])
    return _combined("map_merge", list(node.items()), lambda members: data_map(dict(members)))


def _combined(function: str, members: list[tuple[Any, Node]], make: Callable[[list[tuple[Any, Node]]], Node]) -> Node:
    def optional(key: Any, member: Node) -> Node:
        if not may_vanish(member):
            return make([(key, member)])
        condition, *branches = member["if"]
        return {"if": [condition, *[*(optional(key, branch) for branch in branches), make([])][:2]]}

    parts = []
    for vanishing, group in groupby(members, lambda member: may_vanish(member[1])):
        run = list(group)
        parts += [optional(*member) for member in run] if vanishing else [make(run)]
    return {function: parts} if len(parts) > 1 else parts[0]


def applies(target: Target) -> bool:
    is_faulty = target.engine is not None and target.version.date == WALLABY and target.loses(SHORT_IF_IN_RESOURCES)
    return target.lowers_past(WALLABY) or is_faulty


RULE = Rule(
    "optional-value",
    (OPTIONAL_MEMBERS, "if"),
    rewrite,
    applies=applies,
    example=Example(
        "2021-04-16",
        {"version": "2018-08-31"},
        """
        parameters:
          large: {type: boolean}
        conditions:
          is_large: {get_param: large}
        outputs:
          result:
            value: [web, {if: [is_large, cache]}]
        """,
    ),
)
