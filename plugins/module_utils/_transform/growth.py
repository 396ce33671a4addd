"""Holding a template to the limits while it is rewritten, since many small calls can outgrow them together."""

from __future__ import annotations

from .._language.calls import Node
from .._limits import MAX_BYTES, MAX_NODES
from .._source.limits import TOO_MANY, LimitError, Scale
from .rule import LimitRefusal
from .site import Site

#: Weighing takes time. What stays below these is weighed once, as the result is written.
_NOTABLE_REWRITE = 50
_NOTABLE_GROWTH = 10_000

_NEXT_STEP = "Fold less in this template, or choose a target that has the function."
_TOO_MANY = f"With the calls up to here folded, the template is past the limit of {MAX_NODES:,} nodes. {_NEXT_STEP}"
_TOO_LONG = f"The calls up to here fold into more text than the limit of {MAX_BYTES >> 20} MiB. {_NEXT_STEP}"


class Growth:
    def __init__(self, template: Node) -> None:
        self._template, self._scale = template, Scale()
        self._nodes = self._characters = 0

    def add(self, site: Site, old: Node, new: Node) -> None:
        """Account for a rewrite. Raises LimitRefusal."""
        if new is old:
            return
        self._characters += site.spent_characters
        if self._characters > MAX_BYTES:
            raise LimitRefusal(_TOO_LONG)
        if site.spent_nodes < _NOTABLE_REWRITE and not site.folded:
            return
        weigh = self._scale.nodes
        try:
            self._nodes += weigh(new) - weigh(old)
            if self._nodes > _NOTABLE_GROWTH and weigh(self._template) + self._nodes > MAX_NODES:
                raise LimitRefusal(_TOO_MANY)
        except LimitError as error:
            raise LimitRefusal(_TOO_MANY if str(error) == TOO_MANY else str(error)) from None
