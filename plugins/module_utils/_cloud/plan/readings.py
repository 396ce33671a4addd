"""Values that are worked out ahead of Heat, with what they rest on."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Flag, auto
from functools import reduce
from operator import or_
from typing import Any, NamedTuple


class Basis(Flag):
    CERTAIN = 0
    #: The ID or an attribute of a resource. Heat's preview gets these wrong.
    RESOURCE = auto()
    #: A hidden value that the stack keeps. It cannot be read, but it does not change.
    KEPT = auto()
    #: A hidden value that cannot be read back, and is taken to be the one now given.
    HIDDEN = auto()
    #: The last attempt at a stack, which its resources may never have followed.
    UNRELIABLE = auto()
    #: Something that only the update itself will show.
    PENDING = auto()
    #: A resource that the update creates, which nothing can refer to yet.
    FRESH = auto()


DOUBTS = Basis.HIDDEN | Basis.UNRELIABLE | Basis.PENDING
#: Stands for a part of a text that is not known yet.
ANYTHING = "\ue000"
NO_VALUE = object()


class Reading(NamedTuple):
    value: Any
    basis: Basis = Basis.CERTAIN

    @property
    def is_known(self) -> bool:
        return self.value is not NO_VALUE

    def resting_on(self, basis: Basis) -> Reading:
        return Reading(self.value, self.basis | basis)


UNKNOWN = Reading(NO_VALUE, Basis.PENDING)


def union(bases: Iterable[Basis]) -> Basis:
    return reduce(or_, bases, Basis.CERTAIN)
