"""The outcome of one check, and how much of a value it may show."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..._stack.value import MASK, Value
from ..secrets.masking import Secrets

OK, MISMATCH, UNVERIFIABLE = STATUSES = ("ok", "mismatch", "unverifiable")
UNKNOWN = "(unknown)"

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
    #: What would end a mismatch.
    repair: str = ""

    def without(self, secrets: Secrets) -> Check:
        expected, actual, message = secrets.mask([self.expected, self.actual, self.message])
        return replace(self, expected=expected, actual=actual, message=message)


class Subject(NamedTuple):
    """What is being checked."""

    resource: str
    kind: str

    def judge(self, holds: bool, expected: Any, actual: Any, message: str, repair: str = "") -> Check:
        return Check(*self, OK if holds else MISMATCH, expected, actual, message, repair="" if holds else repair)

    def unverifiable(self, reason: str, expected: Any = None) -> Check:
        return Check(*self, UNVERIFIABLE, expected, None, reason)

    def if_outlined(self, value: Value, check: Callable[[Value], Iterable[Check]]) -> list[Check]:
        """Run a check on a list or a map, which deals with any unknown or secret members itself."""
        if value.gap and value.parts is None:
            return [self.unverifiable(why_unknown(value), shown(value))]
        return [_masked(each) if value.is_all_private else each for each in check(value)]

    def if_known(self, value: Value, check: Callable[[Any], Iterable[Check]]) -> list[Check]:
        """Run a check that needs all of the data."""
        return self.if_outlined(value.map(lambda data: data), lambda known: check(known.data))


def is_plain(value: Value) -> bool:
    """Whether it may be shown. What the cloud holds in place of an unknown value may be a secret too."""
    return value.is_known and not value.is_private


def shown(value: Value) -> Any:
    """Plain data that is safe to print."""
    return filled(value, lambda part: MASK if part.is_all_private else UNKNOWN if part.parts is None else None)


def filled(value: Value, stand_in: Callable[[Value], Any]) -> Any:
    """Plain data, with a stand-in for each part that is not plain. Where there is none, the part is opened."""
    if is_plain(value):
        return value.data
    if (found := stand_in(value)) is not None:
        return found
    if (entries := value.entries) is not None:
        return {key: filled(part, stand_in) for key, part in entries.items()}
    return value.data if value.items is None else [filled(part, stand_in) for part in value.items]


def why_unknown(value: Value) -> str:
    gap = value.gap
    if gap and not gap.is_error:
        return f"it rests on {gap.reason}, which cannot be read"
    # An error may quote the values that caused it.
    return f"it does not evaluate now: {gap.reason}" if gap and not value.is_private else "it does not evaluate now"


def quote(value: Any) -> str:
    """A value on one line. Any value that fits into Nova's metadata is given whole."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def _masked(check: Check) -> Check:
    outcomes = {OK: "as declared", MISMATCH: "not as declared", UNVERIFIABLE: "cannot be checked"}
    message = f"{outcomes[MISMATCH if check.warning else check.status]}; the details rest on a hidden value"
    return replace(check, expected=MASK, actual=MASK, message=message, extra=(), repair="")
