"""`yaql`, through the optional library and within a budget."""

from __future__ import annotations

import json
import re
from _thread import allocate_lock
from functools import cache
from typing import TYPE_CHECKING, Any

from ..._errors import MissingLibraryError
from ..budget import cpu_budget
from ..calls import Node, as_data
from ..key_order import key_orders
from ..releases import Release
from ..scope import CallError, Unknown
from .arguments import expect, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

MOST_ITEMS = 200
_HEAT_DEFAULTS = {"yaql.limitIterators": MOST_ITEMS, "yaql.memoryQuota": 10000}
# Sets count too: their order changes from one process to the next.
_UNREPEATABLE = r"\b(now|random|localtz|set|toSet)\s*\("
#: The library's parser keeps its state in itself, and verification evaluates from several threads.
_ONE_AT_A_TIME = allocate_lock()


@cache
def _library() -> tuple[Any, Any]:
    try:
        import yaql
    except ImportError:
        raise MissingLibraryError("yaql") from None
    return yaql.YaqlFactory().create(_HEAT_DEFAULTS), yaql.create_context()


def _result(expression: str, data: Node) -> Node:
    parse, context = _library()
    with cpu_budget("the yaql expression", repr((expression, data))):
        try:
            return parse(expression).evaluate({"data": data}, context.create_child_context())
        except Exception as error:
            raise CallError(f"the yaql expression fails with {type(error).__name__}") from None


def goes_through_maps(expression: str) -> bool:
    return bool(re.search(r"\b(keys|values|items)\s*\(", expression))


def readings(engine: Release, data: Node) -> list[Node]:
    """The data with its maps in the engine's order. Where that varies, in two of the orders."""

    def ordered(node: Node, choice: int) -> Node:
        if not isinstance(node, dict):
            return [ordered(item, choice) for item in node] if isinstance(node, list) else node
        by_text = {str(key): key for key in node}
        return {
            by_text[key]: ordered(node[by_text[key]], choice) for key in sorted(key_orders(engine, by_text))[choice]
        }

    first, last = ordered(data, 0), ordered(data, -1)
    return [first] if repr(first) == repr(last) else [first, last]


def query(run: Evaluator, args: Node) -> Node:
    if not written_map(args).keys() <= {"expression", "data"}:
        raise ValueError(args)
    expression, data = expect(run.value(args["expression"]), str), run.value(args.get("data", {}))
    if re.search(_UNREPEATABLE, expression):
        raise Unknown("a yaql expression that can give another result each time")
    with _ONE_AT_A_TIME:
        each_order = readings(run.scope.engine, data) if goes_through_maps(expression) else [data]
        result, *others = [_result(expression, each) for each in each_order]
    if others and others != [result]:
        raise Unknown(f"the order in which {run.scope.engine.name} goes through a map, which varies for these keys")
    if json.loads(json.dumps(result, default=repr, skipkeys=True)) != result:
        raise Unknown("a yaql result that no template can spell")
    return as_data(result)
