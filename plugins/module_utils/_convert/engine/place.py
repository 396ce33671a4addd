"""Where a node stands in the template that is being rewritten."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._language.calls import STR_REPLACE_FORMS, Node, Path, call_name, with_replaced
from ..._language.functions.url import TEXT_PARTS

_TEXT_ARGUMENTS = {
    *((name, ("template",)) for name in STR_REPLACE_FORMS),
    *((name, (0,)) for name in ("list_join", "Fn::Join")),
    *((name, (1,)) for name in ("Fn::Replace", "Fn::Split", "digest")),
    *(("make_url", (part,)) for part in TEXT_PARTS),
    ("Fn::Base64", ()),
}


class Place(NamedTuple):
    outer: Place | None
    #: The list, map or call that holds the node.
    holder: Node
    #: The node's key in its holder. For the top of an expression, its whole path.
    key: Any

    @classmethod
    def at(cls, path: Path) -> Place:
        return cls(None, None, path)

    @property
    def path(self) -> Path:
        keys = [place.key for place in self.outwards()]
        return (*keys.pop(), *reversed(keys))

    def outwards(self) -> Iterator[Place]:
        place: Place | None = self
        while place:
            yield place
            place = place.outer

    @property
    def is_properties(self) -> bool:
        """Whether the node is a resource's `properties`, the one map that may not be a call."""
        return self.outer is None and self.key[0] == "resources" and self.key[2:] == ("properties",)

    @property
    def is_arguments(self) -> bool:
        return call_name(self.holder) is not None

    @property
    def is_conditional(self) -> bool:
        return any(call_name(place.holder) == "if" for place in self.outwards())

    def around(self, node: Node) -> Node:
        """The outermost call that holds this place, with the node in it. Just the node if there is no such call."""
        outermost = node
        for place in self.outwards():
            if place.outer:
                node = with_replaced(place.holder, (place.key,), node)
                outermost = node if place.is_arguments else outermost
        return outermost

    @property
    def is_tried_early(self) -> bool:
        """Whether Heat evaluates the node as it validates, when every attribute is null."""
        path = self.path
        return path[0] == "resources" and path[2:3] == ("properties",)

    def consumer(self) -> tuple[str | None, Path]:
        """The function that receives the node's value, and where in its arguments. An `if` only passes it on."""
        keys: list[Any] = []
        for place in self.outwards():
            name = call_name(place.holder)
            if name == "if":
                del keys[-1:]
            elif name:
                return name, tuple(reversed(keys))
            elif place.outer:
                keys.append(place.key)
        return None, ()

    @property
    def prints_null_as_empty(self) -> bool:
        """Whether the node is an item of a join or a value of a replacement."""
        function, path = self.consumer()
        if function is None or len(path) != 2:
            return False
        if function in ("list_join", "Fn::Join"):
            return bool(path[0] != 0)
        return (function, path[0]) == ("Fn::Replace", 0) or (function.startswith("str_replace") and path[0] == "params")

    @property
    def must_be_text(self) -> bool:
        """Whether the function that receives the node takes '' but fails on null."""
        function, path = self.consumer()
        return function is not None and (function, path) in _TEXT_ARGUMENTS
