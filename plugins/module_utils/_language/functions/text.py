"""Functions that make text or take it apart."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..calls import Node, as_data
from ..engines import LONG_FRACTIONS, SINGLE_PASS
from ..key_order import replacement_orders
from ..releases import Release
from ..scope import CallError, Unknown
from ..versions import LIBERTY
from .arguments import expect, list_or_null, written_list, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator


def json_text(value: Node) -> str:
    """How joins and replacements print a list or a map."""
    return json.dumps(value, sort_keys=True)


def fn_join(run: Evaluator, args: Node) -> Node:
    delimiter, items = written_list(args)
    pieces = ["" if item is None else expect(item, str) for item in run.value(list_or_null(run, items))]
    between: str = expect(run.value(delimiter), str)
    run.spend(characters=sum(map(len, pieces)) + len(between) * len(pieces))
    return between.join(pieces)


def list_join(run: Evaluator, args: Node) -> Node:
    if run.version.date < LIBERTY:
        return fn_join(run, args)
    delimiter, first, *others = written_list(args)
    items = [item for part in run.value([first, *others]) if part for item in expect(part, list)]
    return fn_join(run, [delimiter, [json_text(item) if isinstance(item, (dict, list)) else item for item in items]])


def _replace(run: Evaluator, text: str, keys: Sequence[str], values: dict[str, str], found: set[str]) -> str:
    for position, key in enumerate(keys):
        if len(parts := text.split(key)) > 1:
            found.add(key)
            later = keys[position + 1 :]
            run.spend(characters=(len(parts) - 1) * (len(values[key]) - len(key)))
            return values[key].join([_replace(run, part, later, values, found) for part in parts] if later else parts)
    return text


def replace_once(run: Evaluator, text: str, values: dict[str, str]) -> tuple[str, set[str]]:
    """The new text, and the keys that it lacked. Longer keys go first, and inserted text is not searched."""
    run.spend(characters=len(text))
    found: set[str] = set()
    keys = sorted(sorted(values), key=len, reverse=True)
    return _replace(run, text, keys, values, found), set(keys) - found


def _replace_in_turn(run: Evaluator, text: str, values: dict[str, str]) -> str:
    """As engines do that search inserted text again."""
    results = set()
    for order in replacement_orders(run.scope.engine, values):
        result = text
        for key in order:
            result = replace_once(run, result, {key: values[key]})[0]
        results.add(result)
    if len(results) > 1:
        raise Unknown(f"the order in which {run.scope.engine.name} replaces keys, which varies for these")
    return results.pop()


def fraction_text(number: float, engine: Release) -> str:
    return str(number) if LONG_FRACTIONS.is_in(engine) else format(number, ".12")


def printed(value: Node, *, structures: bool) -> str:
    if not isinstance(value, (dict, list)):
        return "" if value is None else str(value)
    if not structures:
        raise CallError("a list or a map is used as a replacement, which this version cannot print")
    return json_text(value)


def _str_replace(run: Evaluator, template: Node, params: Node, *, structures: bool) -> tuple[str, set[str]]:
    text = expect(run.value(template), str)
    values = {
        key: fraction_text(value, run.scope.engine)
        if isinstance(value, float)
        else printed(value, structures=structures)
        for key, value in expect(run.value(params), dict).items()
    }
    if not SINGLE_PASS.is_in(run.scope.engine):
        return _replace_in_turn(run, text, values), set()
    return replace_once(run, text, values)


def fn_replace(run: Evaluator, args: Node) -> Node:
    params, template = written_list(args)
    return _str_replace(run, template, params, structures=False)[0]


def str_replace(run: Evaluator, args: Node) -> Node:
    args = written_map(args)
    return _str_replace(run, args["template"], args["params"], structures=run.version.date >= LIBERTY)[0]


def str_replace_strict(run: Evaluator, args: Node) -> Node:
    args = written_map(args)
    text, missing = _str_replace(run, args["template"], args["params"], structures=True)
    if missing:
        raise CallError("a key of params is not in the template")
    return text


def str_replace_vstrict(run: Evaluator, args: Node) -> Node:
    params = run.value(written_map(args)["params"])
    if any(value in (None, "", [], {}) for value in params.values()):
        raise CallError("a value of params is empty")
    return str_replace_strict(run, {**args, "params": as_data(params)})


def fn_split(run: Evaluator, args: Node) -> Node:
    delimiter, text = written_list(args)
    # Heat never evaluates this delimiter.
    return expect(run.value(text), str).split(expect(delimiter, str))


def str_split(run: Evaluator, args: Node) -> Node:
    delimiter, text, *index = expect(run.value(args), list)
    if text is None:
        return None
    parts = text.split(delimiter)
    return parts[int(index[0])] if index else parts


def fn_base64(run: Evaluator, args: Node) -> Node:
    # Heat leaves the encoding to the Nova client.
    return expect(run.value(args), str)


def digest(run: Evaluator, args: Node) -> Node:
    import hashlib

    algorithm, text = expect(run.value(args), list)
    return hashlib.new(expect(algorithm, str), text.encode("latin-1")).hexdigest()
