"""Working out each value of a stack once, even where the templates refer to themselves."""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Callable
from typing import TYPE_CHECKING

from .value import Value

if TYPE_CHECKING:
    from functools import cached_property as cached_property  # pylint: disable=useless-import-alias
else:

    class cached_property:
        """Up to Python 3.11, that of functools has one lock for all instances, on which two threads can deadlock."""

        def __init__(self, work_out):
            self._work_out = work_out

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return vars(instance).setdefault(self._work_out.__name__, self._work_out(instance))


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
