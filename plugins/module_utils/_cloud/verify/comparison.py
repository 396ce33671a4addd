"""Comparing a declared map with the one that the cloud holds, without showing a secret."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..._language.calls import Path, path_text
from ..._stack.value import MASK, Origin, Value
from ..live.resources import listed
from .check import MISMATCH, OK, UNVERIFIABLE, Check, Subject, is_plain, quote, shown, why_unknown

_MISSING: Any = object()


class _KeyOutcome(NamedTuple):
    path: Path
    status: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{path_text(self.path)}: {self.detail}"


def compare_maps(subject: Subject, expected: Mapping[str, Value], actual: Mapping[str, Any]) -> Iterator[Check]:
    """One check for all that can be known, and one for the rest. Undeclared keys are listed, not judged."""
    outcomes = [
        outcome for key, value in expected.items() for outcome in _compare((key,), value, actual.get(key, _MISSING))
    ]

    def check(about: list[_KeyOutcome], status: str, message: str) -> Check:
        keys = dict.fromkeys(outcome.path[0] for outcome in about)
        found = {key: _shown_beside(expected[key], actual[key]) for key in keys if key in actual}
        return Check(*subject, status, {key: shown(expected[key]) for key in keys}, found, message)

    checks = []
    if known := [outcome for outcome in outcomes if outcome.status != UNVERIFIABLE]:
        if wrong := [str(outcome) for outcome in known if outcome.status == MISMATCH]:
            checks.append(check(known, MISMATCH, "; ".join(wrong)))
        else:
            checks.append(check(known, OK, listed(list(dict.fromkeys(outcome.path[0] for outcome in known)))))
    if unknown := [outcome for outcome in outcomes if outcome.status == UNVERIFIABLE]:
        checks.append(check(unknown, UNVERIFIABLE, "; ".join(map(str, unknown))))
    if checks:
        yield replace(checks[0], extra=sorted(actual.keys() - expected.keys()))
        yield from checks[1:]


def same(left: Any, right: Any) -> bool:
    """Equal as JSON, where true is not 1."""
    return json.dumps(left, sort_keys=True) == json.dumps(right, sort_keys=True)


def veil(data: Any, like: Value) -> Value:
    """The data, made secret wherever `like` may not be shown."""
    if is_plain(like):
        return Value(data)
    if isinstance(data, dict) and like.entries is not None and not like.is_all_private:
        return Value.of({key: veil(child, like.at(key)) for key, child in data.items()})
    return Value(data).resting_on(Origin.SECRET)


def _compare(path: Path, expected: Value, actual: Any) -> Iterator[_KeyOutcome]:
    entries, items = expected.entries, expected.items
    if actual is _MISSING:
        yield _KeyOutcome(path, MISMATCH, f"expected {quote(shown(expected))}, but it is missing")
    elif expected.is_known and same(expected.data, actual):
        yield _KeyOutcome(path, OK)
    elif expected.gap and (expected.parts is None or expected.is_all_private):
        yield _KeyOutcome(path, UNVERIFIABLE, why_unknown(expected))
    elif expected.is_all_private:
        yield _KeyOutcome(path, MISMATCH, "differs from the hidden value")
    elif entries is not None and isinstance(actual, dict):
        for key, child in entries.items():
            yield from _compare((*path, key), child, actual.get(key, _MISSING))
        for key in sorted(actual.keys() - entries.keys()):
            yield _KeyOutcome((*path, key), MISMATCH, "is not declared")
    elif items is not None and isinstance(actual, list) and len(items) == len(actual):
        for index, (item, found) in enumerate(zip(items, actual, strict=True)):
            yield from _compare((*path, index), item, found)
    else:
        found = _shown_beside(expected, actual)
        yield _KeyOutcome(path, MISMATCH, f"expected {quote(shown(expected))}, found {quote(found)}")


def _shown_beside(expected: Value, actual: Any) -> Any:
    """What the cloud holds, masked wherever it may correspond to a secret or unknown part of `expected`."""
    if is_plain(expected):
        return actual
    if expected.is_all_private:
        return MASK
    entries, items = expected.entries, expected.items
    if entries is not None and isinstance(actual, dict):
        return {key: _shown_beside(entries[key], value) if key in entries else MASK for key, value in actual.items()}
    if items is not None and isinstance(actual, list) and len(items) == len(actual):
        return list(map(_shown_beside, items, actual))
    return MASK
