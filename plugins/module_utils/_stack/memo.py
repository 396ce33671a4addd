"""Working out each value of a stack once, even where the templates refer to themselves."""

from __future__ import annotations

from collections.abc import Callable
from threading import get_ident

from .value import Value

_CIRCULAR = Value.error("it depends on itself")


class Memo:
    """It may be used from several threads."""

    def __init__(self) -> None:
        self._values: dict[tuple[str, str], Value] = {}
        self._started: set[tuple[int, str, str]] = set()

    def value(self, kind: str, name: str, work_out: Callable[[str], Value]) -> Value:
        if (kind, name) not in self._values:
            if (job := (get_ident(), kind, name)) in self._started:
                return _CIRCULAR
            self._started.add(job)
            try:
                self._values[kind, name] = work_out(name)
            finally:
                self._started.remove(job)
        return self._values[kind, name]
