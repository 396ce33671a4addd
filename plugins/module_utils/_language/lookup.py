"""Following a path into a value, as `get_attr` and `get_param` do."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from .calls import Node


class Miss(Exception):
    """A step of the path found nothing."""

    def __init__(self, step_index: int, collection: Node) -> None:
        super().__init__(step_index)
        self.step_index, self.collection = step_index, collection


def follow(value: Node, path: Iterable[Node], *, digits_index: bool = False) -> Node:
    for position, key in enumerate(path):
        # Text is a sequence too, so an index into it gives one character.
        if not isinstance(key, (str, int)) or not isinstance(value, (dict, list, Mapping, Sequence)):
            raise Miss(position, value)
        try:
            value = value[int(key) if digits_index and isinstance(value, Sequence) else key]  # type: ignore[index]
        except (LookupError, TypeError, ValueError):
            raise Miss(position, value) from None
    return value


def attribute_path(value: Node, path: Iterable[Node]) -> Node:
    try:
        return follow(value, path)
    except Miss:
        return None


def parameter_path(value: Node, path: Iterable[Node], *, digits_index: bool = True) -> Node:
    try:
        return follow(value, path, digits_index=digits_index)
    except Miss:
        return ""
