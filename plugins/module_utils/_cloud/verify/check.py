"""The outcome of one check."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..._stack.value import MASK
from .marks import Marked, Secret, Unverifiable, shown

OK, MISMATCH, UNVERIFIABLE = STATUSES = ("ok", "mismatch", "unverifiable")
KINDS = ("metadata", "hints", "placement", "volume", "resource_metadata")

_LONGEST_QUOTE = 260


@dataclass(frozen=True)
class Check:
    resource: str
    kind: str
    status: str
    expected: Any
    actual: Any
    message: str
    #: Keys that the cloud holds and nothing declares.
    extra: Sequence[str] = ()
    #: A wish was not granted, which is no mismatch.
    warning: bool = False


class Subject(NamedTuple):
    """What is being checked."""

    resource: str
    kind: str

    def judge(self, holds: bool, expected: Any, actual: Any, message: str) -> Check:
        return Check(self.resource, self.kind, OK if holds else MISMATCH, expected, actual, message)

    def unverifiable(self, reason: str, expected: Any = None) -> Check:
        return Check(self.resource, self.kind, UNVERIFIABLE, expected, None, reason)

    def if_known(self, value: Marked, check: Callable[[Any], Iterable[Check]]) -> list[Check]:
        """Run a check on a value that may be marked as a whole."""
        if isinstance(value, Unverifiable):
            return [self.unverifiable(value.reason, shown(value))]
        if isinstance(value, Secret):
            return [_masked(outcome) for outcome in check(value.value)]
        return list(check(value))


def quote(value: Any) -> str:
    """A value on one line. Any value that fits into Nova's metadata is given whole."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def _masked(check: Check) -> Check:
    outcomes = {OK: "as declared", MISMATCH: "not as declared", UNVERIFIABLE: "cannot be checked"}
    message = f"{outcomes[MISMATCH if check.warning else check.status]}; the details rest on a hidden value"
    return replace(check, expected=MASK, actual=MASK, message=message, extra=())
