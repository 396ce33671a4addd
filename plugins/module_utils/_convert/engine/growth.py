"""Holding a template to the limits while it is rewritten, since many small calls can outgrow them together."""

from __future__ import annotations

from collections.abc import Sized

from ..._language.calls import Node
from ..._limits import MAX_BYTES, MAX_NODES
from ..._source.read.limits import TOO_MANY, TOO_MUCH_TEXT, LimitError, Scale
from .rule import LimitRefusal
from .rule_context import RuleContext

#: Weighing takes time. What stays below these is weighed once, as the result is written.
_NOTABLE_REWRITE = 50
_NOTABLE_GROWTH = 10_000

_NEXT_STEP = "Fold less in this template, or choose a target that has the function."
_FOLDED = {
    TOO_MANY: f"With the calls up to here folded, the template is past the limit of {MAX_NODES:,} nodes. {_NEXT_STEP}",
    TOO_MUCH_TEXT: f"The calls up to here fold into more text than the limit of {MAX_BYTES >> 20} MiB. {_NEXT_STEP}",
}


class Growth:
    def __init__(self, template: Node) -> None:
        self._template, self._scale = template, Scale()
        self._nodes = self._characters = 0

    def add(self, context: RuleContext, old: Node, new: Node) -> None:
        """Account for a rewrite. Raises LimitRefusal."""
        if new is old:
            return
        size = max(context.spent_nodes, context.spent_characters // 100, len(new) if isinstance(new, Sized) else 0)
        if size < _NOTABLE_REWRITE and not context.folded:
            return
        try:
            before, after = self._scale.weigh(old), self._scale.weigh(new)
            self._nodes += after.nodes - before.nodes
            self._characters += after.characters - before.characters
            own_nodes = self._scale.weigh(self._template).nodes if self._nodes > _NOTABLE_GROWTH else 0
        except LimitError as error:
            raise LimitRefusal(_FOLDED.get(str(error), str(error))) from None
        if own_nodes + self._nodes > MAX_NODES:
            raise LimitRefusal(_FOLDED[TOO_MANY])
        if self._characters > MAX_BYTES:
            raise LimitRefusal(_FOLDED[TOO_MUCH_TEXT])
