"""Comparing data as Heat sees it: the order of keys counts, and 1, 1.0 and true differ."""

from __future__ import annotations

from typing import Any


def same(old: Any, new: Any) -> bool:
    if old is new:
        return True
    if isinstance(old, dict):
        if not isinstance(new, dict) or len(old) != len(new) or not same_keys(old, new):
            return False
        return all(map(same, old.values(), new.values()))
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(same, old, new))
    if isinstance(old, str):
        return bool(old == new)
    # The printed form also tells 0.0 from -0.0, and makes NaN equal to itself.
    return not isinstance(new, (dict, list, str)) and repr(old) == repr(new)


def same_keys(old: dict[Any, Any], new: dict[Any, Any]) -> bool:
    return repr(list(old)) == repr(list(new))


def identity(value: Any) -> int | str:
    """What a value is known by after a move. Rules never change a collection in place, so its id will do."""
    return id(value) if isinstance(value, (dict, list)) else repr(value)


def related(old: Any, new: Any) -> bool:
    """Whether something stays in its place, so that editing the old text beats writing new text."""
    if old is new:
        return True
    if isinstance(old, list) and isinstance(new, list):
        return any(map(related, old, new)) or old == new
    if isinstance(old, dict) and isinstance(new, dict):
        return not old.keys().isdisjoint(new) or any(map(related, old.values(), new.values())) or old == new
    return same(old, new)
