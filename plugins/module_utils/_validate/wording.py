"""Phrases that several checks share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from .._language.calls import Node, Path
from .._nearest import nearest
from .._stack.value import MASK
from .validator import Mistake

_MOST_LISTED = 12
#: For each kind of a `Shape` that a message can name.
SHAPE_WORDS = {
    "empty": "text",
    "text": "text",
    "number": "a number",
    "boolean": "a boolean",
    "list": "a list",
    "map": "a map",
}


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


def unknown_name(name: object, known: Collection[object], otherwise: str = "", *, is_private: bool) -> str:
    """A name that a function may have computed, in quotes, and the next step. A private name gets no suggestion."""
    return (
        f'"{MASK}". It comes from a hidden value. Check that value.'
        if is_private
        else f'"{name}". {advice(name, known, otherwise)}'
    )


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


def unknown_keys(
    path: Path,
    entries: dict[Any, Any],
    known: Collection[str],
    owner: str,
    home_of: Callable[[Any, Node], str | None] = lambda _key, _value: None,
) -> Iterator[Mistake]:
    """`home_of` gives the next step for a key that is right, but stands in the wrong place."""
    for key, value in entries.items():
        if key not in known:
            yield Mistake((*path, key), f'{owner} has no key "{key}". {home_of(key, value) or advice(key, known)}')
