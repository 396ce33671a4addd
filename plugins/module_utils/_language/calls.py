"""Telling calls from data.

Templates are plain dicts, lists and scalars, and are never changed in place. Heat takes any map whose only
key names a function for a call, so a map that merely looks like one is marked as `Data`.
"""

# A `Data` map is a dict but never a call, so exact types matter here.
# pylint: disable=unidiomatic-typecheck
from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import Any

from .versions import ANY_HOT, AWS_CFN

Node = Any
#: The keys and indexes that lead from the root of a document to a node.
Path = tuple[Any, ...]

FUNCTION_NAMES = ANY_HOT.functions | ANY_HOT.condition_functions | AWS_CFN.functions | AWS_CFN.condition_functions
#: The functions that choose one of two values.
CHOICES = ("if", "Fn::If")
STR_REPLACE_FORMS = ("str_replace", "str_replace_strict", "str_replace_vstrict")


class Data(dict[Any, Any]):
    """A map that is data although its only key is the name of a function."""

    __slots__ = ()


def call_name(node: Node, functions: Container[str] = ANY_HOT.functions) -> str | None:
    if type(node) is dict and len(node) == 1:
        name: str = next(iter(node))
        if name in functions:
            return name
    return None


def call_parts(call: Node) -> tuple[str, Node]:
    """The name and the arguments of something that is known to be a call."""
    parts: tuple[str, Node] = next(iter(call.items()))
    return parts


def first_argument(args: Node) -> Node:
    """The name that a function such as `get_param` is given, by itself or at the start of a list."""
    return args[0] if isinstance(args, list) and args else args


def is_map(node: Node) -> bool:
    """Whether this is a map written out, rather than a call."""
    return isinstance(node, dict) and not call_name(node)


def data_map(entries: dict[Any, Any]) -> dict[Any, Any]:
    """This map as data, whatever its keys. Its values may still be calls."""
    return Data(entries) if call_name(entries, FUNCTION_NAMES) else entries


def map_children(node: Node, change: Callable[[Any, Node], Node]) -> Node:
    """Apply change(key, child) to each child. Gives the same object back if no child changed."""
    if isinstance(node, dict):
        entries = {key: change(key, child) for key, child in node.items()}
        return node if all(entries[key] is child for key, child in node.items()) else type(node)(entries)
    if isinstance(node, list):
        items = [change(index, child) for index, child in enumerate(node)]
        return node if all(new is old for new, old in zip(items, node, strict=True)) else items
    return node


def with_replaced(node: Node, path: Path, value: Node) -> Node:
    """The node with another value at this path; the same object if it has that value already."""
    if not path:
        return node if node == value else value
    return map_children(node, lambda key, child: with_replaced(child, path[1:], value) if key == path[0] else child)


def as_data(node: Node, keep: Container[str] = ()) -> Node:
    """Mark everything in here that looks like a call as data, except for calls to the functions in `keep`."""
    if not isinstance(node, (dict, list)):
        return node
    node = map_children(node, lambda _key, child: as_data(child, keep))
    name = call_name(node, FUNCTION_NAMES)
    return Data(node) if name and name not in keep else node


def calls_in(
    node: Node, functions: Container[str] = ANY_HOT.functions, path: Path = ()
) -> Iterator[tuple[Path, str, Node]]:
    """The path, name and arguments of each call, outermost first."""
    pending = [(path, node)] if isinstance(node, (dict, list)) else []
    while pending:
        path, node = pending.pop()
        if name := call_name(node, functions):
            yield path, name, node[name]
        children = node.items() if isinstance(node, dict) else enumerate(node)
        pending += [((*path, key), child) for key, child in children if isinstance(child, (dict, list))][::-1]


def path_text(path: Path) -> str:
    return "".join(f"[{step}]" if type(step) is int else f".{step}" for step in path).removeprefix(".")


def count_nodes(node: Node) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return 1 + sum(map(count_nodes, children))


def count_characters(node: Node) -> int:
    if isinstance(node, (dict, list)):
        return sum(map(count_characters, (*node, *node.values()) if isinstance(node, dict) else node))
    return len(node) if isinstance(node, str) else 0


def section(template: Node, name: str) -> dict[Any, Any]:
    """A map inside another, or an empty one where it is missing, null or malformed."""
    found = template.get(name) if isinstance(template, dict) else None
    return found if isinstance(found, dict) else {}


def without(entries: dict[Any, Any], *keys: object) -> dict[Any, Any]:
    """The map without these keys; the same object if it has none of them."""
    if not any(key in entries for key in keys):
        return entries
    return data_map({key: value for key, value in entries.items() if key not in keys})
