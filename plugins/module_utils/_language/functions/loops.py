"""`repeat`."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..calls import Node, as_data, count_characters, count_nodes
from ..engines import LOOPS_KEEP_SCALARS
from ..key_order import key_order
from ..scope import CallError
from ..versions import NEWTON, PIKE
from .arguments import expect, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

#: Each placeholder with what stands for it in one round, in the order in which Heat replaces them.
Round = list[tuple[str, Node]]


def each_round(run: Evaluator, args: Node, template: Node, fill: Callable[[Round], Node]) -> list[Node]:
    """What `fill` makes of the template in each round. The items that it is given may still be calls."""
    rounds, turns = _rounds(run, args)
    run.spend(rounds * (1 + count_nodes(template)), rounds * count_characters(template))
    return [fill(turn) for turn in turns]


def _rounds(run: Evaluator, args: Node) -> tuple[int, Iterator[Round]]:
    nested = expect(args.get("permutations", True), bool) if run.version.date >= PIKE else True
    written = expect(run.head(args["for_each"]), dict)
    for_each = {key: run.head(written[key]) for key in key_order(run.scope.engine, written)}
    if not for_each:
        raise CallError("for_each is empty")
    for key, items in for_each.items():
        if isinstance(items, dict) and nested and run.version.date >= NEWTON:
            run.dropped += items.values()
            for_each[key] = list(key_order(run.scope.engine, items))
    lengths = {len(expect(items, list)) for items in for_each.values() if items is not None}
    if not nested and len(lengths) > 1:
        raise CallError("the lists of for_each differ in length")
    lists = [items or [] for items in for_each.values()]
    run.dropped += lists
    combinations = itertools.product(*lists) if nested else zip(*lists, strict=False)
    rounds = math.prod(map(len, lists)) if nested else len(lists[0])
    return rounds, (list(zip(for_each, items, strict=True)) for items in combinations)


def substitute(run: Evaluator, value: Node, replacements: Round) -> Node:
    """Replace the placeholders in plain data, keys included."""
    if isinstance(value, str):
        for placeholder, item in replacements:
            run.spend(characters=value.count(placeholder) * (len(item) - len(placeholder)))
            value = value.replace(placeholder, item)
        return value
    if isinstance(value, dict):
        return {substitute(run, key, replacements): substitute(run, value[key], replacements) for key in value}
    if isinstance(value, list):
        return [substitute(run, item, replacements) for item in value]
    return value if LOOPS_KEEP_SCALARS.is_in(run.scope.engine) else None


def repeat(run: Evaluator, args: Node) -> Node:
    template = run.value(written_map(args)["template"])

    def fill(turn: Round) -> Node:
        return as_data(substitute(run, template, [(key, run.value(item)) for key, item in turn]))

    return each_round(run, args, template, fill)
