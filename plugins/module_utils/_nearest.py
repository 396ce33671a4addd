"""Finding the name that a misspelt one stands for."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile
from operator import eq

#: More than Heat has types.
_MOST_COMPARED = 300


def nearest(name: object, known: Iterable[object], likeness: float = 0.72) -> str | None:
    """The known name that this one most likely misspells."""
    names = {str(each).lower(): str(each) for each in known if each != name}
    wanted = str(name).lower()
    if wanted in names:
        return names[wanted]
    if slips := [each for each in names if _is_one_slip(wanted, each)]:
        # Two letters that changed places are likelier than a wrong one.
        return names[min(slips, key=lambda each: (sorted(each) != sorted(wanted), each))]
    from difflib import get_close_matches

    candidates = list(names)
    if len(names) > _MOST_COMPARED:
        # A comparison is slow, and a slip leaves the start or the end of a name as it was.
        start, end = wanted[: len(wanted) // 2], wanted[len(wanted) // 2 :]
        alike = sorted(names, key=lambda each: (not each.endswith(end), not each.startswith(start)))
        candidates = [*alike[:20], *[each for each in alike if each.startswith(start)][:20]]
    found = get_close_matches(wanted, candidates, 1, likeness)
    return names[found[0]] if found else None


def _is_one_slip(typed: str, meant: str) -> bool:
    """Two neighbours swapped, or one character wrong, added or lost. A short name has little else in common."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    same = sum(takewhile(bool, map(eq, typed, meant)))
    one, other = typed[same:], meant[same:]
    if one[:2] == other[1::-1] and one[2:] == other[2:]:
        return True
    return max(len(typed), len(meant)) > 2 and (other in (one[1:], other[:1] + one[1:]) or one == other[1:])
