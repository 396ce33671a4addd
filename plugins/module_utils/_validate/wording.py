"""Phrases that several checks share."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from .._language.calls import Node, Path
from .validator import Mistake

_MOST_LISTED = 12
#: More than Heat has types.
_MOST_COMPARED = 300


def nearest(name: object, known: Iterable[object], likeness: float = 0.72) -> str | None:
    """The known name that this one most likely misspells."""
    from difflib import get_close_matches

    names = {str(each).lower(): str(each) for each in known if each != name}
    wanted = str(name).lower()
    candidates = list(names)
    if len(names) > _MOST_COMPARED:
        # A comparison is slow, and a slip leaves the start or the end of a name as it was.
        start, end = wanted[: len(wanted) // 2], wanted[len(wanted) // 2 :]
        alike = sorted(names, key=lambda each: (not each.endswith(end), not each.startswith(start)))
        candidates = [*alike[:20], *[each for each in alike if each.startswith(start)][:20]]
    found = get_close_matches(wanted, candidates, 1, likeness)
    return names[found[0]] if found else None


def advice(name: object, known: Collection[object], otherwise: str = "") -> str:
    """The next step after a wrong name: the odd character in it, the nearest right name, or the names to pick from."""
    meant = nearest(name, known)
    if meant and (odd := odd_character(str(name))) and odd != odd_character(meant):
        return f'It holds {odd}. Type "{meant}" again with plain characters.'
    if meant:
        return f'Did you mean "{meant}"?'
    if otherwise or not 0 < len(known) <= _MOST_LISTED:
        return otherwise or "Check the name."
    return f"Use {one_of(sorted(map(str, known)))}."


def odd_character(text: str) -> str | None:
    """The number and the name of the first character that is not ASCII."""
    if text.isascii():
        return None
    import unicodedata

    character = next(each for each in text if not each.isascii())
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'unnamed').lower()})"


def one_of(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def kind_of(value: Node) -> str:
    """What plain data is, as in "but this is a list"."""
    if value is None:
        return "empty"
    kinds = ((dict, "a map"), (list, "a list"), (bool, "a boolean"), (str, "text"))
    return next((words for kind, words in kinds if isinstance(value, kind)), "a number")


def wrong_kind(path: Path, what: str, expected: str, value: Node) -> Mistake:
    step = "Fill it in, or remove the key." if value is None else "Check the indentation, dashes and brackets."
    return Mistake(path, f"{what} must be {expected}, but this is {kind_of(value)}. {step}")


def unknown_keys(path: Path, entries: dict[Any, Any], known: Collection[str], owner: str) -> Iterator[Mistake]:
    for key in entries:
        if key not in known:
            yield Mistake((*path, key), f'{owner} has no key "{key}". {advice(key, known)}')
