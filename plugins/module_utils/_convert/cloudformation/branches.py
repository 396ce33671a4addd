"""Working through `if`, so that a value under a condition is handled like any other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from ..._language.calls import Node, Path, call_name
from ..._language.functions.conditions import OMITTED


def is_choice(node: Node) -> bool:
    return call_name(node) == "if" and isinstance(node["if"], list) and len(node["if"]) in (2, 3)


def choose(condition: Node, when_true: Node, when_false: Node) -> Node:
    """An `if` in which either value may be OMITTED."""
    if when_true is OMITTED:
        return OMITTED if when_false is OMITTED else {"if": [{"not": condition}, when_false]}
    return {"if": [condition, when_true] if when_false is OMITTED else [condition, when_true, when_false]}


def all_of(conditions: list[Node]) -> Node:
    if not conditions:
        return OMITTED
    return {"and": conditions} if len(conditions) > 1 else conditions[0]


def map_branches(node: Node, change: Callable[[Node], Node]) -> Node:
    """Change each value that the node can take. `change` may get OMITTED, and may give it."""
    if not is_choice(node):
        return change(node)
    condition, when_true, when_false = (*node["if"], OMITTED)[:3]
    new_true, new_false = map_branches(when_true, change), map_branches(when_false, change)
    return node if new_true is when_true and new_false is when_false else choose(condition, new_true, new_false)


def branches(node: Node, path: Path = ()) -> Iterator[tuple[Node, Path, list[Node]]]:
    """Each value that the node can take, with its path and the conditions that lead to it."""
    if not is_choice(node):
        if node is not OMITTED:
            yield node, path, []
        return
    condition, *values = node["if"]
    for index, value in enumerate(values, 1):
        for leaf, leaf_path, conditions in branches(value, (*path, "if", index)):
            yield leaf, leaf_path, [condition if index == 1 else {"not": condition}, *conditions]


def leaves(node: Node) -> list[Node]:
    return [leaf for leaf, _path, _conditions in branches(node)]


def list_items(node: Node, path: Path = ()) -> Iterator[tuple[Node, Path]]:
    """Every item that a list written out can have, with its path."""
    for items, items_path, _conditions in branches(node, path):
        for index, item in enumerate(items if isinstance(items, list) else ()):
            for leaf, leaf_path, _conditions in branches(item, (*items_path, index)):
                yield leaf, leaf_path


def present(entries: dict[Node, Node]) -> dict[Node, Node]:
    return {key: value for key, value in entries.items() if value is not OMITTED}


def distinct(nodes: Iterable[Node]) -> list[Node]:
    return list({repr(node): node for node in nodes}.values())


def is_empty(node: Node) -> bool:
    return node is OMITTED or node is None or node in ("", [])


def map_listed(node: Node, change: Callable[[Node], Node]) -> Node:
    """Change each item, as it stands, of each list written out that the node can be. A computed list stays."""
    return map_branches(node, lambda items: list(map(change, items)) if isinstance(items, list) else items)


def map_written_items(node: Node, change: Callable[[Node], Node]) -> Node:
    """Change each item of a list written out. A list that is computed must have been ruled out."""

    def change_item(item: Node) -> Node:
        return OMITTED if item is OMITTED else change(item)

    def change_list(items: Node) -> Node:
        changed = (map_branches(item, change_item) for item in (items if isinstance(items, list) else ()))
        return [item for item in changed if item is not OMITTED] or OMITTED

    return map_branches(node, change_list)


def is_written_out(node: Node) -> bool:
    """Whether a list and its items are to be seen, under whatever conditions."""
    return not any(map(call_name, [*leaves(node), *(item for item, _path in list_items(node))]))


def concatenated(first: Node, second: Node) -> Node:
    """One list of two, either of which may be OMITTED."""
    if is_empty(first):
        return OMITTED if is_empty(second) else second
    if is_empty(second):
        return first
    if is_choice(first):
        return map_branches(first, lambda leaf: concatenated(leaf, second))
    if is_choice(second):
        return map_branches(second, lambda leaf: concatenated(first, leaf))
    return first + second if isinstance(first, list) and isinstance(second, list) else {"list_concat": [first, second]}
