"""What each anchor stands for in the new text, as that is written from top to bottom."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..equality import same
from ..read.syntax import ALIAS, Span


class Anchors:
    def __init__(self, originals: Mapping[str, Any]) -> None:
        self._originals = originals
        self.current: dict[str, Any] = {}

    def holds(self, name: str | None, value: Any) -> bool:
        return name is not None and name in self.current and same(self.current[name], value)

    def claim(self, name: str | None, value: Any) -> bool:
        """Set an anchor, unless there is none or it has been written already."""
        if name is None or name in self.current:
            return False
        self.current[name] = value
        return True

    def keep(self, spans: Iterable[Span]) -> bool:
        """Whether these would mean what they did if written here unchanged. If so, their anchors are set."""
        found: dict[str, Any] = {}
        pending = list(spans)[::-1]
        while pending:
            span = pending.pop()
            if not span.linked:
                continue
            if (name := span.anchor) is not None and name not in found:
                original = self._originals[name]
                if span.kind == ALIAS:
                    if not self.holds(name, original):
                        return False
                elif name in self.current:
                    return False
                else:
                    found[name] = original
            pending += span.children()[::-1]
        self.current.update(found)
        return True
