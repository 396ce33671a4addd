"""Values of which some parts must not be shown, or cannot be known.

A marked value is plain data in which any part may be a `Secret` or an `Unverifiable`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ..._stack.value import MASK

Marked = Any

UNKNOWN = "(unknown)"


@dataclass(frozen=True, repr=False)
class Secret:
    """Known, so it can be compared, but never shown."""

    value: Any


@dataclass(frozen=True)
class Unverifiable:
    """Not known. What the cloud holds in its place is not shown either, since it may be a secret."""

    #: A clause, such as 'it rests on the hidden parameter "token"'.
    reason: str
    hidden: bool = False


Mark = Secret | Unverifiable  # pylint: disable=unsupported-binary-operation


def marks_in(value: Marked) -> Iterator[Mark]:
    if isinstance(value, Mark):
        yield value
    elif isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from marks_in(child)


def is_plain(value: Marked) -> bool:
    return next(marks_in(value), None) is None


def collapse(value: Marked) -> Marked:
    """The value with at most one mark, on the whole of it."""
    marks = list(marks_in(value))
    if unverifiable := [mark for mark in marks if isinstance(mark, Unverifiable)]:
        return max(unverifiable, key=lambda mark: mark.hidden)
    return Secret(_replace_marks(value, lambda secret: secret.value)) if marks else value


def transform(value: Marked, change: Callable[[Any], Marked]) -> Marked:
    """Apply a function that needs the whole value. The result is as secret as any part of it."""
    whole = collapse(value)
    if isinstance(whole, Secret):
        return secret(change(whole.value))
    return whole if isinstance(whole, Unverifiable) else change(whole)


def secret(value: Marked) -> Mark:
    whole = collapse(value)
    return whole if isinstance(whole, Mark) else Secret(whole)


def revealed(value: Marked) -> Marked:
    """What lies under a `Secret` on the whole value, to work with but not to show."""
    return value.value if isinstance(value, Secret) else value


def part(value: Marked, key: str) -> Marked:
    """One entry of a map, or None."""
    if isinstance(value, Secret):
        entry = part(value.value, key)
        return None if entry is None else Secret(entry)
    if isinstance(value, Unverifiable):
        return value
    return value.get(key) if isinstance(value, dict) else None


def inherit(copy: Marked, original: Marked) -> Marked:
    """Heat's copy of a value that a parent stack passed down, with the marks of the parent's own value.

    Heat serves such copies in the clear, even where they came from a hidden parameter.
    """

    def choose(copied: Marked, mark: Mark) -> Marked:
        return secret(copied) if isinstance(mark, Unverifiable) and not mark.hidden else mark

    return _combine(copy, original, choose)


def veil(value: Marked, like: Marked) -> Marked:
    """The value, made secret wherever `like` has a mark."""
    return _combine(value, like, lambda own, _mark: secret(own))


def shown(value: Marked) -> Any:
    """Plain data that is safe to print."""
    return _replace_marks(value, lambda mark: UNKNOWN if isinstance(mark, Unverifiable) and not mark.hidden else MASK)


def _combine(value: Marked, other: Marked, choose: Callable[[Marked, Mark], Marked]) -> Marked:
    if is_plain(other):
        return value
    if isinstance(value, dict) and isinstance(other, dict):
        return {key: _combine(child, other.get(key), choose) for key, child in value.items()}
    if isinstance(value, list) and isinstance(other, list) and len(value) >= len(other):
        return [_combine(own, theirs, choose) for own, theirs in zip(value, other, strict=False)] + value[len(other) :]
    return choose(value, collapse(other))


def _replace_marks(value: Marked, replace: Callable[[Any], Any]) -> Any:
    if isinstance(value, Mark):
        return replace(value)
    if isinstance(value, dict):
        return {key: _replace_marks(child, replace) for key, child in value.items()}
    return [_replace_marks(item, replace) for item in value] if isinstance(value, list) else value
