"""Up to train, `repeat` takes its lists, and the keys of a map, in Python 2's order and not as they are written.

Going down, a placeholder gets a name that Python 2 puts in the written place, or else the loop is unrolled. Going up,
the lists are written in the order that they had. A map becomes the list of its keys. For a map that is not known, there
is a warning, or a refusal if its default shows that the order changes.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import combinations, islice, product

from ..._language.calls import Node, call_name, calls_in, data_map, is_map, map_children, without
from ..._language.engines import ORDERED_MAPS
from ..._language.key_order import key_order, key_orders
from ..._language.shapes import LIST, MAP, UNKNOWN
from ..._language.versions import NEWTON, PIKE
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import is_ordinary, reads_differently, sample
from .repeat import unroll

_MOST_TRIES = 2000


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or not isinstance(lists := args.get("for_each"), dict):
        return call
    if _is_merged_alike(context, call):
        return call
    later = context.target.keeping(ORDERED_MAPS)
    with context.refusing(f"{ORDERED_MAPS.lack}, which changes the result of this repeat", target=later):
        if call_name(lists):
            new = _written_out(context, lists)
        else:
            new = map_children(lists, lambda _placeholder, items: _keys_listed(context, items))
        if new is not lists:
            return {"repeat": {**args, "for_each": new}}
        if call_name(lists) or _keeps_order(context, lists) or not _order_counts(context, call):
            return call
        if context.target.gains(ORDERED_MAPS):
            order = key_order(context.target.source_engine, lists)
            return {"repeat": {**args, "for_each": {placeholder: lists[placeholder] for placeholder in order}}}
        return _respelled(context, args) or unroll(context, args)


def _keeps_order(context: RuleContext, keys: Iterable[Node]) -> bool:
    """The written order counts too, since rocky to train also ran on Python 3."""
    written = tuple(map(str, keys))
    return key_orders(min(context.target.source_engine, context.target.options.reader), written) == {written}


def _is_merged_alike(context: RuleContext, call: Node) -> bool:
    """A `map_merge` of the rounds hides their order."""
    merged = {"map_merge": call}
    return context.place.consumer() == ("map_merge", ()) and not reads_differently(context, merged)


def _order_counts(context: RuleContext, call: Node) -> bool:
    args = call["repeat"]
    long_lists = [items for items in args["for_each"].values() if not isinstance(items, list) or len(items) > 1]
    if len(long_lists) > 1 and not (args.get("permutations") is False and context.target.source_version.date >= PIKE):
        return True
    # What is left is the order in which the placeholders are replaced.
    return not _are_apart(context, args["for_each"], args["for_each"]) or reads_differently(context, call)


def _are_apart(context: RuleContext, lists: Node, placeholders: Iterable[Node]) -> bool:
    """Whether none of these placeholders can turn up in another one, or in an item of another list."""
    for placeholder in map(str, placeholders):
        others = without(lists, placeholder)
        items = list(others.values())
        if placeholder in repr([list(others), sample(context, items)]):
            return False
        if is_ordinary(placeholder) and any(calls_in(items)):
            return False
    return True


def _written_out(context: RuleContext, unknown_map: Node) -> Node:
    """The map, if its order is likely to change. Otherwise the call, with a warning."""
    likely = sample(context, unknown_map)
    if isinstance(likely, dict) and not _keeps_order(context, likely):
        return context.head(unknown_map)
    if context.model.literal(unknown_map) is None:
        context.note("warning", f"{ORDERED_MAPS.lack}. If this repeat gets a map with several keys, its order changes.")
    return unknown_map


def _keys_listed(context: RuleContext, items: Node) -> Node:
    shape = context.shape(items)
    is_open = shape.may_be(UNKNOWN) and not shape.may_be(LIST) and context.target.source_version.date >= NEWTON
    if context.target.version.date < NEWTON or not (shape.may_be(MAP) or is_open):
        return items
    found = _written_out(context, items) if call_name(items) else items
    if not is_map(found) or (found is items and _keeps_order(context, items)):
        return found
    context.drop(*found.values())
    return list(key_order(context.target.source_engine, map(str, found)))


def _respelled(context: RuleContext, args: Node) -> Node:
    """The call with a number added to placeholders, so that Python 2 takes them as written. None if that is unsafe."""
    lists, template = args["for_each"], args.get("template")
    first, *later = names = list(lists)
    if not all(isinstance(name, str) and name for name in names) or any(
        a in b or b in a for a, b in combinations(names, 2)
    ):
        return None
    # Heat also replaces in what functions return, where a placeholder cannot be renamed.
    results = [{name: inner} for _path, name, inner in calls_in(template)]
    if results and any(is_ordinary(name) or name in repr([results, sample(context, results)]) for name in names):
        return None
    # The first is replaced before any item is inserted, so no item can hold it.
    free = names if _are_apart(context, lists, later) else [first]
    taken = repr([args, sample(context, args)])
    choices = [[name, *_numbered(name, taken, names)] if name in free else [name] for name in names]
    for new in islice(product(*reversed(choices)), _MOST_TRIES):
        if _keeps_order(context, spelling := new[::-1]):
            renames = dict(zip(names, spelling, strict=True))
            for_each = {renames[name]: items for name, items in lists.items()}
            return {"repeat": {**args, "for_each": for_each, "template": _renamed(context, template, renames)}}
    return None


def _numbered(placeholder: str, taken: str, placeholders: list[str]) -> list[str]:
    stem = re.sub(r"[\W_]+$", "", placeholder)
    candidates = (f"{stem}{number}{placeholder[len(stem) :]}" for number in range(1, 10))
    others = [other for other in placeholders if other != placeholder]
    return [name for name in candidates if name not in taken and not any(other in name for other in others)]


def _renamed(context: RuleContext, node: Node, renames: dict[str, str]) -> Node:
    if isinstance(node, str):
        for old, new in renames.items():
            node = node.replace(old, new)
        return node
    if is_map(node):
        return data_map({_renamed(context, key, renames): _renamed(context, node[key], renames) for key in node})
    return [_renamed(context, item, renames) for item in node] if isinstance(node, list) else node


RULE = Rule(
    "repeat-order",
    ("repeat",),
    rewrite,
    applies=lambda target: target.crosses(ORDERED_MAPS),
    example=Example(
        "2015-04-30",
        {"release": "train"},
        """
        parameters:
          hosts: {type: comma_delimited_list, default: 'a,b'}
        outputs:
          result:
            value:
              repeat:
                for_each: {<%host%>: {get_param: hosts}, <%port%>: ['80', '443']}
                template: <%host%>:<%port%>
        """,
    ),
)
