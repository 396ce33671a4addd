"""Functions on lists and maps. Members that they only pass along stay unevaluated."""

from __future__ import annotations

import json
import re
from collections.abc import Hashable
from typing import TYPE_CHECKING

from ..calls import Node, as_data, data_map
from ..engines import UNIQUE_KEEPS_FIRST
from ..scope import CallError, Unknown
from .arguments import expect, list_or_null, map_or_null, written_list

if TYPE_CHECKING:
    from ..evaluator import Evaluator


def fn_select(run: Evaluator, args: Node) -> Node:
    index, collection = written_list(args)
    collection = run.head(collection)
    if isinstance(collection, str) and collection:
        collection = as_data(expect(json.loads(collection), (dict, list, type(None))))  # type: ignore[arg-type]
    if collection is None or collection == "":
        run.dropped.append(index)
        return ""
    if isinstance(collection, dict):
        others = dict(collection)
        chosen = others.pop(expect(run.value(index), str), "")
        run.dropped += others.values()
    else:
        rest, position = list(expect(collection, list)), int(run.value(index))
        chosen = rest.pop(position) if -len(rest) <= position < len(rest) else ""
        run.dropped += rest
    return chosen


def list_concat(run: Evaluator, args: Node) -> Node:
    parts = [list_or_null(run, part) for part in expect(run.head(args), list)]
    run.spend(sum(map(len, parts)))
    return [item for part in parts for item in part]


def list_concat_unique(run: Evaluator, args: Node) -> Node:
    items = run.value(list_concat(run, args))
    if not UNIQUE_KEEPS_FIRST.is_in(run.scope.engine):
        return as_data(_keeping_last(run, items))
    unique: dict[Hashable, Node] = {}
    for item in items:
        unique.setdefault(_hashable(item), item)
    return as_data(list(unique.values()))


def _keeping_last(run: Evaluator, items: list[Node]) -> list[Node]:
    """Heat deletes from the list that it is going through, so it steps over some items and leaves their twins."""
    position = 0
    while position < len(items):
        item = items[position]
        for _twin in range(items.count(item) - 1):
            items.remove(item)
        run.spend(characters=len(items))
        position += 1
    return items


def filter_list(run: Evaluator, args: Node) -> Node:
    unwanted, items = written_list(args)
    if not (items := run.head(items)):
        run.dropped.append(unwanted)
        return items
    expect(items, list)
    if not (unwanted := run.value(unwanted)):
        return items
    left_out = set(map(_hashable, expect(unwanted, list)))
    return [item for item in items if _hashable(run.value(item)) not in left_out]


def _hashable(value: Node) -> Hashable:
    """Equal where the values are equal to Python, and so to Heat."""
    if isinstance(value, dict):
        return frozenset((key, _hashable(child)) for key, child in value.items())
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def contains(run: Evaluator, args: Node) -> Node:
    wanted, items = map(run.value, written_list(args))
    # In a text, Heat looks for a substring.
    return wanted in (items if isinstance(items, str) else expect(items, list))


def map_merge(run: Evaluator, args: Node) -> Node:
    merged: dict[str, Node] = {}
    parts = run.head(args)
    # Heat accepts any sequence here, and so the '' of a path that missed.
    for part in [] if parts == "" else expect(parts, list):
        entries = map_or_null(run, part)
        run.dropped += [merged[key] for key in entries if key in merged]
        merged.update(entries)
    return data_map(merged)


def map_replace(run: Evaluator, args: Node) -> Node:
    entries, changes = (map_or_null(run, part) for part in expect(run.head(args), list))
    if not changes.keys() <= {"keys", "values"}:
        raise ValueError(changes)
    keys, values = (map_or_null(run, changes.get(part)) for part in ("keys", "values"))
    run.dropped += [*keys.values(), *values.values()]
    result: dict[str, Node] = {}
    for key, value in entries.items():
        new_key = run.value(keys.get(key))
        if new_key is None:
            new_key = key
        elif not isinstance(new_key, str):
            raise Unknown("a map key that is not text, which no template can spell")
        elif new_key in result or (new_key in entries and new_key != key):
            raise CallError("map_replace gives two entries the same key")
        old = run.head(value) if values else None
        result[new_key] = values.get(old, value) if isinstance(old, str) else value
    return data_map(result)


def member_list_to_map(run: Evaluator, args: Node) -> Node:
    key_field, value_field, lines = written_list(args)
    members: dict[int, dict[str, str]] = {}
    for name, value in dict(line.split("=", 1) for line in run.value(lines)).items():
        if match := re.match(r"\.member\.([0-9]+)\.(.*)", name):
            members.setdefault(int(match[1]), {})[match[2]] = value
    wanted = {expect(key_field, str), expect(value_field, str)}
    complete = (fields for _index, fields in sorted(members.items()) if wanted <= fields.keys())
    return data_map({fields[key_field]: fields[value_field] for fields in complete})
