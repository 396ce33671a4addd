"""Reading the arguments of a call. A wrong form raises TypeError, which the evaluator reports."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from ..calls import Node, is_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

Kind = TypeVar("Kind")


def expect(value: Node, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def written_list(args: Node) -> list[Node]:
    """Many functions take their arguments apart while parsing, so the list cannot itself be a call."""
    return expect(args, list)


def written_map(args: Node) -> dict[str, Node]:
    if not is_map(args):
        raise TypeError(dict)
    return expect(args, dict)


def list_or_null(run: Evaluator, node: Node) -> list[Node]:
    value = run.head(node)
    return [] if value is None else expect(value, list)


def map_or_null(run: Evaluator, node: Node) -> dict[Any, Node]:
    value = run.head(node)
    return {} if value is None else expect(value, dict)
