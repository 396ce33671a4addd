"""Comparing a declared map with the one that the cloud holds, without showing a secret."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..._language.calls import Path, path_text
from ..._stack.value import MASK
from ..live.resources import listed
from .check import MISMATCH, OK, UNVERIFIABLE, Check, Subject, quote
from .marks import Marked, Secret, Unverifiable, is_plain, shown

_MISSING: Any = object()


class _Outcome(NamedTuple):
    path: Path
    status: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{path_text(self.path)}: {self.detail}"


def compare_maps(subject: Subject, expected: Mapping[str, Marked], actual: Mapping[str, Any]) -> Iterator[Check]:
    """One check for all that can be known, and one for the rest. Undeclared keys are listed, not judged."""
    outcomes = [
        outcome for key, value in expected.items() for outcome in _compare((key,), value, actual.get(key, _MISSING))
    ]

    def check(about: list[_Outcome], status: str, message: str) -> Check:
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


def _compare(path: Path, expected: Marked, actual: Any) -> Iterator[_Outcome]:
    if actual is _MISSING:
        yield _Outcome(path, MISMATCH, f"expected {quote(shown(expected))}, but it is missing")
    elif isinstance(expected, Unverifiable):
        yield _Outcome(path, UNVERIFIABLE, expected.reason)
    elif isinstance(expected, Secret):
        yield _Outcome(path, OK if same(expected.value, actual) else MISMATCH, "differs from the hidden value")
    elif is_plain(expected) and same(expected, actual):
        yield _Outcome(path, OK)
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, child in expected.items():
            yield from _compare((*path, key), child, actual.get(key, _MISSING))
        for key in sorted(actual.keys() - expected.keys()):
            yield _Outcome((*path, key), MISMATCH, "is not declared")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, (item, found) in enumerate(zip(expected, actual, strict=True)):
            yield from _compare((*path, index), item, found)
    else:
        found = _shown_beside(expected, actual)
        yield _Outcome(path, MISMATCH, f"expected {quote(shown(expected))}, found {quote(found)}")


def _shown_beside(expected: Marked, actual: Any) -> Any:
    """What the cloud holds, less anything that is not plainly apart from the marked parts of what was expected."""
    if is_plain(expected):
        return actual
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: _shown_beside(expected[key], value) if key in expected else MASK for key, value in actual.items()}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(_shown_beside, expected, actual))
    return MASK
