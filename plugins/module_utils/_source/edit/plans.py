"""Deciding which entries of a collection stay, go and arrive. No text is touched here."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..equality import identity, related, same, same_keys
from ..read.scalars import MERGE
from ..write.writer import NO_KEY

Entry = tuple[Any, Any]
#: A key of some 1,000 characters needs a `?` before it, and an escape can take six for one.
_LONGEST_RENAME = 160


class Stretch(NamedTuple):
    """The entries that go and those that arrive between two that stay."""

    gone: range
    arriving: list[Entry]


class EditPlan:
    def __init__(self, size: int) -> None:
        self._size = size
        #: By index, the new key and value of each written entry that stays.
        self.kept: dict[int, Entry] = {}
        self._arriving: dict[int, list[Entry]] = {}

    def insert(self, after: int, key: Any, value: Any) -> None:
        self._arriving.setdefault(after, []).append((key, value))

    def gone(self) -> list[int]:
        return [index for index in range(self._size) if index not in self.kept]

    def keeps_shape(self) -> bool:
        return len(self.kept) == self._size and not self._arriving

    def steps(self) -> Iterator[Stretch | int]:
        """In the order of the text, the gaps and the indexes of the entries that stay."""
        start = 0
        arriving: list[Entry] = []
        for index in range(self._size + 1):
            arriving += self._arriving.get(index - 1, ())
            if index in self.kept or index == self._size:
                if arriving or start < index:
                    yield Stretch(range(start, index), arriving)
                if index < self._size:
                    yield index
                start, arriving = index + 1, []


def plan_list(old: list[Any], new: list[Any]) -> EditPlan:
    plan = EditPlan(len(old))
    previous = -1
    for before, after in _align(old, new, lambda before, after: related(old[before], new[after]), pair_the_rest=True):
        if before is None:
            plan.insert(previous, NO_KEY, new[after])
        else:
            plan.kept[before] = (NO_KEY, new[after])
            previous = before
    return plan


def plan_map(keys: list[Any], old: dict[Any, Any], new: dict[Any, Any], inherited: dict[Any, Any] | None) -> EditPlan:
    """`keys` are as written. `inherited` is what their `<<` would now bring in, or None if it cannot stay."""
    live = {key: index for index, key in enumerate(keys) if key is not MERGE}
    if len(live) < len(keys) and inherited is not None:
        plan = _plan_around_merges_and_duplicates(keys, live, old, new, inherited)
        if same_keys({**inherited, **dict.fromkeys(_keys_written(plan))}, new):
            return plan
    return _plan_entries(len(keys), live, live, old, new)


def _plan_entries(
    size: int, positions: dict[Any, int], live: dict[Any, int], old: dict[Any, Any], new: dict[Any, Any]
) -> EditPlan:
    """`positions` has the entry that gives each key its place in the order, and `live` the one with its value."""
    old_keys, new_keys = sorted(positions, key=positions.__getitem__), list(new)

    def is_renamed(before: int, after: int) -> bool:
        return _is_renamed(old[old_keys[before]], new_keys[after], new[new_keys[after]])

    plan = EditPlan(size)
    previous = -1
    for before, after in _align(old_keys, new_keys, is_renamed, pair_the_rest=False):
        key = new_keys[after]
        if before is None:
            plan.insert(previous, key, new[key])
        else:
            plan.kept[live[old_keys[before]]] = (key, new[key])
            previous = positions[old_keys[before]]
    return plan


def _plan_around_merges_and_duplicates(
    keys: list[Any], live: dict[Any, int], old: dict[Any, Any], new: dict[Any, Any], inherited: dict[Any, Any]
) -> EditPlan:
    positions: dict[Any, int] = {}
    for index, key in enumerate(keys):
        if key is not MERGE and key not in inherited:
            positions.setdefault(key, index)
    own = {key: value for key, value in new.items() if key not in inherited}
    plan = _plan_entries(len(keys), positions, live, old, own)
    unused = [key for key in reversed(positions) if live[key] not in plan.kept]
    for key in (key for key in inherited if key in new):
        if key in live:
            plan.kept[live[key]] = (key, new[key])
        elif unused and _is_renamed(old[unused[-1]], key, new[key]):
            # An overriding key follows the key that it overrides to its new name.
            plan.kept[live[unused.pop()]] = (key, new[key])
        elif not same(inherited[key], new[key]):
            plan.insert(len(keys) - 1, key, new[key])
    for index, key in enumerate(keys):
        if key is MERGE or (live[key] in plan.kept and same(key, plan.kept[live[key]][0])):
            plan.kept.setdefault(index, (key, None))
    return plan


def _is_renamed(old_value: Any, new_key: Any, new_value: Any) -> bool:
    return len(str(new_key)) < _LONGEST_RENAME and related(old_value, new_value)


def _keys_written(plan: EditPlan) -> Iterator[Any]:
    for step in plan.steps():
        entries = step.arriving if isinstance(step, Stretch) else [plan.kept[step]]
        yield from (key for key, _value in entries if key is not MERGE)


def _align(
    old: Sequence[Any], new: Sequence[Any], is_edited: Callable[[int, int], bool], pair_the_rest: bool
) -> Iterator[tuple[int | None, int]]:
    """Each index in `new`, after the index in `old` of the item that becomes it, if any. Both only rise."""
    before = after = 0
    for next_before, next_after in [*_unmoved(old, new), (len(old), len(new))]:
        # Between two unmoved items, pair off what was edited, from both ends.
        last_before, last_after = next_before, next_after
        while before < last_before and after < last_after and is_edited(before, after):
            yield before, after
            before, after = before + 1, after + 1
        while before < last_before and after < last_after and is_edited(last_before - 1, last_after - 1):
            last_before, last_after = last_before - 1, last_after - 1
        in_step = pair_the_rest or last_before - before == last_after - after
        for offset, index in enumerate(range(after, last_after)):
            paired = in_step and before + offset < last_before and (pair_the_rest or is_edited(before + offset, index))
            yield before + offset if paired else None, index
        yield from zip(range(last_before, next_before), range(last_after, next_after), strict=True)
        if next_after < len(new):
            yield next_before, next_after
        before, after = next_before + 1, next_after + 1


def _unmoved(old: Sequence[Any], new: Sequence[Any]) -> list[tuple[int, int]]:
    """The indexes of as many identical items as keep their order, in O(n log n)."""
    old_names, new_names = list(map(identity, old)), list(map(identity, new))
    if old_names == new_names:
        return list(enumerate(range(len(new))))
    matches: dict[int, int] = {}
    # Equal scalars are many in a list, so those that have not shifted from its start or its end go first.
    shortest = min(len(old), len(new))
    head = next((index for index in range(shortest) if old_names[index] != new_names[index]), shortest)
    matches.update((index, index) for index in range(head))
    for back in range(1, shortest - head + 1):
        if old_names[-back] == new_names[-back]:
            matches[len(new) - back] = len(old) - back
        elif len(old) != len(new):
            break
    taken = set(matches.values())
    free: dict[int | str, list[int]] = {}
    for index in reversed(range(len(old))):
        if index not in taken:
            free.setdefault(old_names[index], []).append(index)
    for index, name in enumerate(new_names):
        if index not in matches and free.get(name):
            matches[index] = free[name].pop()
    return longest_rising([(matches[index], index) for index in sorted(matches)])


def longest_rising(pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The longest run of the pairs, not necessarily adjacent, in which the first numbers rise."""
    lowest_ends: list[int] = []
    lengths = []
    for first, _second in pairs:
        length = bisect_left(lowest_ends, first)
        lowest_ends[length : length + 1] = [first]
        lengths.append(length)
    run: list[tuple[int, int]] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(lowest_ends) - len(run) - 1:
            run.append(pair)
    return run[::-1]
